package io.powerlift.runtime.spark.parquet;

import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import java.util.Locale;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads Parquet's values as those of a port: numbers as any number, strings as strings, times as dates in UTC. */
final class ParquetValues {
    private ParquetValues() {}

    interface Reader {
        /** The value, which is not null, in the Java class of the port's type. */
        Object read(Group group, int index);
    }

    static Reader reader(Type type, Column column) throws IOException {
        Reader reader = null;
        if (type.isPrimitive() && !type.isRepetition(Type.Repetition.REPEATED)) {
            PrimitiveTypeName stored = type.asPrimitiveType().getPrimitiveTypeName();
            LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
            reader = switch (column.type()) {
                case INTEGER, BIGINT, DOUBLE, DECIMAL -> number(stored, meaning, column);
                case STRING -> meaning instanceof StringLogicalTypeAnnotation ? text(column) : null;
                case DATE -> date(stored, meaning);
                case BINARY ->
                    stored == PrimitiveTypeName.BINARY
                            ? (group, at) -> group.getBinary(at, 0).getBytes()
                            : null;
            };
        }
        if (reader == null) {
            throw new IOException("its column '" + type + "' does not convert to the type "
                    + column.type().name().toLowerCase(Locale.ROOT) + " of the field");
        }
        return reader;
    }

    private static Reader text(Column column) {
        return (group, at) -> Text.of(group.getString(at, 0)).cut(column.precision());
    }

    private static @Nullable Reader number(
            PrimitiveTypeName stored, @Nullable LogicalTypeAnnotation meaning, Column column) {
        int scale = meaning instanceof DecimalLogicalTypeAnnotation decimal ? decimal.getScale() : 0;
        boolean isDecimal = meaning instanceof DecimalLogicalTypeAnnotation;
        if (!isDecimal && meaning != null && !(meaning instanceof IntLogicalTypeAnnotation whole && whole.isSigned())) {
            return null;
        }
        return switch (stored) {
            case BOOLEAN -> (group, at) -> convert(group.getBoolean(at, 0) ? BigDecimal.ONE : BigDecimal.ZERO, column);
            case INT32 -> (group, at) -> convert(BigDecimal.valueOf(group.getInteger(at, 0), scale), column);
            case INT64 -> (group, at) -> convert(BigDecimal.valueOf(group.getLong(at, 0), scale), column);
            case FLOAT -> (group, at) -> convert(Double.parseDouble(Float.toString(group.getFloat(at, 0))), column);
            case DOUBLE -> (group, at) -> convert(group.getDouble(at, 0), column);
            case BINARY, FIXED_LEN_BYTE_ARRAY ->
                isDecimal
                        ? (group, at) -> convert(
                                new BigDecimal(
                                        new BigInteger(group.getBinary(at, 0).getBytes()), scale),
                                column)
                        : null;
            case INT96 -> null;
        };
    }

    private static Object convert(double value, Column column) {
        if (!Double.isFinite(value)) {
            throw new RowError(value + " is no number");
        }
        return column.type() == DataType.DOUBLE ? value : convert(BigDecimal.valueOf(value), column);
    }

    private static Object convert(BigDecimal value, Column column) {
        return switch (column.type()) {
            case INTEGER -> Long.valueOf(Rounding.toInteger(Rounding.toLong(value)));
            case BIGINT -> Long.valueOf(Rounding.toLong(value));
            case DOUBLE -> Double.valueOf(value.doubleValue());
            default -> column.scale() < 0 ? value : value.setScale(column.scale(), RoundingMode.HALF_UP);
        };
    }

    private static @Nullable Reader date(PrimitiveTypeName stored, @Nullable LogicalTypeAnnotation meaning) {
        if (meaning instanceof DateLogicalTypeAnnotation) {
            return (group, at) ->
                    checked(LocalDate.ofEpochDay(group.getInteger(at, 0)).atStartOfDay());
        } else if (meaning instanceof TimestampLogicalTypeAnnotation timestamp) {
            ChronoUnit unit = ChronoUnit.valueOf(timestamp.getUnit().name());
            return (group, at) ->
                    checked(LocalDateTime.ofInstant(Instant.EPOCH.plus(group.getLong(at, 0), unit), ZoneOffset.UTC));
        } else if (stored == PrimitiveTypeName.INT96) {
            return (group, at) -> {
                NanoTime time = NanoTime.fromBinary(group.getInt96(at, 0));
                LocalDate day = LocalDate.EPOCH.with(JulianFields.JULIAN_DAY, time.getJulianDay());
                return checked(day.atStartOfDay().plusNanos(time.getTimeOfDayNanos()));
            };
        }
        return null;
    }

    private static DateTime checked(LocalDateTime time) {
        if (!DateTime.exists(time.getYear(), time.getMonthValue(), time.getDayOfMonth())) {
            throw new RowError(time + " is outside the years 1 to 9999");
        }
        return DateTime.of(time);
    }
}
