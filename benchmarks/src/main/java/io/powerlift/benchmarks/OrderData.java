package io.powerlift.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Writes the seeded customers and orders. */
public final class OrderData {
    /** The orders are numbered from here, without gaps, but not in that order. */
    public static final long FIRST_ORDER = 10_000_000_000L;

    private static final int CUSTOMERS = 200_000;
    private static final List<String> FIRST_NAMES = words("Anna Bo Carlos Dmitri Elena Farid Grace Hiro Ines Jamal");
    private static final List<String> LAST_NAMES =
            words("Smith Garcia Nguyen Okafor Muller Rossi Tanaka Kowalski Haddad Lee");
    private static final List<String> REGIONS = words("AMER AMER AMER AMER EMEA EMEA EMEA APAC APAC LATAM");
    private static final List<String> SEGMENTS = words("Consumer Corporate SMB Government");
    private static final List<String> KINDS =
            words("Widget Gadget Bracket Sprocket Valve Sensor Cable Panel Filter Motor");
    private static final List<String> LINES = words("Alpha Beta Gamma Delta Pro Mini Max Eco");
    private static final List<String> STATUSES =
            words("new shipped shipped shipped delivered delivered delivered cancelled cancelled returned");
    private static final List<String> NOTE_WORDS =
            words("rush gift fragile call before delivery leave at door repeat order invoice by mail dock");

    private final SplittableRandom random = new SplittableRandom(42);

    private OrderData() {}

    public static void write(Path folder, int orders) throws IOException {
        var data = new OrderData();
        data.writeCustomers(Files.createDirectories(folder).resolve("customers.csv"));
        data.writeOrders(folder.resolve("orders.csv"), orders);
    }

    private void writeCustomers(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < CUSTOMERS; i++) {
                String name = pick(FIRST_NAMES) + " " + pick(LAST_NAMES) + " " + i;
                out.write(customerId(i) + "," + name + "," + pick(REGIONS) + "," + pick(SEGMENTS) + "\n");
            }
        }
    }

    private void writeOrders(Path file, int count) throws IOException {
        List<String> products = IntStream.range(1000, 6000)
                .mapToObj(number -> pick(KINDS) + "-" + pick(LINES) + "-" + number)
                .toList();
        List<String> dates = LocalDate.of(2020, 1, 1)
                .datesUntil(LocalDate.of(2024, 12, 31))
                .map(DateTimeFormatter.ofPattern("MM/dd/yyyy", Locale.ROOT)::format)
                .toList();
        try (Writer out = Files.newBufferedWriter(file)) {
            for (long i = 0; i < count; i++) {
                long id = FIRST_ORDER + i * 1_000_003 % count;
                out.write(id + "," + customerId(random.nextInt(CUSTOMERS)) + "," + pick(products) + "," + pick(STATUSES)
                        + "," + (1 + random.nextInt(20)) + "," + BigDecimal.valueOf(100 + random.nextInt(99_900), 2)
                        + "," + BigDecimal.valueOf(random.nextInt(31), 2) + "," + pick(dates) + "," + note() + "\n");
            }
        }
    }

    /** A few words between blanks; one in ten is empty. */
    private String note() {
        if (random.nextInt(10) == 0) {
            return "";
        }
        var note = new StringBuilder(" ".repeat(random.nextInt(4))).append(pick(NOTE_WORDS));
        for (int more = random.nextInt(5); more > 0; more--) {
            note.append(' ').append(pick(NOTE_WORDS));
        }
        return note + " ".repeat(random.nextInt(4));
    }

    /** Sparse, so that no side can look customers up in a plain array. */
    private static int customerId(int index) {
        return 1000 + index * 37;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
