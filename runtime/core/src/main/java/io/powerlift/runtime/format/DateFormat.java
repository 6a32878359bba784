package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import org.jspecify.annotations.Nullable;

/** A compiled date format string, such as {@code YYYY-MM-DD HH24:MI:SS}. It is immutable. */
public final class DateFormat {
    /** The session's format unless it sets another. It also reads a time with no fraction, and a date with no time. */
    public static final DateFormat DEFAULT = new DateFormat(
            "MM/DD/YYYY HH24:MI:SS.US", new DateFormat("MM/DD/YYYY HH24:MI:SS", new DateFormat("MM/DD/YYYY", null)));

    private static final TextCache<DateFormat> CACHE = new TextCache<>();

    private final String pattern;
    private final DateElement[] elements;
    private final @Nullable FixedDateLayout fixed;

    /** What to try on a text that does not fit. */
    private final @Nullable DateFormat shorter;

    private DateFormat(String pattern, @Nullable DateFormat shorter) {
        this.pattern = pattern;
        this.elements = DateElement.split(pattern);
        this.fixed = FixedDateLayout.of(elements);
        this.shorter = shorter;
    }

    /** Raises a row error if the pattern is no date format. */
    public static DateFormat of(String pattern) {
        return pattern.equalsIgnoreCase(DEFAULT.pattern) ? DEFAULT : new DateFormat(pattern, null);
    }

    /** Cheap enough to call for each row. NULL gives null. */
    public static @Nullable DateFormat of(@Nullable Text pattern) {
        if (pattern == null) {
            return null;
        }
        DateFormat format = CACHE.get(pattern);
        if (format == null) {
            format = of(pattern.toString());
            CACHE.put(pattern, format);
        }
        return format;
    }

    /** Raises a row error unless the bytes fit the format and are a real date. */
    public DateTime parse(byte[] array, int from, int to) {
        DateTime date = read(array, from, to);
        if (date == null) {
            throw mismatch(array, from, to);
        }
        return date;
    }

    public DateTime parse(Text text) {
        return parse(text.array(), text.offset(), text.end());
    }

    /** Whether {@link #parse} would succeed. */
    public boolean matches(Text text) {
        return read(text.array(), text.offset(), text.end()) != null;
    }

    public void write(Bytes out, DateTime date) {
        if (fixed != null) {
            fixed.write(out, date);
        } else {
            DateWriter.write(out, elements, date);
        }
    }

    public Text format(DateTime date) {
        Bytes out = new Bytes(pattern.length() + Octets.SPARE);
        write(out, date);
        return out.toText();
    }

    /** Reads the usual dates into one long, for {@link #plainDate}. Any other text gives a negative number. */
    public long readPlain(byte[] array, int from, int to) {
        long date = FixedDateLayout.OTHER;
        for (DateFormat format = this; date < 0 && format != null; format = format.shorter) {
            date = format.fixed == null ? date : format.fixed.read(array, from, to);
        }
        return date;
    }

    /** The layout of the shortest text that this format takes, if that is a short one. */
    public @Nullable ShortDateLayout shortLayout() {
        return shorter != null ? shorter.shortLayout() : fixed == null ? null : fixed.asShort();
    }

    public static DateTime plainDate(long date) {
        return FixedDateLayout.unpack(date);
    }

    private @Nullable DateTime read(byte[] array, int from, int to) {
        long date = readPlain(array, from, to);
        return date < 0 ? readByToken(array, from, to) : plainDate(date);
    }

    private @Nullable DateTime readByToken(byte[] array, int from, int to) {
        DateTime date = Blanks.skip(array, from, to) == to ? null : DateReader.read(elements, array, from, to);
        return date != null || shorter == null ? date : shorter.readByToken(array, from, to);
    }

    private RowError mismatch(byte[] array, int from, int to) {
        for (DateElement element : elements) {
            if (!element.token().isReadable()) {
                return new RowError("The date format '" + pattern + "' cannot be read, since "
                        + element.token().names.get(0) + " is for output only");
            }
        }
        return new RowError(Excerpts.quote(array, from, to) + " is not a date in the format '" + pattern + "'");
    }

    /** The format string. */
    @Override
    public String toString() {
        return pattern;
    }
}
