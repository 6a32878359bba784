package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.engine.LocalEngine;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.MappingVariable;
import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.session.SessionReport;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.DateTime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A session that holds its settings in maps, and runs mappings on the real engine. */
final class TestSession implements SessionContext, SessionReport {
    final Map<String, String> runOptions = new HashMap<>();
    final Map<String, String> parameters = new HashMap<>();
    final Map<String, Path> boundFiles = new HashMap<>();
    final Map<String, TargetCounts> counts = new HashMap<>();
    final List<String> errors = new ArrayList<>();
    final List<String> log = new ArrayList<>();
    final List<DroppedRow> dropped = new ArrayList<>();
    SessionOptions options = SessionOptions.DEFAULT;

    /** With one thread, a chunk is read only after the one before it is written. */
    int threads = 1;

    private final Path root;
    private final Map<Class<?>, AutoCloseable> resources = new LinkedHashMap<>();
    private List<Binding> bindings = List.of();

    TestSession(Path root) {
        this.root = root;
        runOptions.put("root", root.toString());
    }

    /** Sends the source's rows to each target. */
    void load(List<Column> columns, SourceBinding source, TargetBinding... targets) {
        run(Stream.concat(Stream.of(source), Stream.of(targets)).toList(), flow -> {
            Layout<Values> layout = Values.layout(columns);
            Flow.Outputs outputs = flow.parallel(
                    flow.source(source.name(), layout),
                    stage -> new Copies<>(
                            stage, layout, Stream.of(targets).map(Binding::name).toList()));
            Stream.of(targets).forEach(target -> flow.target(target.name(), outputs.to(target.name(), layout)));
        });
    }

    void run(List<? extends Binding> all, Mapping mapping) {
        with(all, () -> new LocalEngine().run(mapping, this));
    }

    /** The rows of a source, each as its values with bars between them. */
    List<String> read(SourceBinding binding, Column... columns) {
        List<String> rows = new ArrayList<>();
        Cursor cursor = new Cursor() {
            @Override
            public void reject(String instance, String port, String reason, RowText data) {
                errors.add(port + ": " + reason);
            }
        };
        with(List.of(binding), () -> {
            binding.beforeLoad(this);
            try (Source<Values> source = binding.open(Values.layout(List.of(columns)), this)) {
                for (Chunk<Values> chunk = source.next(); chunk != null; chunk = source.next()) {
                    chunk.emit(cursor, row -> rows.add(row.toString()));
                }
            }
            binding.afterLoad(this);
        });
        return rows;
    }

    List<String> check(Binding binding) {
        List<String> problems = new ArrayList<>();
        with(List.of(binding), () -> problems.addAll(binding.check(this)));
        return problems;
    }

    private void with(List<? extends Binding> all, Runnable work) {
        bindings = List.copyOf(all);
        try {
            work.run();
        } finally {
            for (AutoCloseable resource : resources.values()) {
                try {
                    resource.close();
                } catch (Exception e) {
                    errors.add("Not closed: " + e);
                }
            }
            resources.clear();
        }
    }

    @Override
    public String name() {
        return "s_test";
    }

    @Override
    public SessionOptions options() {
        return options;
    }

    @Override
    public <B extends Binding> B binding(String name, Class<B> kind) {
        return bindings.stream()
                .filter(each -> each.name().equals(name))
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public List<Binding> bindings() {
        return bindings;
    }

    @Override
    public Object parameter(String name) {
        return parameters.get(name);
    }

    @Override
    public MappingVariable variable(String name) {
        throw new AssertionError(name);
    }

    @Override
    public Sequence sequence(SequenceOptions sequence) {
        throw new AssertionError(sequence);
    }

    @Override
    public String expand(String text) {
        return parameters.entrySet().stream()
                .reduce(text, (done, entry) -> done.replace(entry.getKey(), entry.getValue()), String::concat);
    }

    @Override
    public String expandStrictly(String text) {
        return expand(text);
    }

    @Override
    public Path path(String directory, String file) {
        return root.resolve(file);
    }

    @Override
    public Optional<Path> boundFile(String instance) {
        return Optional.ofNullable(boundFiles.get(instance));
    }

    @Override
    public void markStale(Path file) {}

    @Override
    public void requireFresh(Path file) {}

    @Override
    public Optional<Process> startCommand(String command) {
        return Optional.empty();
    }

    @Override
    public DateTime now() {
        return DateTime.of(2024, 3, 5, 0);
    }

    @Override
    public DateTime startTime() {
        return now();
    }

    @Override
    public DateTime workflowStartTime() {
        return now();
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public long memory() {
        return 1 << 24;
    }

    @Override
    public boolean production() {
        return runOptions.containsKey("production");
    }

    @Override
    public Optional<String> runOption(String name) {
        return Optional.ofNullable(runOptions.get(name));
    }

    @Override
    public <T extends AutoCloseable> T resource(Class<T> type, Supplier<T> opener) {
        if (!resources.containsKey(type)) {
            resources.put(type, opener.get());
        }
        return type.cast(resources.get(type));
    }

    @Override
    public boolean stopRequested() {
        return false;
    }

    @Override
    public SessionReport report() {
        return this;
    }

    @Override
    public void log(String message) {
        log.add(message);
    }

    @Override
    public void notice(String message) {
        log.add(message);
    }

    @Override
    public void sourceRead(String qualifier, long rows, long rejected) {}

    @Override
    public void targetLoaded(String instance, TargetCounts loaded) {
        counts.put(instance, loaded);
    }

    @Override
    public void dropped(DroppedRow row) {
        dropped.add(row);
        errors.add(row.row() + " " + row.instance() + ": " + row.reason());
    }

    @Override
    public void progress(String origin, long done, long total) {}
}
