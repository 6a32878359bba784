package io.powerlift.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Gives any bytes to one parser. Whatever it throws is a finding, so it catches what the parser may answer with. */
interface Target {
    /** Inputs to start from. */
    Stream<byte[]> seeds() throws IOException;

    void test(byte[] input, Path scratch) throws IOException;

    static Stream<byte[]> utf8(Stream<String> texts) {
        return texts.map(text -> text.getBytes(UTF_8));
    }

    /** Picks the same few inputs every time, for a check that is too slow for all. */
    static boolean oneIn(int count, byte[] input) {
        return Arrays.hashCode(input) % count == 0;
    }
}
