package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.engine.Item.Data;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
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
import io.powerlift.runtime.value.Nulls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** A session whose sources and targets are lists. A source row with a negative id is one that the reader drops. */
final class TestSession implements SessionContext, SessionReport {
    record Setup(int threads, int chunkSize, long memory) {
        static final Setup PLAIN = new Setup(1, 1 << 20, 1L << 30);
        static final Setup SPILLING = new Setup(3, 37, 20_000);

        static List<Setup> all() {
            return List.of(PLAIN, SPILLING);
        }
    }

    final List<String> errors = new ArrayList<>();
    final List<DroppedRow> dropped = new ArrayList<>();
    final List<String> events = new ArrayList<>();
    final Map<String, List<Object>> loaded = new TreeMap<>();
    final Map<String, List<RowType>> rowTypes = new TreeMap<>();
    SessionOptions options = SessionOptions.DEFAULT;
    Path tempDirectory = Path.of(System.getProperty("java.io.tmpdir"));
    volatile boolean stop;
    private final Setup setup;
    private final Map<String, List<Data>> sources = new HashMap<>();

    TestSession(Setup setup) {
        this.setup = setup;
    }

    TestSession with(String source, List<Data> rows) {
        sources.put(source, rows);
        return this;
    }

    /** Runs the mapping, and gives the rows of the target T. */
    List<Object> run(Mapping mapping) {
        new LocalEngine().run(mapping, this);
        return loaded.get("T");
    }

    /** A stage with the one output "out". */
    interface Logic<I extends Row> {
        void accept(I row, Sink<I> out, StageContext context);
    }

    static <I extends Row> Function<StageContext, Stage<I>> stage(Layout<I> layout, Logic<I> logic) {
        return context -> new Stage<>(context) {
            private final Sink<I> out = context.sink("out", layout);

            @Override
            public void accept(I row) {
                logic.accept(row, out, context);
            }
        };
    }

    static <I extends Row> Rows<I> parallel(Flow flow, Rows<I> input, Logic<I> logic, Flow.LookupTable... lookups) {
        return flow.parallel(input, stage(input.layout(), logic), lookups).to("out", input.layout());
    }

    static <I extends Row> Rows<I> serial(Flow flow, Rows<I> input, Logic<I> logic) {
        return flow.serial(input, stage(input.layout(), logic)).to("out", input.layout());
    }

    /** Sends every row to two outputs. */
    static List<Rows<Item>> split(Flow flow, Rows<Item> input) {
        Layout<Item> layout = input.layout();
        Flow.Outputs outputs = flow.parallel(input, stage(layout, (row, out, context) -> {
            out.accept((Item) row.copy());
            context.sink("second", layout).accept(row);
        }));
        return List.of(outputs.to("out", layout), outputs.to("second", layout));
    }

    private static Object valueOf(Row row) {
        if (row instanceof Joined<?, ?> joined) {
            return idOf(joined.master) + "+" + idOf(joined.detail);
        }
        return row instanceof Item item ? item.data() : row.toString();
    }

    private static Object idOf(Row row) {
        return row instanceof Item item && Nulls.isNull(item.id) ? null : ((Item) row).id;
    }

    @Override
    public <B extends Binding> B binding(String name, Class<B> kind) {
        return kind.cast(kind == SourceBinding.class ? new ListSource(name) : new ListTarget(name));
    }

    private abstract static class Named implements Binding {
        final String name;

        Named(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public List<Touch> touches(SessionContext session) {
            return List.of();
        }
    }

    private final class ListSource extends Named implements SourceBinding {
        ListSource(String name) {
            super(name);
        }

        @Override
        public void beforeLoad(SessionContext session) {
            events.add("before " + name);
        }

        @Override
        public void afterLoad(SessionContext session) {
            events.add("after " + name);
        }

        @Override
        public <R extends Row> Source<R> open(Layout<R> layout, SessionContext session) {
            events.add("read " + name);
            List<Data> rows = sources.get(name);
            return new Chunks<>() {
                private int next;

                @Override
                public Chunk<R> next() {
                    int from = next;
                    next = Math.min(rows.size(), from + setup.chunkSize());
                    List<Data> part = rows.subList(from, next);
                    return part.isEmpty() ? null : (cursor, sink) -> emit(part, layout.newRow(), cursor, sink);
                }
            };
        }

