package io.powerlift.analyzer.medium.table;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.analyzer.medium.Medium.TargetRequest;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.analyzer.medium.file.FileMedium;
import io.powerlift.model.Field;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.runtime.jdbc.TableTarget;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.sql.UpdateOverride;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions.Truncate;
import io.powerlift.runtime.jdbc.write.TargetOptions.Update;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Binds one relational target, with the session's writer and commit properties. */
final class TargetBinder {
    private final TargetRequest request;
    private final Endpoint target;
    private final SessionView session;
    private final Settings properties;
    private final Settings writer;
    private final Connections connections;
    private final DatabaseRef database;

    TargetBinder(TargetRequest request, SessionView session, Connections connections) {
        this.request = request;
        this.session = session;
        this.connections = connections;
        target = request.target();
        properties = session.properties();
        writer = target.settings()
                .overriddenBy(target.extension()
                        .map(SessionSettings.Extension::settings)
                        .orElse(Settings.NONE));
        database = connections.ofTarget(target);
    }

    TableTarget bind(LoadSql loadSql) {
        boolean bulk = writer.text("Target load type").equalsIgnoreCase("Bulk")
                && properties.text("Treat source rows as", "Insert").equalsIgnoreCase("Insert");
        if (bulk && properties.flag("Enable Test Load", false)) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "A test load cannot use the load type Bulk. Set Target load type to Normal.");
        }
        Table table = request.table();
        TableDefinition definition =
                Definitions.of(table, writer.text("Target Table Name", table.name()), writer.text("Table Name Prefix"));
        List<String> unlinked = table.fields().stream()
                .filter(field -> !request.linked().contains(field))
                .map(Field::name)
                .toList();
        return new TableTarget(
                target.name(),
                database,
                definition,
                unlinked,
                options(),
                commits(),
                loadSql,
                FileMedium.rejectFile(target, session));
    }

    private TargetOptions options() {
        return new TargetOptions(
                writer.flag("Insert", true),
                update(),
                writer.flag("Delete", true),
                truncate(),
                updateOverride(),
                writer.flag("Reject Truncated/Overflowed rows", false));
    }

    private Update update() {
        if (writer.flag("Update else Insert", false)) {
            return Update.ELSE_INSERT;
        } else if (writer.flag("Update as Insert", false)) {
            return Update.AS_INSERT;
        }
        return writer.flag("Update as Update", true) ? Update.AS_UPDATE : Update.REJECT;
    }

    private Truncate truncate() {
        if (!writer.flag("Truncate target table option", false) || properties.flag("Incremental Aggregation", false)) {
            return Truncate.NO;
        }
        boolean referenced = neighbours().anyMatch(other -> parents(other).anyMatch(request.table()::equals));
        return referenced || database.dialect() == Vendor.ODBC || database.dialect() == Vendor.INFORMIX
                ? Truncate.DELETE
                : Truncate.TRUNCATE;
    }

    private String updateOverride() {
        String override = writer.text("Update Override").strip();
        for (String port : UpdateOverride.parse(override).ports()) {
            if (request.linked().stream().noneMatch(field -> field.name().equalsIgnoreCase(port))) {
                throw new Problem(
                        Code.SQL_INVALID,
                        "The Update Override uses :TU." + port
                                + ", which is no linked column of the target. Link it, or correct the name.");
            }
        }
        return override;
    }

    private CommitOptions commits() {
        CommitOptions.Type type = switch (properties.text("Commit Type").toLowerCase(Locale.ROOT)) {
            case "source" -> CommitOptions.Type.SOURCE;
            case "user defined" -> CommitOptions.Type.USER_DEFINED;
            default -> CommitOptions.Type.TARGET;
        };
        if (!request.control().isEmpty()) {
            type = CommitOptions.Type.USER_DEFINED;
        }
        String interval = properties
                .text("Commit Interval", String.valueOf(CommitOptions.DEFAULT.interval()))
                .strip();
        if (!interval.matches("\\d{1,18}")) {
            throw new Problem(
                    Code.PROPERTY_INVALID, "Commit Interval must be a number of rows, not '" + interval + "'.");
        }
        boolean ordered = session.settings().config().flag("Constraint based load ordering", false);
        return new CommitOptions(
                type,
                (int) Math.min(Long.parseLong(interval), Integer.MAX_VALUE),
                type == CommitOptions.Type.TARGET || properties.flag("Commit On End Of File", true),
                properties.flag("Rollback Transactions on Errors", false),
                ordered ? rank(request.table(), Set.of()) : 0,
                request.control());
    }

    /** The generations of parents that a table has among the targets. A circle of keys ends the count. */
    private int rank(Table table, Set<String> descendants) {
        Set<String> path = new HashSet<>(descendants);
        path.add(table.name());
        return parents(table)
                .filter(parent -> !path.contains(parent.name()))
                .mapToInt(parent -> 1 + rank(parent, path))
                .max()
                .orElse(0);
    }

    private Stream<Table> parents(Table table) {
        List<String> referenced = table.fields().stream()
                .map(Field::foreignKey)
                .filter(Objects::nonNull)
                .map(Field.Reference::table)
                .toList();
        return neighbours().filter(other -> referenced.stream().anyMatch(other.name()::equalsIgnoreCase));
    }

    /** The definitions of the targets on the same connection. */
    private Stream<Table> neighbours() {
        return session.targets().stream()
                .filter(other -> connections.ofTarget(other).connection().equalsIgnoreCase(database.connection()))
                .flatMap(other -> other.table().stream())
                .distinct();
    }
}
