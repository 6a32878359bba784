package io.powerlift.runtime.engine;

import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.relational.MergeJoin;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.store.KeyOrder;

/** A Joiner on sorted input. */
final class MergeJoinNode<M extends KeyedRow, D extends KeyedRow> extends Node {
    final Link<Joined<M, D>> output;
    private final String name;
    private final MergeJoin join;

    MergeJoinNode(LoadGroup group, String name, Link<M> master, Link<D> detail, JoinOptions options) {
        super(group);
        this.name = name;
        output = new Link<>(this, Joined.layout(master.layout(), detail.layout()));
        join = new MergeJoin(name, options.type(), group.workspace);
        KeyOrder order = KeyOrder.ascending(false, options.caseSensitive());
        connect(master, RecordInlet.plain(order, join::addMaster));
        connect(detail, RecordInlet.plain(order, join::addDetail));
    }

    @Override
    void produce() {
        join.seal();
        Chunks<Joined<M, D>> chunks = () -> join.next(output.layout());
        group.drive(name, output, () -> chunks);
        join.close();
    }
}
