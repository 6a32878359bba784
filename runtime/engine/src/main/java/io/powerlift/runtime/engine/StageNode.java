package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.TransactionalService;
import io.powerlift.runtime.flow.DynamicLookup;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;
import io.powerlift.runtime.session.SessionContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run of row-wise transformations, of which each lane has its own instance. */
final class StageNode<I extends Row> extends Node implements Inlet<I>, Flow.Outputs {
    private final Link<I> input;
    private final Function<StageContext, Stage<I>> factory;
    private final boolean serial;
    private final boolean sendsSerially;
    private final Map<String, LookupNode<?>> lookups;
    private final Map<String, Link<?>> outputs = new LinkedHashMap<>();
    private final List<TransactionalService> transactional = new ArrayList<>();
    private final List<Runnable> boundaryListeners = new ArrayList<>();

    StageNode(
            LoadGroup group,
            Link<I> input,
            Function<StageContext, Stage<I>> factory,
            boolean serial,
            Map<String, LookupNode<?>> lookups) {
        super(group);
        this.input = input;
        this.factory = factory;
        this.serial = serial;
        this.lookups = lookups;
        sendsSerially = serial || input.producer.sendsSerially();
        connect(input, this);
    }

    @Override
    public <R extends Row> Rows<R> to(String name, Layout<R> layout) {
        Link<R> output = new Link<>(this, layout);
        if (outputs.putIfAbsent(name, output) != null) {
            throw new IllegalStateException("The output " + name + " is declared twice");
        }
        return output;
    }

    @Override
    boolean sendsSerially() {
        return sendsSerially;
    }

    @Override
    public boolean isSerial() {
        return serial;
    }

    @Override
    public Sink<I> open(Lane lane) {
        return factory.apply(new Context(lane));
    }

    @Override
    public void prepare() {
        for (Link<?> output : outputs.values()) {
            output.prepare();
        }
    }

    @Override
    @Nullable
    Node control() {
        return input.producer.control();
    }

    @Override
    public void beforeBoundary(Lane lane) {
        boundaryListeners.forEach(Runnable::run);
        for (Link<?> output : outputs.values()) {
            output.beforeBoundary(lane);
        }
    }

    @Override
    public void signal(Lane lane, TransactionEvent event) {
        for (TransactionalService service : transactional) {
            service.signal(event);
        }
        for (Link<?> output : outputs.values()) {
            output.signal(lane, event);
        }
    }

    @Override
    public void end(Lane lane) {
        if (serial) {
            ((Stage<I>) lane.sink(input)).finish();
        }
        for (Link<?> output : outputs.values()) {
            output.end(lane);
        }
    }

    private final class Context implements StageContext {
        private final Lane lane;

        Context(Lane lane) {
            this.lane = lane;
        }

        @Override
        public SessionContext session() {
            return group.session;
        }

        @Override
        public Cursor cursor() {
            return lane;
        }

        @Override
        public Layout<?> input() {
            return input.layout();
        }

        @Override
        @SuppressWarnings("unchecked") // The mapping declared this output with the same layout.
        public <R extends Row> Sink<R> sink(String name, Layout<R> layout) {
            Link<R> output = (Link<R>) outputs.get(name);
            return output == null ? row -> {} : new Hop<>(lane.sink(output));
        }

        @Override
        public <R extends Row> Lookup<R> lookup(String name, Layout<R> layout) {
            return Objects.requireNonNull(lookups.get(name), name).newView(lane);
        }

        @Override
        public <R extends Row> DynamicLookup<R> dynamicLookup(String name, Layout<R> layout) {
            return Objects.requireNonNull(lookups.get(name), name).newDynamicView(lane, layout, group);
        }

        @Override
        public void atEachBoundary(Runnable listener) {
            boundaryListeners.add(listener);
        }

        @Override
        public <T> T service(String name, Class<T> type) {
            AutoCloseable service = group.service(name);
            lane.watched = true;
            if (service instanceof TransactionalService follower) {
                transactional.add(follower);
            }
            return type.cast(service);
        }
    }
}
