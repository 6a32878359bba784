package io.powerlift.migration.scaffold.job;

import io.powerlift.migration.scaffold.input.FileInput;
import io.powerlift.migration.scaffold.input.Input;
import io.powerlift.migration.scaffold.input.Needs;
import io.powerlift.migration.scaffold.input.TableInput;
import io.powerlift.migration.scaffold.input.XmlInput;
import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Domain;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.migration.scaffold.sql.Relation;
import io.powerlift.migration.scaffold.sql.Relation.Computed;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.jdbc.TableLookup;
import io.powerlift.runtime.jdbc.TableSource;
import io.powerlift.runtime.jdbc.TableTarget;
import io.powerlift.runtime.jdbc.call.LiveLookup;
import io.powerlift.runtime.jdbc.call.LoadProcedure;
import io.powerlift.runtime.jdbc.call.SqlTransformation;
import io.powerlift.runtime.jdbc.call.StoredProcedure;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.xml.XmlSource;
import io.powerlift.runtime.xml.view.XmlField;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One session's sources, lookups and targets, as the rows that they give and take. */
final class Endpoints {
    private static final Computed UNKNOWN = new Computed(Term.UNKNOWN, List.of(), List.of());

    private final Needs needs;
    private final SessionContext session;

    private final Outputs earlier;
    private final Queries queries;
    private final List<Outputs.Output> written = new ArrayList<>();
    private final Map<String, Relation> read = new HashMap<>();
    private final Map<String, List<Input>> inputs = new HashMap<>();

    Endpoints(Needs needs, SessionContext session, Variables variables, Outputs earlier, Term today) {
        this.needs = needs;
        this.session = session;

        this.earlier = earlier;
        session.bindings().forEach(binding -> nameParameters(binding, variables));
        queries = new Queries(needs, session, variables, earlier, today);
        session.bindings().forEach(this::open);
        queries.readLoadSql();
    }

    private void nameParameters(Binding binding, Variables variables) {
        if (binding instanceof DatabaseBinding database) {
            database.tables().forEach(use -> variables.name(use.database().connection()));
        }
        binding.touches(session).stream()
                .filter(touch ->
                        touch.kind() != Binding.Touch.Kind.RUNS_SQL && touch.kind() != Binding.Touch.Kind.RUNS_COMMAND)
                .forEach(touch -> variables.name(touch.what()));
    }

    private void open(Binding binding) {
        List<Input> used = new ArrayList<>();
        if (binding instanceof FileSource file) {
            read.put(binding.name(), file(file, used));
        } else if (binding instanceof XmlSource source) {
            read.put(binding.name(), document(source, used));
        } else if (binding instanceof TableSource source) {
            read.put(binding.name(), queries.source(source, used));
        } else if (binding instanceof TableLookup lookup) {
            read.put(binding.name(), queries.lookup(lookup, used));
        } else if (binding instanceof LiveLookup live && !live.synchronizes()) {
            read.put(binding.name(), queries.lookup(live.lookup(), used));
        } else if (binding instanceof StoredProcedure || binding instanceof LoadProcedure) {
            queries.gap(binding, "it calls a stored procedure, which no export holds.");
        } else if (binding instanceof SourceBinding) {
            queries.gap(binding, "Powerlift makes up no data of this kind. Supply it yourself.");
        }
        inputs.putIfAbsent(binding.name(), used);
    }

    String sessionName() {
        return session.name();
    }

    /** The rows of a qualifier. */
    Relation scan(String instance) {
        inputs.getOrDefault(instance, List.of()).forEach(Input::scan);
        return cache(instance);
    }

    /** The rows of a lookup. */
    Relation cache(String instance) {
        return read.getOrDefault(instance, UNKNOWN);
    }

    void searchBy(String instance, List<Term> key) {
        inputs.getOrDefault(instance, List.of()).forEach(input -> input.searchBy(key));
    }

    void orderBy(List<Term> key) {
        needs.inputs().forEach(input -> input.orderBy(key));
    }

