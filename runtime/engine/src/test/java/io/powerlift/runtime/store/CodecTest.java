package io.powerlift.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.flow.SortOptions.Direction;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CodecTest {
    private static byte[] encode(Consumer<Bytes> writer) {
        Bytes bytes = new Bytes(0);
        writer.accept(bytes);
        return Arrays.copyOf(bytes.array(), bytes.size());
    }

    /** The values ascend, and the last one is NULL. */
    private static <T> void assertCodes(
            Stream<T> ascending, BiConsumer<FieldWriter, T> write, Function<FieldReader, T> read) {
        List<T> values = ascending.toList();
        for (T value : values) {
            RowDecoder decoder = new RowDecoder();
            decoder.moveTo(encode(out -> write.accept(new RowEncoder(out), value)), 0);
            assertThat(read.apply(decoder)).isEqualTo(value);
            byte[] key = encode(out -> write.accept(new KeyEncoder(out, KeyOrder.NATURAL).start(), value));
            assertThat(read.apply(new KeyDecoder(key, 0))).isEqualTo(value);
            assertThat(Keys.valueEnd(key, 0)).isEqualTo(key.length);
        }
        for (Direction direction : Direction.values()) {
            KeyOrder order = new KeyOrder(List.of(direction), false, true);
            List<byte[]> keys = values.stream()
                    .map(value -> encode(out -> write.accept(new KeyEncoder(out, order).start(), value)))
                    .toList();
            for (int i = 1; i < keys.size(); i++) {
                int shared = Math.min(keys.get(i - 1).length, keys.get(i).length);
                assertThat(Integer.signum(Arrays.compareUnsigned(keys.get(i - 1), 0, shared, keys.get(i), 0, shared)))
                        .as("%s %s", values.get(i), direction)
                        .isEqualTo(direction == Direction.ASCENDING ? -1 : 1);
            }
        }
    }

    private static <T> Stream<T> thenNull(Stream<T> values) {
        return Stream.concat(values, Stream.of((T) null));
    }

    @Test
    void wholeNumbersKeepValueAndOrder() {
        assertCodes(
                Stream.of(
                        Long.MIN_VALUE,
                        -257L,
                        -256L,
                        -129L,
                        -2L,
                        -1L,
                        0L,
                        1L,
                        245L,
                        246L,
                        255L,
                        256L,
                        32768L,
                        Long.MAX_VALUE,
                        null),
                FieldWriter::bigint,
                FieldReader::bigint);
        assertCodes(
                Stream.of(-2147483648L, 0L, 2147483647L, Nulls.NULL_INTEGER),
                FieldWriter::integer,
                FieldReader::integer);
    }

    @Test
    void doublesKeepValueAndOrder() {
        assertCodes(
                Stream.of(-Double.MAX_VALUE, -1.5, -Double.MIN_VALUE, 0.0, Double.MIN_VALUE, 1e300, Nulls.NULL_DOUBLE),
                FieldWriter::number,
                FieldReader::number);
    }

    @Test
    void decimalsKeepValueAndOrder() {
        assertCodes(
                thenNull(Stream.of(
                                "-9999999999999999999999999999",
                                "-100",
                                "-1.25",
                                "-1.2",
                                "-0.001",
                                "0",
                                "0.001",
                                "1.2",
                                "1.25",
                                "10",
                                "12345678901234567890.12345678")
                        .map(BigDecimal::new)),
                FieldWriter::decimal,
                FieldReader::decimal);
    }

    @Test
    void randomDecimalsOfAnySizeKeepValueAndOrder() {
        Random random = new Random(11);
        Set<BigDecimal> values = new TreeSet<>();
        for (int bits = 0; bits < 140; bits++) {
            for (int i = 0; i < 20; i++) {
                BigInteger nearPower = BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(i % 5 - 2));
                BigDecimal value = i < 5
                        ? new BigDecimal(nearPower)
                        : new BigDecimal(new BigInteger(bits, random), random.nextInt(-3, 30));
                BigDecimal bare = value.stripTrailingZeros();
                bare = bare.setScale(Math.max(0, bare.scale()));
                values.addAll(List.of(bare, bare.negate()));
                assertThat(decimalKey(value)).isEqualTo(decimalKey(bare));
                assertThat(decimalKey(value.negate()))
                        .isEqualTo(decimalKey(bare.negate().setScale(40)));
            }
        }
        assertCodes(thenNull(values.stream()), FieldWriter::decimal, FieldReader::decimal);
    }

    private static byte[] decimalKey(BigDecimal value) {
        return encode(out -> new KeyEncoder(out, KeyOrder.NATURAL).start().decimal(value));
    }

    @Test
    void stringsKeepValueAndCodePointOrder() {
        assertCodes(
                thenNull(Stream.of(
                                "",
                                "\0",
                                "\0\0",
                                " ",
                                "A",
                                "a",
                                "a\0",
                                "a ",
                                "abcdefgh",
                                "abcdefghi",
                                "b".repeat(300),
                                "é",
                                "\uFFFD",
                                "\uD83D\uDE00")
                        .map(Text::of)),
                FieldWriter::string,
                FieldReader::string);
    }

    @Test
    void datesKeepValueAndOrder() {
        assertCodes(
                Stream.of(
                        DateTime.of(1, 1, 1, 0),
                        DateTime.of(1, 1, 1, 1),
                        DateTime.of(2024, 2, 29, 0),
                        DateTime.of(9999, 12, 31, 86_399_999_999_999L),
                        null),
                FieldWriter::date,
                FieldReader::date);
    }

    @Test
    void binariesKeepValueAndOrder() {
        assertCodes(
                Stream.of(new byte[0], new byte[] {0}, new byte[] {0, 0}, new byte[] {10}, new byte[] {-1}, null),
                FieldWriter::binary,
                FieldReader::binary);
    }

    @Test
    void equalNumbersOfDifferentFormHaveOneKey() {
        assertThat(encode(out -> new KeyEncoder(out, KeyOrder.NATURAL).number(-0.0)))
                .isEqualTo(encode(out -> new KeyEncoder(out, KeyOrder.NATURAL).number(0.0)));
        assertThat(encode(out -> new KeyEncoder(out, KeyOrder.NATURAL).decimal(new BigDecimal("1.50"))))
                .isEqualTo(encode(out -> new KeyEncoder(out, KeyOrder.NATURAL).decimal(new BigDecimal("1.5"))));
    }
}
