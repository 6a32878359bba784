package io.powerlift.migration.scaffold.job;

import io.powerlift.migration.scaffold.input.Input;
import io.powerlift.migration.scaffold.input.Needs;
import io.powerlift.migration.scaffold.input.TableInput;
import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.migration.scaffold.sql.Relation;
import io.powerlift.migration.scaffold.sql.Relation.Computed;
import io.powerlift.migration.scaffold.sql.SqlReader;
import io.powerlift.runtime.jdbc.SourceQuery;
import io.powerlift.runtime.jdbc.SourceTables;
import io.powerlift.runtime.jdbc.TableLookup;
import io.powerlift.runtime.jdbc.TableSource;
import io.powerlift.runtime.jdbc.TableTarget;
import io.powerlift.runtime.jdbc.call.SqlTransformation;
import io.powerlift.runtime.jdbc.connection.ConnectionNames;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.sql.Select;
import io.powerlift.runtime.jdbc.sql.SqlText;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One session's tables, and the SQL that reads them. */
final class Queries {
    private static final Pattern CREATED_TABLE =
            Pattern.compile("(?is)CREATE\\s[\\w\\s]*?(?:TABLE|VIEW)\\s+(?:\\S+\\.)?\"?([^\\s(\"]+)");

    private final Needs needs;
    private final SessionContext session;
    private final Variables variables;
    private final Outputs earlier;
    private final Term today;

    private final Set<Cell> defined = new HashSet<>();

    /** The tables that the session itself creates. */
    private final Set<TableInput> created = new HashSet<>();

    Queries(Needs needs, SessionContext session, Variables variables, Outputs earlier, Term today) {
        this.needs = needs;
        this.session = session;
        this.variables = variables;
        this.earlier = earlier;
        this.today = today;
        for (Binding binding : session.bindings()) {
            for (DatabaseBinding.TableUse use : binding instanceof DatabaseBinding database
                    ? database.tables()
                    : List.<DatabaseBinding.TableUse>of()) {
                TableInput table = table(use.database(), use.table());
                table.define(use.table(), use.role() != DatabaseBinding.Role.LOOKUP);
                use.table().columns().forEach(column -> defined.add(table.column(column.name())));
                if (use.role() == DatabaseBinding.Role.TARGET) {
                    created.add(table);
                }
            }
        }
    }

    TableInput table(DatabaseRef database, TableDefinition definition) {
        return needs.table(connection(database), bareName(definition));
    }

    /** The tables that are made up for it are added to the list. */
    Relation source(TableSource source, List<Input> used) {
        // Every partition's query needs its tables.
        List<Relation> partitions = source.queries().stream()
                .map(query -> source(source, query, used))
                .toList();
        return partitions.get(0);
    }

    Relation lookup(TableLookup lookup, List<Input> used) {
        String override = variables.sql(lookup.override());
        if (override.isBlank()) {
            Relation table = relation(table(lookup.database(), lookup.table()), used);
            Term filter = where(
                    lookup,
                    lookup.database(),
                    List.of(quoted(bareName(lookup.table()))),
                    List.of(lookup.filter()),
                    used);
            return new Computed(
                    Condition.all(table.rows(), filter),
                    lookup.selected(),
                    lookup.selected().stream().map(table::assume).toList());
        }
        Computed result = override(lookup, lookup.database(), override, used);
        List<String> ports = lookup.selected();
        boolean byAlias = ports.stream().allMatch(port -> result.column(port).isPresent());
        return byAlias ? result : result.named(ports);
    }

    /** What an SQL transformation selects, under the names of its ports. */
    Computed transformation(SqlTransformation binding, Computed arguments) {
        String sql = variables.sql(binding.query()).replaceAll("\\?(\\w+)\\?", SqlReader.ARGUMENTS + ".\"$1\"");
        SqlReader reader = new SqlReader(
                needs, name -> relation(needs.table(connection(binding.database()), name), new ArrayList<>()), today);
        List<Computed> results = new SqlText(sql)
                .statements().stream()
                        .flatMap(statement -> reader.statement(statement, arguments).stream())
                        .toList();
        if (results.isEmpty()) {
            gap(binding, "its SQL is known only when it runs, so what that needs is not made up.");
            return SqlReader.OPAQUE;
        }
        // The error and the count of affected rows come first.
        List<String> ports =
                binding.results().stream().skip(2).map(port -> port.name()).toList();
        return results.get(results.size() - 1).named(ports);
    }

    /** Asks for the tables that only Pre and Post SQL name. */
    void readLoadSql() {
        for (Binding binding : session.bindings()) {
            if (binding instanceof TableSource source) {
                readLoadSql(source, source.queries().get(0).database(), source.sql());
            } else if (binding instanceof TableTarget target) {
                readLoadSql(target, target.database(), target.sql());
            }
        }
    }

