package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;

/** The receiving end of a link. */
interface Inlet<R extends Row> {
    /** Builds what takes the link's rows on one lane, and all that follows it in the pipeline. */
    Sink<R> open(Lane lane);

    /** Gives a sink every row, in order. */
    static <R extends Row> Inlet<R> serial(Sink<R> sink) {
        return new Inlet<>() {
            @Override
            public Sink<R> open(Lane lane) {
                return sink;
            }

            @Override
            public boolean isSerial() {
                return true;
            }
        };
    }

    /** Whether it must see every row in order, on the serial lane. */
    default boolean isSerial() {
        return false;
    }

    /** Completes whatever must come before the rows of a pipeline that is about to start. */
    default void prepare() {}

    /** Sends what belongs to the open transaction. All do so before any hears of the boundary, since targets share it. */
    default void beforeBoundary(Lane lane) {}

    /** Takes a Transaction Control's event, on the serial lane. What does not pass it on drops it. */
    default void signal(Lane lane, TransactionEvent event) {}

    /** Runs on the serial lane after the link's last row. */
    default void end(Lane lane) {}
}
