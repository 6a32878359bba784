package io.powerlift.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Each size takes its own words, so every one is tried, with and without bytes after it. */
class OctetsTest {
    private static final int START = 3;

    @Test
    void everyByteOfARunCountsAndNoOther() {
        for (int size = 0; size <= 70; size++) {
            for (int after : new int[] {0, 1, 20}) {
                byte[] plain = new byte[START + size + after];
                new Random(size).nextBytes(plain);
                for (int at = 0; at < plain.length; at++) {
                    plain[at] &= 0x7F;
                }
                for (int at = 0; at < plain.length; at++) {
                    byte[] changed = plain.clone();
                    changed[at] |= (byte) 0x80;
                    check(plain, changed, size, at < START || at >= START + size);
                }
            }
        }
    }

    private static void check(byte[] plain, byte[] changed, int size, boolean outside) {
        byte[] copy = new byte[size + Octets.SPARE];
        long bits = Octets.copy(changed, START, copy, 0, size);

        assertThat(Arrays.equals(copy, 0, size, changed, START, START + size)).isTrue();
        assertThat((bits & Octets.HIGH_BITS) == 0).as("ASCII").isEqualTo(outside);
        assertThat(Octets.equal(plain, START, changed, START, size)).isEqualTo(outside);
    }
}
