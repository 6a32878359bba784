package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.ControlledRow;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Sink;

/** A row that commits after itself if its ID is even. */
final class Pair extends ControlledRow {
    private final Values row;

    Pair(Values row) {
        this.row = row;
    }

    static Stage<Values> stage(StageContext stage, Layout<Pair> layout) {
        Sink<Pair> out = stage.sink("TC", layout);
        return new Stage<>(stage) {
            @Override
            public void accept(Values row) {
                out.accept(new Pair(row));
            }
        };
    }

    @Override
    public long transactionControl() {
        return (int) row.values().get(0) % 2 == 0 ? 2 : 0;
    }

    @Override
    public void read(FieldReader in) {
        row.read(in);
    }

    @Override
    public void write(FieldWriter out) {
        row.write(out);
    }
}
