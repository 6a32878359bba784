package io.powerlift.migration.scaffold.input;

import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Scalars;
import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the records of a copybook, whose items may overlap and have usages that no target has. */
final class CobolRecords {
    private static final String POSITIVE = "{ABCDEFGHI";
    private static final String NEGATIVE = "}JKLMNOPQR";

    private final FileLayout layout;
    private final Cobol format;
    private final CodePage codePage;
    private final Map<Cell, Integer> items = new HashMap<>();

    /** There is a cell for each item. */
    CobolRecords(FileLayout layout, Cobol format, List<Cell> cells) {
        this.layout = layout;
        this.format = format;
        codePage = CodePage.of(layout.codePage());
        IntStream.range(0, cells.size()).forEach(item -> items.putIfAbsent(cells.get(item), item));
    }

    byte[] write(List<Map<Cell, Object>> rows) {
        byte[] end = layout.has(FileOption.LINE_SEQUENTIAL)
                ? encode("\n")
                : TextRecords.padding(codePage, format.padBytes());
        Bytes out = new Bytes(1024);
        for (Map<Cell, Object> row : Stream.concat(
                        Collections.nCopies(layout.skipRows(), Map.<Cell, Object>of()).stream(), rows.stream())
                .toList()) {
            out.add(record(row), 0, format.recordLength());
            out.add(end, 0, end.length);
        }
        return out.toArray();
    }

    /** Where views overlap, the value that matters most is written last. Every table is at its longest. */
    private byte[] record(Map<Cell, Object> row) {
        byte[] record = encode(" ".repeat(format.recordLength()));
        List<Map.Entry<Cell, Object>> values = new ArrayList<>(row.entrySet());
        Collections.reverse(values);
        values.forEach(value -> put(record, Objects.requireNonNull(items.get(value.getKey())), value.getValue()));
        format.tables().forEach(table -> put(record, table.counter(), BigDecimal.valueOf(table.maxCount())));
        return record;
    }

    private void put(byte[] record, int index, Object value) {
        Cobol.Item item = format.items().get(index);
        Optional<BigDecimal> number = Scalars.number(value).filter(any -> item.usage() != Cobol.Usage.TEXT);
        byte[] bytes = number.isPresent()
                ? number(item, number.get(), layout.fields().get(index).scale())
                : encode(TextRecords.text(value) + " ".repeat(item.length()));
        System.arraycopy(bytes, 0, record, item.offset(), item.length());
    }

    private byte[] number(Cobol.Item item, BigDecimal value, int scale) {
        int length = item.length();
        BigInteger whole = value.setScale(scale, RoundingMode.HALF_UP).unscaledValue();
        boolean negative = whole.signum() < 0;
        String sign = negative ? "-" : "+";
        String zoned = digits(whole, length);
        String punches = negative ? NEGATIVE : POSITIVE;
        return switch (item.usage()) {
            case TEXT, UNSIGNED_ZONED -> encode(zoned);
            // Readers take a plain digit as positive, and the other views of the same bytes stay numbers.
            case ZONED ->
                encode(
                        negative
                                ? zoned.substring(0, length - 1) + punches.charAt(zoned.charAt(length - 1) - '0')
                                : zoned);
            case ZONED_SIGN_LEADING -> encode(punches.charAt(zoned.charAt(0) - '0') + zoned.substring(1));
            case SEPARATE_SIGN_LEADING -> encode(sign + digits(whole, length - 1));
            case SEPARATE_SIGN_TRAILING -> encode(digits(whole, length - 1) + sign);
            case PACKED -> HexFormat.of().parseHex(digits(whole, 2 * length - 1) + (negative ? "D" : "C"));
            case BINARY, UNSIGNED_BINARY -> binary(whole, length);
            case FLOAT -> floating(value.doubleValue(), length);
        };
    }

    private static String digits(BigInteger number, int count) {
        String padded = "0".repeat(count) + number.abs();
        return padded.substring(padded.length() - count);
    }

    private static byte[] binary(BigInteger number, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = number.shiftRight(Byte.SIZE * (length - 1 - i)).byteValue();
        }
        return bytes;
    }

    /** Hexadecimal floating point in a mainframe's files, IEEE 754 in others. */
    private byte[] floating(double value, int length) {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES);
        if (codePage.extendsAscii()) {
            return (length == Float.BYTES ? bytes.putFloat((float) value) : bytes.putDouble(value)).array();
        }
        int exponent = Math.floorDiv(Math.getExponent(value), 4) + 1;
        long fraction = (long) Math.scalb(Math.abs(value), 56 - 4 * exponent);
        return bytes.putLong(value == 0 ? 0 : (value < 0 ? Long.MIN_VALUE : 0) | (exponent + 64L) << 56 | fraction)
                .array();
    }

    private byte[] encode(String text) {
        return codePage.bytes(text)
                .orElseThrow(() ->
                        new SessionFailure("The code page " + codePage + " cannot spell '" + text.strip() + "'."));
    }
}
