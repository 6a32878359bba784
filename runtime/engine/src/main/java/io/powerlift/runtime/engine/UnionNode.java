package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Union. Inputs that do not depend on each other come in the order of their groups. */
final class UnionNode<R extends Row> extends Node {
    final Link<R> output;
    /** If one input arrives on the serial lane, all must, or rows of one chunk would overtake each other. */
    private final boolean serial;

    /** Boundaries pass only if every input brings the same ones. */
    private final @Nullable Node control;

    private int open;
    private long inputsSignalled;

    UnionNode(LoadGroup group, List<Link<R>> links) {
        super(group);
        output = new Link<>(this, links.get(0).layout());
        boolean anySerial = false;
        for (Link<R> link : links) {
            anySerial |= link.producer.sendsSerially();
            connect(link, new Input(open++));
        }
        serial = anySerial;
        Node common = links.get(0).producer.control();
        for (Link<R> link : links) {
            common = Objects.equals(common, link.producer.control()) ? common : null;
        }
        control = common;
    }

    @Override
    boolean sendsSerially() {
        return serial;
    }

    @Override
    @Nullable
    Node control() {
        return control;
    }

    private final class Input implements Inlet<R> {
        private final int index;

        Input(int index) {
            this.index = index;
        }

        @Override
        public Sink<R> open(Lane lane) {
            return lane.sink(output);
        }

        @Override
        public boolean isSerial() {
            return serial;
        }

        @Override
        public void prepare() {
            for (Link<?> earlier : inputs.subList(0, index)) {
                group.scheduler.tryComplete(earlier);
            }
            output.prepare();
        }

        @Override
        public void beforeBoundary(Lane lane) {
            if (allHaveSignalled()) {
                output.beforeBoundary(lane);
            }
        }

        @Override
        public void signal(Lane lane, TransactionEvent event) {
            if (allHaveSignalled()) {
                output.signal(lane, event);
            }
        }

        private boolean allHaveSignalled() {
            return control != null && ++inputsSignalled % inputs.size() == 0;
        }

        @Override
        public void end(Lane lane) {
            if (--open == 0) {
                output.end(lane);
            }
        }
    }
}