    private void readLoadSql(Binding owner, DatabaseRef database, LoadSql sql) {
        SqlReader reader = new SqlReader(
                needs,
                name -> {
                    TableInput table = needs.table(connection(database), name);
                    return created.contains(table) ? new Stored(table, defined) : relation(table, new ArrayList<>());
                },
                today);
        for (String statement : new SqlText(variables.sql(sql.pre() + "\n;" + sql.post())).statements()) {
            Matcher creation = CREATED_TABLE.matcher(statement);
            if (creation.lookingAt()) {
                created.add(needs.table(connection(database), creation.group(1)));
            } else if (reader.statement(statement, SqlReader.OPAQUE).isEmpty()) {
                gap(
                        owner,
                        "a statement of its Pre or Post SQL could not be parsed, so what that needs is not made up.");
            }
        }
    }

    private Relation source(TableSource source, SourceQuery query, List<Input> used) {
        List<String> ports =
                source.from().ports().stream().map(SourceTables.Port::name).toList();
        String override = variables.sql(query.override());
        if (!override.isBlank()) {
            return override(source, query.database(), override, used).named(ports);
        }
        Map<String, Relation> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<String> from = new ArrayList<>();
        for (SourceTables.Instance instance : source.from().sources()) {
            String name = quoted(bareName(instance.table()));
            tables.put(instance.name(), relation(table(query.database(), instance.table()), used));
            from.add(from.contains(name) ? name + " " + quoted(instance.name()) : name);
        }
        BiFunction<String, String, Term> column = (instance, name) ->
                tables.containsKey(instance) ? tables.get(instance).assume(name) : Term.NULL;
        List<Term> conditions =
                new ArrayList<>(tables.values().stream().map(Relation::rows).toList());
        conditions.add(where(source, query.database(), from, List.of(query.join(), query.filter()), used));
        if (query.join().isBlank()) {
            source.from()
                    .keys()
                    .forEach(key -> conditions.add(Condition.equal(
                            column.apply(key.source(), key.column()),
                            column.apply(key.otherSource(), key.otherColumn()))));
        }
        return new Computed(
                Condition.all(conditions),
                ports,
                source.from().ports().stream()
                        .map(port -> column.apply(port.source(), port.column()))
                        .toList());
    }

    private Term where(
            DatabaseBinding owner, DatabaseRef database, List<String> from, List<String> conditions, List<Input> used) {
        List<String> given = conditions.stream()
                .map(variables::sql)
                .filter(text -> !text.isBlank())
                .toList();
        return given.isEmpty()
                ? Term.TRUE
                : query(owner, database, new Select(false, List.of("1"), from, given, List.of()).text(), used)
                        .rows();
    }

    private Computed override(DatabaseBinding owner, DatabaseRef database, String sql, List<Input> used) {
        return query(owner, database, Select.override(sql, List.of()), used);
    }

    private Computed query(DatabaseBinding owner, DatabaseRef database, String sql, List<Input> used) {
        return new SqlReader(needs, name -> relation(needs.table(connection(database), name), used), today)
                .statement(sql, SqlReader.OPAQUE)
                .orElseGet(() -> {
                    gap(owner, "its SQL could not be parsed, so the rows may not meet its conditions.");
                    owner.tables().stream()
                            .filter(use -> !use.table().name().isEmpty())
                            .forEach(use -> relation(table(database, use.table()), used));
                    return new Computed(Term.UNKNOWN, List.of(), List.of());
                });
    }

    private Relation relation(TableInput table, List<Input> used) {
        Optional<Computed> output = earlier.in(table);
        if (output.isPresent()) {
            return output.get();
        }
        table.require();
        used.add(table);
        return new Stored(table, defined);
    }

    private String connection(DatabaseRef database) {
        try {
            String name = ConnectionNames.resolve(database, session.name(), session);
            needs.connections().add(name);
            return name;
        } catch (SessionFailure unclear) {
            needs.gaps().add(String.valueOf(unclear.getMessage()));
            return database.connection().replace("$", "");
        }
    }

    private String bareName(TableDefinition definition) {
        return definition.expand(session).name();
    }

    private static String quoted(String name) {
        return name.matches(".*[\"\\[,].*") ? name : '"' + name + '"';
    }

    void gap(Binding binding, String reason) {
        needs.gaps().add(binding.name() + " in " + session.name() + ": " + reason);
    }

    private record Stored(TableInput table, Set<Cell> defined) implements Relation {
        @Override
        public Term rows() {
            return table.hasRow();
        }

        @Override
        public List<String> names() {
            return table.cells().stream().map(Cell::name).toList();
        }

        @Override
        public Optional<Term> column(String name) {
            return table.has(name) ? Optional.of(assume(name)) : Optional.empty();
        }

        @Override
        public int openness() {
            return table.isDefined() ? 1 : 2;
        }

        @Override
        public Term assume(String name) {
            Cell cell = table.column(name);
            if (!defined.contains(cell)) {
                table.needsType(cell);
            }
            return cell;
        }

        @Override
        public Term count() {
            return table.count();
        }
    }
}
