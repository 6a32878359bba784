package io.powerlift.runtime.jdbc.read;

import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** How one column's values are taken from the driver. Dates never pass through the JVM's time zone. */
public enum Fetch {
    LONG,
    DOUBLE,
    DECIMAL,
    BOOLEAN,
    STRING,
    /** The text as the server sent it, which is parsed on the chunk's thread, and a string not at all. */
    UTF8,
    BYTES,
    DATE,
    TIME,
    TIMESTAMP,
    /** An instant, given as this machine's wall-clock time. */
    ZONED_TIMESTAMP,
    /** For a column whose type its port cannot take. A NULL constant has whatever type the database likes. */
    ONLY_NULL;

    /** The way that loses nothing. */
    public static Fetch of(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnType(column)) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> LONG;
            case Types.BIGINT -> columns.isSigned(column) ? LONG : DECIMAL;
            case Types.NUMERIC, Types.DECIMAL -> DECIMAL;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> DOUBLE;
            case Types.BIT, Types.BOOLEAN -> columns.getPrecision(column) > 1 ? STRING : BOOLEAN;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BYTES;
            case Types.DATE -> DATE;
            case Types.TIME -> TIME;
            // PostgreSQL reports both kinds of timestamp alike.
            case Types.TIMESTAMP ->
                "timestamptz".equals(columns.getColumnTypeName(column)) ? ZONED_TIMESTAMP : TIMESTAMP;
            // Oracle and SQL Server have codes of their own.
            case Types.TIMESTAMP_WITH_TIMEZONE, -101, -102, -155 -> ZONED_TIMESTAMP;
            default -> STRING;
        };
    }

    /** The quickest way to fill a port of this type. */
    Fetch toward(DataType port, boolean sentAsText) {
        if (!suits(port)) {
            return ONLY_NULL;
        } else if (sentAsText
                && (this == STRING
                        || (this == DECIMAL && port == DataType.DOUBLE)
                        || (this == TIMESTAMP && port == DataType.DATE))) {
            return UTF8;
        }
        return this == DECIMAL && port == DataType.DOUBLE ? DOUBLE : this;
    }

    /** Whether PostgreSQL's text for such a value fills the port as the value itself does. */
    boolean readsAsText(DataType port) {
        return switch (this) {
            case STRING, LONG, DECIMAL -> suits(port);
            case DATE, TIMESTAMP -> port == DataType.DATE;
            default -> false;
        };
    }

    private boolean suits(DataType port) {
        return switch (this) {
            case STRING, UTF8 -> port != DataType.BINARY;
            case LONG, DOUBLE, DECIMAL, BOOLEAN -> port.isNumber() || port == DataType.STRING;
            case BYTES -> port == DataType.BINARY;
            case DATE, TIME, TIMESTAMP, ZONED_TIMESTAMP -> port == DataType.DATE || port == DataType.STRING;
            case ONLY_NULL -> true;
        };
    }

    public @Nullable Object get(ResultSet rows, int column) throws SQLException {
        Object value = switch (this) {
            case LONG -> rows.getLong(column);
            case DOUBLE -> rows.getDouble(column);
            case DECIMAL -> rows.getBigDecimal(column);
            case BOOLEAN -> rows.getBoolean(column);
            case STRING -> rows.getString(column);
            case UTF8 -> utf8(rows.getBytes(column));
            case BYTES -> rows.getBytes(column);
            case DATE -> rows.getObject(column, LocalDate.class);
            case TIME -> rows.getObject(column, LocalTime.class);
            case TIMESTAMP -> rows.getObject(column, LocalDateTime.class);
            case ZONED_TIMESTAMP -> wallClock(rows.getObject(column, OffsetDateTime.class));
            case ONLY_NULL -> requireNull(rows, column);
        };
        return rows.wasNull() ? null : value;
    }

    /** A fetched value in full, with dates in ISO form. */
    public static String text(Object value) {
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        } else if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
        }
        return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value.toString();
    }

    private static @Nullable Text utf8(byte @Nullable [] bytes) {
        return bytes == null ? null : Text.wrap(bytes, 0, bytes.length);
    }

    private static @Nullable Object requireNull(ResultSet rows, int column) throws SQLException {
        if (rows.getObject(column) != null) {
            ResultSetMetaData columns = rows.getMetaData();
            throw new SQLException("column " + column + ", " + columns.getColumnLabel(column) + ", has the type "
                    + columns.getColumnTypeName(column)
                    + ", which its port cannot take. Check the order of the columns.");
        }
        return null;
    }

    private static @Nullable LocalDateTime wallClock(@Nullable OffsetDateTime time) {
        if (time == null || time.getYear() < 1 || time.getYear() > 9999) {
            return time == null ? null : time.toLocalDateTime();
        }
        return time.atZoneSameInstant(ZoneId.systemDefault()).toLocalDateTime();
    }
}
