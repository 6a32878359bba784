package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import java.util.List;

/** A stage that sends each row to all of its outputs. */
final class Copies<R extends Row> extends Stage<R> {
    private final List<Sink<R>> sinks;

    Copies(StageContext context, Layout<R> layout, List<String> outputs) {
        super(context);
        sinks = outputs.stream().map(output -> context.sink(output, layout)).toList();
    }

    @Override
    public void accept(R row) {
        sinks.forEach(sink -> sink.accept(row));
    }
}
