package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** COPY's binary format, which spares the server a quarter of its work. Each value must have its column's very type. */
final class BinaryCopyFormat implements CopyFormat {
    /** The signature, no flags and no extension. */
    private static final byte[] HEADER = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1);

    private static final long EPOCH_DAY = LocalDate.of(2000, 1, 1).toEpochDay();
    private static final long MICROS_PER_DAY = 86_400_000_000L;
    private static final int NEGATIVE = 0x4000;
    private static final int LONG_DIGITS = 18;

    /** A numeric's digits go in groups of this many, counted from the point. */
    private static final int GROUP = 4;

    private static final long[] GROUP_UNITS = {1, 10_000, 100_000_000, 1_000_000_000_000L};
    private static final BigDecimal FOUR_GROUPS = BigDecimal.TEN.pow(4 * GROUP);

    private enum Type {
        SMALLINT,
        INTEGER,
        BIGINT,
        NUMERIC,
        DOUBLE,
        TEXT,
        DATE,
        TIMESTAMP,
        BYTES
    }

    private final Type[] types;

    private BinaryCopyFormat(Type[] types) {
        this.types = types;
    }

    /** Nothing if the server would have to convert a column's values. */
    static Optional<CopyFormat> of(List<TableColumn> columns, List<String> typeNames) {
        Type[] types = new Type[columns.size()];
        for (int i = 0; i < types.length; i++) {
            Type type = type(typeNames.get(i));
            if (type == null || !takes(type, columns.get(i))) {
                return Optional.empty();
            }
            types[i] = type;
        }
        return Optional.of(new BinaryCopyFormat(types));
    }

    private static @Nullable Type type(String name) {
        return switch (name) {
            case "smallint" -> Type.SMALLINT;
            case "integer" -> Type.INTEGER;
            case "bigint" -> Type.BIGINT;
            case "numeric" -> Type.NUMERIC;
            case "double precision" -> Type.DOUBLE;
            case "text", "character varying", "character" -> Type.TEXT;
            case "date" -> Type.DATE;
            case "timestamp without time zone" -> Type.TIMESTAMP;
            case "bytea" -> Type.BYTES;
            default -> null;
        };
    }

    private static boolean takes(Type type, TableColumn column) {
        boolean isExact = type == Type.NUMERIC;
        boolean isWhole = type == Type.SMALLINT || type == Type.INTEGER || type == Type.BIGINT;
        return switch (column.type()) {
            case SMALLINT, INTEGER, BIGINT -> isExact || isWhole;
            case NUMERIC -> isExact || (isWhole && column.scale() == 0);
            case DOUBLE -> type == Type.DOUBLE;
            case CHAR, VARCHAR -> type == Type.TEXT;
            case TIMESTAMP -> type == Type.DATE || type == Type.TIMESTAMP;
            case VARBINARY -> type == Type.BYTES;
            case BOOLEAN -> false;
        };
    }

    @Override
    public String option() {
        return " (FORMAT binary)";
    }

    @Override
    public void writeHeader(Bytes out) {
        out.add(HEADER, 0, HEADER.length);
    }

    @Override
    public void writeTrailer(Bytes out) {
        put(out, -1, Short.BYTES);
    }

    @Override
    public void writeLine(@Nullable Object[] values, Bytes line) {
        put(line, values.length, Short.BYTES);
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value == null) {
                put(line, -1, Integer.BYTES);
            } else {
                writeValue(value, types[i], line);
            }
        }
    }

    private static void writeValue(Object value, Type type, Bytes line) {
        switch (type) {
            case SMALLINT -> writeWhole((Number) value, Short.BYTES, line);
            case INTEGER -> writeWhole((Number) value, Integer.BYTES, line);
            case BIGINT -> writeWhole((Number) value, Long.BYTES, line);
            case NUMERIC ->
                writeNumeric(value instanceof Long whole ? BigDecimal.valueOf(whole) : (BigDecimal) value, line);
            case DOUBLE -> writeField(Double.doubleToLongBits(((Number) value).doubleValue()), Long.BYTES, line);
            case TEXT -> {
                put(line, ((Text) value).size(), Integer.BYTES);
                line.add((Text) value);
            }
            case DATE -> writeField(((DateTime) value).epochDay() - EPOCH_DAY, Integer.BYTES, line);
            case TIMESTAMP -> {
                DateTime time = (DateTime) value;
                long micros = time.nanoOfDay() / 1000;
                writeField((time.epochDay() - EPOCH_DAY) * MICROS_PER_DAY + micros, Long.BYTES, line);
            }
            case BYTES -> writeBytes((byte[]) value, line);
        }
    }

    /** One that is out of range is sent overlong. The server refuses that, and INSERT then gets the proper message. */
    private static void writeWhole(Number number, int size, Bytes line) {
        long value = number.longValue();
        int unused = Long.SIZE - size * Byte.SIZE;
        boolean isLong = !(number instanceof BigDecimal exact)
                || exact.precision() <= LONG_DIGITS
                || exact.toBigInteger().bitLength() < Long.SIZE;
        if (isLong && value << unused >> unused == value) {
            writeField(value, size, line);
        } else {
            writeBytes(new byte[size + 1], line);
        }
    }

    /** The number of groups, the place of the first, the sign, the scale, and the groups. The server drops idle zeros. */
    private static void writeNumeric(BigDecimal number, Bytes line) {
        int scale = Math.max(number.scale(), 0);
        int fractionGroups = (scale + GROUP - 1) / GROUP;
        BigDecimal digits =
                number.abs().scaleByPowerOfTen(fractionGroups * GROUP).setScale(0);
        int groups = (digits.precision() + GROUP - 1) / GROUP;
        put(line, (4L + groups) * Short.BYTES, Integer.BYTES);
        put(line, groups, Short.BYTES);
        put(line, groups - fractionGroups - 1, Short.BYTES);
        put(line, number.signum() < 0 ? NEGATIVE : 0, Short.BYTES);
        put(line, scale, Short.BYTES);
        writeGroups(digits, groups, line);
    }

    private static void writeGroups(BigDecimal digits, int groups, Bytes line) {
        if (groups > GROUP_UNITS.length) {
            BigDecimal[] parts = digits.divideAndRemainder(FOUR_GROUPS);
            writeGroups(parts[0], groups - GROUP_UNITS.length, line);
            writeGroups(parts[1], GROUP_UNITS.length, line);
            return;
        }
        long value = digits.longValue();
        for (int group = groups - 1; group >= 0; group--) {
            put(line, value / GROUP_UNITS[group] % GROUP_UNITS[1], Short.BYTES);
        }
    }

    private static void writeBytes(byte[] bytes, Bytes line) {
        put(line, bytes.length, Integer.BYTES);
        line.add(bytes, 0, bytes.length);
    }

    private static void writeField(long value, int size, Bytes line) {
        put(line, size, Integer.BYTES);
        put(line, value, size);
    }

    /** The lowest bytes of the value, the highest of them first. */
    private static void put(Bytes out, long value, int size) {
        Octets.put(out.reserve(Long.BYTES), out.size(), Long.reverseBytes(value << (Long.SIZE - size * Byte.SIZE)));
        out.setSize(out.size() + size);
    }
}
