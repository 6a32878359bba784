package io.powerlift.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.engine.Item.Data;
import io.powerlift.runtime.engine.TestSession.Setup;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.JoinedGroup;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** A {@link JoinedGroup} gives the same rows, errors, counts and failure as the same group without the interface. */
class LateJoinTest {
    private static final int NAMES = 400;
    private static final int DETAILS = 6_000;
    private static final JoinOptions NORMAL = new JoinOptions(JoinOptions.Type.NORMAL, false, true);
    private static final Layout<Sales> EARLY = Layout.of(Sales::new);
    private static final Layout<Sales> LATE = Layout.of(JoinedSales::new);

    @Property(tries = 120, seed = "1")
    void joiningGroupsChangesNoOutcome(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int threads,
            @ForAll @IntRange(min = 1, max = 3_000) int chunkSize,
            @ForAll @IntRange(min = 12, max = 26) int memoryBits) {
        assertThat(outcome(seed, new Setup(threads, chunkSize, 1L << memoryBits), LATE))
                .isEqualTo(outcome(seed, Setup.PLAIN, EARLY));
    }

    @Example
    void rowsWithoutAMasterReachTheStageUntilTheSamplesShowThatTheyAreMany() {
        AtomicInteger seen = new AtomicInteger();
        TestSession session = new TestSession(Setup.PLAIN).with("M", List.of()).with("D", details(new Random(1)));

        List<Object> groups = session.run(flow -> {
            var joined = flow.join("JNR", flow.source("M", Item.BY_NAME), flow.source("D", Item.BY_NAME), NORMAL);
            Rows<Item> rows = flow.parallel(joined, context -> new Check(context, 0, seen))
                    .to("out", Item.BY_NAME);
            flow.target("T", flow.aggregate("AGG", rows, LATE));
        });

        assertThat(groups).isEmpty();
        assertThat(seen).hasValueBetween(1, DETAILS / 3);
    }

    private static List<Object> outcome(long seed, Setup setup, Layout<Sales> groups) {
        Random random = new Random(seed);
        List<Data> masters = masters(random);
        List<Data> details = details(random);
        boolean spooled = random.nextInt(3) == 0;
        details.addAll(spooled ? masters : List.of());
        TestSession session = new TestSession(setup).with("M", masters).with("D", details);
        session.options = new SessionOptions(RowType.INSERT, random.nextInt(5) == 0 ? 20 : 0, 0);
        String failure = "";
        try {
            session.run(flow -> define(flow, random, spooled, groups));
        } catch (SessionFailure e) {
            failure = e.getMessage();
        }
        return List.of(failure, session.loaded, session.rowTypes, session.dropped, session.events);
    }

    /** From none of the names to all, and now and then one of them twice. Their ids follow those of the details. */
    private static List<Data> masters(Random random) {
        int percent = List.of(0, 10, 50, 88, 97, 100).get(random.nextInt(6));
        List<Data> rows = new ArrayList<>();
        for (int name = 0; name < NAMES; name++) {
            if (random.nextInt(100) < percent) {
                rows.add(new Data(DETAILS + 1 + name, "shop " + name, 0L, random.nextInt(), 0));
            }
        }
        if (random.nextInt(8) == 0 && !rows.isEmpty()) {
            rows.add(rows.get(0).withHigh(7));
        }
        return rows;
    }

    private static List<Data> details(Random random) {
        List<Data> rows = new ArrayList<>();
        for (int id = 1; id <= DETAILS; id++) {
            String name = (random.nextInt(50) == 0 ? "SHOP " : "shop ") + random.nextInt(NAMES);
            boolean unreadable = random.nextInt(900) == 0;
            rows.add(new Data(unreadable ? -1 : id, id % 101 == 0 ? null : name, 0L, 0, random.nextDouble()));
        }
        return rows;
    }

    private static void define(Flow flow, Random random, boolean spooled, Layout<Sales> groups) {
        Rows<Item> detail = flow.source("D", Item.BY_NAME);
        Rows<Item> master;
        if (spooled) {
            List<Rows<Item>> both = TestSession.split(flow, detail);
            detail = both.get(0);
            master = TestSession.parallel(flow, both.get(1), (row, out, context) -> {
                if (row.id > DETAILS) {
                    out.accept(row);
                }
            });
        } else {
            master = flow.source("M", Item.BY_NAME);
        }
        if (random.nextBoolean()) {
            detail = TestSession.serial(flow, detail, (row, out, context) -> out.accept(row));
        }
        JoinOptions.Type type = random.nextInt(4) == 0 ? JoinOptions.Type.MASTER_OUTER : JoinOptions.Type.NORMAL;
        var joined = flow.join("JNR", master, detail, new JoinOptions(type, false, random.nextBoolean()));
        int fatal = random.nextInt(3 * DETAILS);
        Rows<Item> rows = flow.parallel(joined, context -> new Check(context, fatal, new AtomicInteger()))
                .to("out", Item.BY_NAME);
        flow.target("T", TestSession.parallel(flow, flow.aggregate("AGG", rows, groups), (row, out, context) -> {
            if (row.count == 20) {
                context.cursor().reject("AFTER", "COUNT", "twenty", row.toString());
            } else {
                out.accept(row);
            }
        }));
    }

    /** Fails on, rejects or filters some details, and gives the others their master's HIGH. */
    private static final class Check extends Stage<Joined<Item, Item>> {
        private final StageContext stageContext;
        private final int fatal;
        private final AtomicInteger seen;

        Check(StageContext context, int fatal, AtomicInteger seen) {
            super(context);
            stageContext = context;
            this.fatal = fatal;
            this.seen = seen;
        }

        @Override
        public void accept(Joined<Item, Item> row) {
            seen.incrementAndGet();
            long id = row.detail.id;
            if (id % 97 == 0 || id == fatal) {
                stageContext.cursor().reject("CHECK", "ID", "is " + id, RowText.of(row, stageContext.input()));
                if (id == fatal) {
                    throw new SessionFailure("aborted at " + id);
                }
            } else if (id % 11 != 0) {
                Item merged = (Item) row.detail.copy();
                merged.high = row.master.high;
                stageContext.sink("out", Item.BY_NAME).accept(merged);
            }
        }
    }

    /** A total that also keeps a value of the master. */
    private static class Sales extends Total {
        long high;

        @Override
        public void add(Item row) {
            super.add(row);
            high = row.high;
        }

        @Override
        public void read(FieldReader in) {
            super.read(in);
            high = in.integer();
        }

        @Override
        public void write(FieldWriter out) {
            super.write(out);
            out.integer(high);
        }

        @Override
        public String toString() {
            return super.toString() + " " + high;
        }
    }

    private static final class JoinedSales extends Sales implements JoinedGroup<Item> {
        @Override
        public void writeJoinKey(FieldWriter key) {
            key.string(name);
        }

        @Override
        public void join(Item master) {
            high = master.high;
        }
    }
}
