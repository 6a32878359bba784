package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.connection.Login;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.TransactionEvent;
import io.powerlift.runtime.session.SessionContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The connection groups of the load order group that a session is running. */
public final class ConnectionGroups implements AutoCloseable {
    private final SessionContext session;
    private final List<ConnectionGroup> groups = new ArrayList<>();

    private ConnectionGroups(SessionContext session) {
        this.session = session;
    }

    public static ConnectionGroups of(SessionContext session) {
        return session.resource(ConnectionGroups.class, () -> new ConnectionGroups(session));
    }

    /** Two names for the same login share a group too: two transactions could wait for each other forever. Only a Transaction Control needs one of its own. */
    public synchronized ConnectionGroup group(DatabaseRef database, CommitOptions commits, String purpose) {
        Databases databases = Databases.of(session);
        Login login = databases.login(database, purpose);
        for (ConnectionGroup group : groups) {
            if (group.database().login().isSameAs(login)
                    && group.transaction().control().equals(commits.control())) {
                return group;
            }
        }
        ConnectionGroup group = new ConnectionGroup(databases.connect(database, purpose), commits, session);
        groups.add(group);
        return group;
    }

    /** The connection on which targets have rows for this database that are not committed yet, and all are written. */
    public synchronized Optional<Database> holdingLocks(Login login) {
        groups.forEach(group -> group.transaction().write());
        return groups.stream()
                .filter(group -> group.transaction().holdsLocks())
                .map(ConnectionGroup::database)
                .filter(database -> database.login().url().equals(login.url()))
                .findFirst();
    }

    /** Follows a Transaction Control. Each of its targets passes on the same event, and only the first finds work. */
    synchronized void signal(ConnectionGroup group, TransactionEvent event, Cursor cursor) {
        List<ConnectionGroup> unit = unit(group);
        unit.forEach(each -> each.deliver(Integer.MAX_VALUE, cursor));
        switch (event) {
            case COMMIT -> Transaction.commitTogether(transactionsOf(unit));
            case ROLLBACK -> transactionsOf(unit).forEach(Transaction::rollBack);
            case ROW_ERROR -> transactionsOf(unit).forEach(Transaction::noteError);
        }
    }

    /** The groups whose transactions end together with this one's. */
    private List<ConnectionGroup> unit(ConnectionGroup group) {
        String control = group.transaction().control();
        return control.isEmpty()
                ? List.of(group)
                : groups.stream()
                        .filter(other -> other.transaction().control().equals(control))
                        .toList();
    }

    private static List<Transaction> transactionsOf(List<ConnectionGroup> unit) {
        return unit.stream().map(ConnectionGroup::transaction).toList();
    }

    /** Ends every transaction, so that no Post SQL waits for one. */
    synchronized void finish() {
        for (ConnectionGroup group : groups) {
            Transaction.finish(transactionsOf(unit(group)));
        }
        groups.clear();
    }

    /** Rolls back what is open. */
    @Override
    public synchronized void close() {
        groups.forEach(group -> group.transaction().abandon());
        groups.clear();
    }
}
