package io.powerlift.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The input is a format and, on its second line, a text. A date that is read can be written in any format. */
final class DateTarget implements Target {
    private static final List<DateTime> EXTREMES =
            List.of(DateTime.of(1, 1, 1, 0), DateTime.of(9999, 12, 31, 86_399_999_999_999L));

    @Override
    public Stream<byte[]> seeds() {
        return Target.utf8(Stream.of(
                "MM/DD/YYYY HH24:MI:SS.US\n02/29/2024 23:59:59.123456",
                "DD-MON-RR HH12:MI AM\n01-Jan-99 12:00 PM",
                "YYYYDDD SSSSS.NS\n2024366 86399.999999999",
                "J \"at\" HH:MI:SS.MS P.M.\n2460000 at 01:02:03.004 A.M.",
                "DAY, MONTH DD, YYY Q WW W D DY Y\nMonday, June 01, 024"));
    }

    @Override
    public void test(byte[] input, Path scratch) {
        String[] lines = new String(input, UTF_8).split("\n", 2);
        Text text = Text.of(lines[lines.length - 1]);
        DateFormat format;
        try {
            format = DateFormat.of(lines[0]);
        } catch (RowError refused) {
            return;
        }
        EXTREMES.forEach(date -> format.matches(format.format(date)));
        if (format.matches(text)) {
            DateTime date = format.parse(text);
            format.format(date);
            DateFormat exact = DateFormat.of("YYYY-MM-DD HH24:MI:SS.NS");
            assertThat(exact.parse(exact.format(date))).isEqualTo(date);
        } else {
            assertThatThrownBy(() -> format.parse(text)).isInstanceOf(RowError.class);
        }
    }
}
