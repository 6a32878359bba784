package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.RejectFile;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.file.TableOutput;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.shadow.Need;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.ConnectionGroup;
import io.powerlift.runtime.jdbc.write.ConnectionGroups;
import io.powerlift.runtime.jdbc.write.TableLoad;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.jdbc.write.TargetSql;
import io.powerlift.runtime.jdbc.write.TargetTable;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;

/**
 * A relational target.
 *
 * @param unlinked the columns that get no value, and so keep the database's default
 */
public record TableTarget(
        String name,
        DatabaseRef database,
        TableDefinition table,
        List<String> unlinked,
        TargetOptions options,
        CommitOptions commits,
        LoadSql sql,
        RejectFile rejectFile)
        implements TableOutput, DatabaseBinding {

    @Override
    public List<TableUse> tables() {
        return List.of(new TableUse(database, table, Role.TARGET));
    }

    @Override
    public boolean isBoundToFile(SessionContext session) {
        return session.boundFile(name).isPresent();
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        Touches touches = new Touches(session);
        session.boundFile(name).ifPresentOrElse(file -> touches.file(Touch.Kind.WRITES_FILE, file), () -> {
            touches.table(Touch.Kind.WRITES_TABLE, database, table);
            touches.sql(sql.pre(), options.updateOverride(), sql.post());
        });
        if (rejectFile.isWritten(session)) {
            touches.file(Touch.Kind.WRITES_FILE, rejectFile.path(session));
        }
        return touches.list();
    }

    @Override
    public List<String> check(SessionContext session) {
        return Preflight.run(this, session, preflight -> {
            Database open = Databases.of(session).connect(database, label());
            preflight.statements(
                    open, statements(table.expand(session), open, session).checks());
            preflight.statements(open, sql.all(database.dialect(), label(), session));
        });
    }

    @Override
    public FileTarget asFile() {
        return TargetAsFile.of(this);
    }

    @Override
    public <R extends Row> Target<R> open(Layout<R> layout, SessionContext session) {
        if (isBoundToFile(session)) {
            return asFile().open(layout, session);
        }
        ConnectionGroups groups = ConnectionGroups.of(session);
        ConnectionGroup group = groups.group(database, commits, label());
        Database open = group.database();
        sql.run(sql.before(database.dialect(), label(), session), open, session);
        TargetTable target = new TargetTable(
                name,
                layout,
                statements(open.destination(table.expand(session), need(session), label()), open, session),
                options,
                commits,
                rejectFile.open(table.fields(), layout, session),
                open);
        return new TableLoad<>(
                target, group, groups, () -> sql.run(sql.after(database.dialect(), label(), session), open, session));
    }

    private Need need(SessionContext session) {
        return options.truncate() == TargetOptions.Truncate.NO
                        || session.options().testLoadRows() > 0
                ? Need.ROWS
                : Need.STRUCTURE;
    }

    private TargetSql statements(TableDefinition destination, Database open, SessionContext session) {
        List<TableColumn> linked = table.columns().stream()
                .filter(column -> !unlinked.contains(column.name()))
                .toList();
        return new TargetSql(
                name, destination, linked, session.expand(options.updateOverride()), database.dialect(), open.names());
    }

    private String label() {
        return "target " + name;
    }
}
