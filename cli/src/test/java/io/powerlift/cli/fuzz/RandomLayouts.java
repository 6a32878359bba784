package io.powerlift.cli.fuzz;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.file.layout.Format;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Layouts of the kind that the analyzer lets through. */
final class RandomLayouts {
    private static final List<String> CODE_PAGES =
            List.of("UTF-8", "UTF-8", "MS1252", "MS1252", "US-ASCII", "MS932", "IBM037", "UTF-16LE");
    private static final List<Column> KINDS = List.of(
            Column.string("S", 5),
            Column.integer("I"),
            Column.bigint("L"),
            Column.number("N", 7, 2),
            Column.decimal("M", 20, 4),
            Column.date("D"),
            Column.binary("B", 4));
    private static final List<Notation> NOTATIONS = List.of(
            new Notation("YYYY-MM-DD", "", "."), new Notation("YYMMDD", ".", ","), new Notation("DD MON RR", ",", "."));

    private RandomLayouts() {}

    static FileLayout delimited(Random random) {
        var format = new Delimited(
                pick(
                        random,
                        List.of(
                                List.of(","),
                                List.of(","),
                                List.of("\t"),
                                List.of(",", "|"),
                                List.of("||"),
                                List.of(" "))),
                pick(random, List.of("", "\"", "\"", "'")),
                pick(random, List.of("", "", "\\")),
                pick(random, List.of("", "", "", "~", "\r")));
        return layout(random, format, fields(random, KINDS));
    }

    static FileLayout fixedWidth(Random random) {
        List<Column> fields = fields(random, KINDS);
        List<Integer> widths =
                fields.stream().map(field -> 1 + random.nextInt(12)).toList();
        return layout(
                random, new FixedWidth(widths, pick(random, List.of("", "*", " ")), random.nextInt(3), ""), fields);
    }

    static FileLayout cobol(Random random) {
        List<Column> fields = new ArrayList<>(fields(random, KINDS.subList(0, 5)));
        fields.set(0, Column.integer("COUNT"));
        List<Cobol.Item> items = new ArrayList<>();
        int offset = 0;
        for (Column field : fields) {
            Cobol.Usage usage = field.type() == DataType.STRING
                    ? Cobol.Usage.TEXT
                    : Cobol.Usage.values()[1 + random.nextInt(Cobol.Usage.values().length - 1)];
            int length =
                    usage.compareTo(Cobol.Usage.BINARY) >= 0 ? pick(random, List.of(4, 8)) : 2 + random.nextInt(18);
            items.add(new Cobol.Item(offset, length, usage));
            offset += length;
        }
        List<Cobol.VaryingTable> tables = items.size() > 1 && random.nextBoolean()
                ? List.of(new Cobol.VaryingTable(
                        items.get(1).offset(), items.get(1).length(), 1, 0))
                : List.of();
        return layout(random, new Cobol(items, offset, random.nextInt(3), tables), fields);
    }

    private static List<Column> fields(Random random, List<Column> kinds) {
        return IntStream.rangeClosed(0, random.nextInt(5))
                .mapToObj(number -> {
                    Column kind = pick(random, kinds);
                    return new Column(kind.name() + number, kind.type(), kind.precision(), kind.scale());
                })
                .toList();
    }

    private static FileLayout layout(Random random, Format format, List<Column> fields) {
        return new FileLayout(
                format,
                pick(random, CODE_PAGES),
                pick(random, List.of(0, 0, 1, 2)),
                Stream.of(FileOption.values())
                        .filter(option -> random.nextInt(4) == 0)
                        .toList(),
                pick(random, NOTATIONS),
                Map.of(),
                fields);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