        private <R extends Row> void emit(List<Data> part, R row, Cursor cursor, Sink<R> sink) {
            for (Data data : part) {
                cursor.advance();
                if (data.id() < 0) {
                    cursor.reject(name, "ID", "negative", "");
                } else {
                    ((Item) row).set(data);
                    sink.accept(row);
                }
            }
        }
    }

    private final class ListTarget extends Named implements TargetBinding {
        private final List<Object> rows = new ArrayList<>();
        private final List<RowType> types = new ArrayList<>();

        private record Pending(int position, RowType type, Object value) {}

        ListTarget(String name) {
            super(name);
        }

        @Override
        public <R extends Row> Target<R> open(Layout<R> layout, SessionContext session) {
            events.add("open " + name);
            loaded.put(name, rows);
            rowTypes.put(name, types);
            return new Target<>() {
                @Override
                public Batch<R> newBatch(Cursor cursor) {
                    return batch(cursor);
                }

                @Override
                public void flush(Cursor cursor) {
                    events.add("flush " + name);
                }

                @Override
                public void commit() {
                    events.add("commit " + name);
                }

                @Override
                public void abandon() {
                    events.add("abandon " + name);
                }

                @Override
                public TargetCounts counts() {
                    return new TargetCounts(rows.size(), rows.size(), rows.size(), 0);
                }
            };
        }

        private <R extends Row> Batch<R> batch(Cursor cursor) {
            List<Pending> pending = new ArrayList<>();
            return new Batch<>() {
                @Override
                public void accept(R row) {
                    pending.add(new Pending(cursor.position(), cursor.rowType(), valueOf(row)));
                }

                @Override
                public void deliver(int positionLimit) {
                    for (Pending row : pending) {
                        if (row.position() < positionLimit) {
                            rows.add(row.value());
                            types.add(row.type());
                        }
                    }
                    pending.clear();
                }
            };
        }
    }

    @Override
    public void sourceRead(String qualifier, long rows, long rejected) {
        events.add(qualifier + " gave " + rows + " and dropped " + rejected);
    }

    @Override
    public void targetLoaded(String instance, TargetCounts counts) {
        events.add(instance + " took " + counts.applied());
    }

    @Override
    public void dropped(DroppedRow row) {
        dropped.add(row);
        errors.add(row.origin() + ":" + row.row() + " " + row.instance());
    }

    @Override
    public void progress(String origin, long done, long total) {}

    @Override
    public String name() {
        return "s_test";
    }

    @Override
    public SessionOptions options() {
        return options;
    }

    @Override
    public Path path(String directory, String file) {
        return tempDirectory;
    }

    @Override
    public int threads() {
        return setup.threads();
    }

    @Override
    public long memory() {
        return setup.memory();
    }

    @Override
    public boolean stopRequested() {
        return stop;
    }

    @Override
    public SessionReport report() {
        return this;
    }

    @Override
    public void log(String message) {
        events.add(message);
    }

    @Override
    public List<Binding> bindings() {
        return List.of();
    }

    @Override
    public Object parameter(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public MappingVariable variable(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Sequence sequence(SequenceOptions options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String expand(String text) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String expandStrictly(String text) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Optional<Path> boundFile(String instance) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void markStale(Path file) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void requireFresh(Path file) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Optional<Process> startCommand(String command) {
        throw new UnsupportedOperationException();
    }

    @Override
    public DateTime now() {
        throw new UnsupportedOperationException();
    }

    @Override
    public DateTime startTime() {
        throw new UnsupportedOperationException();
    }

    @Override
    public DateTime workflowStartTime() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean production() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Optional<String> runOption(String name) {
        return Optional.empty();
    }

    @Override
    public <T extends AutoCloseable> T resource(Class<T> type, Supplier<T> opener) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void notice(String message) {
        throw new UnsupportedOperationException();
    }
}