    /** What an SQL transformation selects for these arguments. */
    Computed call(String service, Computed arguments) {
        return session.bindings().stream()
                .filter(binding ->
                        binding instanceof SqlTransformation && binding.name().equals(service))
                .map(binding -> queries.transformation((SqlTransformation) binding, arguments))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** Notes the rows of a target. Only new rows spare a table from being made up. */
    void write(String instance, Computed rows, boolean inserts) {
        for (Binding binding : session.bindings()) {
            if (binding instanceof FileTarget file
                    && file.name().equals(instance)
                    && file.locations().get(0).kind() == Location.Kind.FILE) {
                List<String> fields =
                        file.layout().fields().stream().map(Column::name).toList();
                written.add(new Outputs.Output(
                        needs.file(path(file.locations().get(0)), file.layout()), spread(rows, fields)));
            } else if (binding instanceof TableTarget target
                    && target.name().equals(instance)
                    && inserts
                    && session.options().sourceRowType() == RowType.INSERT) {
                TableInput table = queries.table(target.database(), target.table());
                target.table().key().stream()
                        .flatMap(key -> rows.column(key.name()).stream())
                        .forEach(key ->
                                Cell.shareKey(alternatives(key).distinct().toList()));
                written.add(new Outputs.Output(
                        table,
                        spread(rows, table.cells().stream().map(Cell::name).toList())));
            }
        }
    }

    Outputs outputs() {
        return new Outputs(written);
    }

    /** The cells that a Union or a chain of conditions chooses among. */
    private static Stream<Cell> alternatives(Term term) {
        return Stream.iterate(
                        term, Objects::nonNull, rest -> rest instanceof Term.Choice choice ? choice.otherwise() : null)
                .map(each -> each instanceof Term.Choice choice ? choice.then() : each)
                .filter(Cell.class::isInstance)
                .map(Cell.class::cast);
    }

    private static Computed spread(Computed rows, List<String> names) {
        return new Computed(
                rows.rows(),
                names,
                names.stream().map(name -> rows.column(name).orElse(Term.NULL)).toList());
    }

    /** Each partition's file gets rows of its own, and the first one's are followed. */
    private Relation file(FileSource source, List<Input> used) {
        List<Relation> files = source.locations().stream()
                .map(location -> file(source, location, used))
                .toList();
        return files.get(0);
    }

    private Relation file(FileSource source, Location location, List<Input> used) {
        Path path = dataFile(source, location);
        FileInput file = needs.file(path, source.layout());
        List<Column> fields = source.layout().fields();
        Optional<Computed> output = earlier.in(file);
        if (output.isEmpty()) {
            file.require();
            file.alias(source.instance());
            used.add(file);
        }
        if (!file.suits(source.layout())) {
            if (output.isEmpty()) {
                queries.gap(source, file.name() + " has the layout of another instance that reads it.");
            }
            return UNKNOWN;
        }
        IntFunction<Term> field =
                output.<IntFunction<Term>>map(rows -> rows::column).orElse(file::field);
        List<Term> columns = IntStream.range(0, fields.size()).mapToObj(field).toList();
        IntStream.range(0, fields.size())
                .forEach(i -> needs.wishes().shape(new Condition.Fits(columns.get(i), Domain.of(fields.get(i)))));
        return new Computed(
                output.map(Computed::rows).orElse(file.hasRow()),
                fields.stream().map(Column::name).toList(),
                columns);
    }

    private Relation document(XmlSource source, List<Input> used) {
        Path path = dataFile(source, source.locations().get(0));
        XmlInput document = needs.document(path, source);
        document.require();
        used.add(document);
        List<XmlField> fields = source.layout().fields();
        return new Computed(
                document.hasRow(),
                fields.stream().map(field -> field.column().name()).toList(),
                fields.stream().map(document::field).toList());
    }

    /** Where the made-up rows go. */
    private Path dataFile(Binding source, Location location) {

        Path path = location.isCommand()
                ? session.path("$PMSourceFileDir", URLEncoder.encode(source.name(), StandardCharsets.UTF_8) + ".dat")
                : path(location);
        if (location.isCommand()) {
            queries.gap(
                    source,
                    "its rows come from a command. To use made-up ones, run with --file " + source.name() + "=" + path);
        }
        if (location.kind() == Location.Kind.LIST) {
            Path list = path;
            path = list.resolveSibling(list.getFileName() + ".1");
            needs.texts().put(list, path.getFileName() + "\n");
        }
        return path;
    }

    private Path path(Location location) {
        return session.path(location.directory(), location.name());
    }
}
