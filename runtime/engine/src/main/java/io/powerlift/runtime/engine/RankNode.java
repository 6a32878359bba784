package io.powerlift.runtime.engine;

import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.relational.Grouping;
import io.powerlift.runtime.relational.RankedRows;
import io.powerlift.runtime.relational.Ranking;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordWriter;

/** A Rank. */
final class RankNode<R extends RankedRow> extends Node {
    final Link<R> output;
    private final String name;
    private final Ranking ranking;
    private final Grouping grouping;

    RankNode(LoadGroup group, String name, Link<R> input, RankOptions options) {
        super(group);
        this.name = name;
        output = new Link<>(this, input.layout());
        ranking = new Ranking(options, group.session);
        grouping = new Grouping(ranking::newReducer, group.workspace);
        group.addChore(grouping::foldReady);
        connect(input, new RecordInlet<>(KeyOrder.NATURAL, this::encoding, grouping::add));
    }

    private Sink<R> encoding(Lane lane, RecordWriter out) {
        KeyEncoder rankEncoder = ranking.newRankEncoder(out);
        return row -> Ranking.write(row, lane.rowType(), out, rankEncoder);
    }

    @Override
    void produce() {
        group.drive(name, output, () -> new RankedRows<>(ranking, grouping.sorted(), output.layout()));
        grouping.close();
    }
}
