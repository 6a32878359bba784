package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.TransactionEvent;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.SessionFailure;
import java.util.Deque;

/** An open relational target. */
public final class TableLoad<R extends Row> implements Target<R> {
    private final TargetTable table;
    private final ConnectionGroup group;
    private final ConnectionGroups groups;
    private final Runnable postSql;

    public TableLoad(TargetTable table, ConnectionGroup group, ConnectionGroups groups, Runnable postSql) {
        this.table = table;
        this.group = group;
        this.groups = groups;
        this.postSql = postSql;
        try {
            group.add(table);
        } catch (SessionFailure e) {
            table.close();
            throw e;
        }
    }

    @Override
    public Batch<R> newBatch(Cursor cursor) {
        Deque<Change> changes = group.rowsOf(cursor);
        TargetTable.Encoder encoder = table.new Encoder();
        return new Batch<>() {
            @Override
            public void accept(R row) {
                changes.add(encoder.change(row, cursor.rowType(), cursor.position()));
                if (cursor.isWatched() && !group.transaction().isControlled()) {
                    group.catchUp(cursor);
                }
            }

            @Override
            public void deliver(int positionLimit) {
                group.deliver(positionLimit, cursor);
            }

            @Override
            public void catchUp(Cursor serial) {
                group.catchUp(serial);
            }

            @Override
            public void signal(TransactionEvent event) {
                groups.signal(group, event, cursor);
            }
        };
    }

    @Override
    public void settle(Cursor cursor) {
        group.transaction().settle(cursor);
    }

    @Override
    public void flush(Cursor cursor) {
        group.flush();
    }

    @Override
    public void commit() {
        groups.finish();
        table.close();
        postSql.run();
    }

    @Override
    public void abandon() {
        groups.close();
        table.close();
    }

    @Override
    public TargetCounts counts() {
        return table.counts();
    }
}
