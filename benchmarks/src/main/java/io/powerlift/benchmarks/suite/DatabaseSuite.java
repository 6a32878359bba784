package io.powerlift.benchmarks.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Loads and unloads on PostgreSQL, beside psql and beside a row-by-row program. */
final class DatabaseSuite {
    static final List<String> NAMES = List.of("load", "unload", "dimension");

    private static final int ROUNDS = 3;
    private static final String SMALL_HEAP = "-Xmx64m";
    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final String DROP = "DROP TABLE IF EXISTS PL_BENCH_SALES, PL_BENCH_DIM;";
    private static final String NEW_SALES = DROP
            + "CREATE TABLE PL_BENCH_SALES (ID bigint, NAME varchar(30), CITY varchar(30), AMOUNT numeric(10, 2), SOLD timestamp(0))";
    private static final String NEW_DIMENSION = DROP + """
            CREATE TABLE PL_BENCH_DIM (ID bigint PRIMARY KEY, CUSTOMER bigint, NAME varchar(30), CITY varchar(30),
                VALID_FROM timestamp(0), VALID_TO timestamp(0));
            INSERT INTO PL_BENCH_DIM
                SELECT -1 - n, n, 'customer name ' || n, 'city 0', '2020-01-01' FROM generate_series(0, %s - 1) n;
            CREATE INDEX ON PL_BENCH_DIM (CUSTOMER);
            ANALYZE PL_BENCH_DIM""";
    private static final String COPY_IN = "\\copy PL_BENCH_SALES FROM 'SrcFiles/sales.csv' CSV";

    private final Workbench bench;
    private final Postgres postgres;
    private final int rows;

    DatabaseSuite(Workbench bench, Postgres postgres, int rows) {
        this.bench = bench;
        this.postgres = postgres;
        this.rows = rows;
    }

    void run(List<String> names) throws IOException, InterruptedException {
        bench.prepare();
        Files.writeString(bench.file("export.xml"), DatabaseMappings.export());
        bench.write(
                "SrcFiles/sales.csv",
                rows,
                i -> i + ",customer name " + i * 7919L % 100_003 + ",city " + i % 997 + "," + i % 100_000 + "."
                        + (10 + i % 90) + "," + time(i));
        System.out.printf(Locale.ROOT, "%,d rows. A line is printed once its results agree.%n%n", rows);
        System.out.println(
                "| Job | Peer | Peer's time | Powerlift | Powerlift's time over the peer's |\n|---|---|---|---|---|");
        for (String name : names) {
            switch (name) {
                case "load" -> load();
                case "unload" -> unload();
                default -> dimension();
            }
        }
        psql(DROP);
    }

    private void load() throws IOException, InterruptedException {
        List<Double> peer = new ArrayList<>();
        List<Double> own = new ArrayList<>();
        String expected = "";
        for (int round = 0; round < ROUNDS; round++) {
            psql(NEW_SALES);
            peer.add(psql(COPY_IN).seconds());
            expected = round == 0 ? digest("PL_BENCH_SALES") : expected;
            psql(NEW_SALES);
            own.add(powerlift("", "load", "SALES=SrcFiles/sales.csv"));
        }
        Workbench.check(expected.equals(digest("PL_BENCH_SALES")), "The loaded tables differ.");
        print("File to table", "`psql \\copy`", Workbench.median(peer), Workbench.median(own));
    }

    private void unload() throws IOException, InterruptedException {
        psql(NEW_SALES);
        psql(COPY_IN);
        // Otherwise the first reader would pay for marking the rows as committed.
        psql("VACUUM ANALYZE PL_BENCH_SALES");
        List<Double> peer = new ArrayList<>();
        List<Double> own = new ArrayList<>();
        List<Double> confined = new ArrayList<>();
        // Fills the class cache.
        powerlift("", "unload", "SALES=own.csv");
        for (int round = 0; round < ROUNDS; round++) {
            peer.add(psql("\\copy PL_BENCH_SALES TO 'peer.csv' CSV").seconds());
            own.add(powerlift("", "unload", "SALES=own.csv"));
            confined.add(powerlift(SMALL_HEAP, "unload", "SALES=confined.csv"));
        }
        long expected = fileDigest("peer.csv");
        Workbench.check(
                expected == fileDigest("own.csv") && expected == fileDigest("confined.csv"), "The files differ.");
        print("Table to file", "`psql \\copy`", Workbench.median(peer), Workbench.median(own));
        print(
                "Table to file, `" + SMALL_HEAP + "`",
                "`psql \\copy`",
                Workbench.median(peer),
                Workbench.median(confined));
    }

    /** Half of the customers are known at the start. Each comes four times on average, and has moved in three of ten. */
    private void dimension() throws IOException, InterruptedException {
        var random = new Random(1);
        int[] cities = new int[rows / 4 + 1];
        Path feed = bench.write("SrcFiles/customers.csv", rows, i -> {
            int customer = random.nextInt(cities.length);
            cities[customer] += random.nextInt(10) < 3 ? 1 : 0;
            return i + "," + customer + ",customer name " + customer + ",city " + cities[customer] + "," + time(i);
        });
        String fresh = String.format(Locale.ROOT, NEW_DIMENSION, cities.length / 2);
        psql(fresh);
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        List<Object> program =
                List.of(java, "-cp", System.getProperty("java.class.path"), RowByRow.class.getName(), feed);
        double peer = bench.execute(postgres.environment(), program).succeeded();
        String expected = digest("PL_BENCH_DIM");
        psql(fresh);
        double own = powerlift("", "dimension", "CUSTOMERS=" + feed);
        Workbench.check(expected.equals(digest("PL_BENCH_DIM")), "The dimension tables differ.");
        print("Type 2 dimension", "Row-by-row JDBC", peer, own);
    }

    private double powerlift(String javaOptions, String mapping, String file) throws IOException, InterruptedException {
        return bench.powerliftWith(
                        javaOptions,
                        "run",
                        "export.xml",
                        "--mapping",
                        mapping,
                        "--file",
                        file,
                        "--connections",
                        postgres.connections())
                .succeeded();
    }

    private Workbench.Outcome psql(String statements) throws IOException, InterruptedException {
        Workbench.Outcome outcome = bench.execute(postgres.environment(), postgres.psql(statements));
        outcome.succeeded();
        return outcome;
    }

    /** The same for the same rows in any order. */
    private String digest(String table) throws IOException, InterruptedException {
        return psql("SELECT count(*), sum(hashtextextended(t::text, 0)) FROM " + table + " t")
                .output();
    }

    private long fileDigest(String name) throws IOException {
        try (Stream<String> lines = Files.lines(bench.file(name))) {
            return lines.mapToLong(line -> (long) line.hashCode() * line.hashCode())
                    .sum();
        }
    }

    private static String time(int row) {
        return SECONDS.format(LocalDateTime.of(2021, 1, 1, 0, 0).plusSeconds(row * 13L));
    }

    private static void print(String job, String peer, double peerSeconds, double seconds) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2f s | %.2f s | %.2f |%n",
                job,
                peer,
                peerSeconds,
                seconds,
                seconds / peerSeconds);
    }
}
