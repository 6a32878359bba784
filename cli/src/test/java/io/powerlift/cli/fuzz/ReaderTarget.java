package io.powerlift.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.value.SessionFailure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first two bytes choose a layout, and the rest is the file. Its rows do not depend on the size of a chunk. */
record ReaderTarget(Function<Random, FileLayout> layouts) implements Target {
    private static final int HEADER_BYTES = 2;

    @Override
    public Stream<byte[]> seeds() {
        return Target.utf8(IntStream.range(0, 64)
                .mapToObj(choice ->
                        (char) choice + "a" + "01,\"a\"\"é\",1.50,2024-02-29\r\n00000001{|240229\n".repeat(3)));
    }

    @Override
    public void test(byte[] input, Path scratch) throws IOException {
        if (input.length >= HEADER_BYTES) {
            var random = new Random(new SplittableRandom(ByteBuffer.wrap(input).getShort()).nextLong());
            FileLayout layout = layouts.apply(random);
            byte[] file = Arrays.copyOfRange(input, HEADER_BYTES, input.length);

            assertThat(read(file, layout, 1 + random.nextInt(90)))
                    .isEqualTo(read(file, layout, StreamReader.CHUNK_BYTES));
        }
    }

    private static List<String> read(byte[] file, FileLayout layout, int chunkBytes) throws IOException {
        var log = new Log();
        var rows = new Layout<>(() -> new TextRow(layout.fields()), layout.fields());
        try {
            var chunks = new StreamReader<>("SRC", layout, rows, chunkBytes)
                    .read(new ByteArrayInputStream(file), "data", log);
            for (Chunk<TextRow> chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                chunk.emit(log, row -> log.events.add(row.text));
            }
        } catch (SessionFailure refused) {
            log.events.add(refused.getMessage());
        }
        return log.events;
    }

    private static final class TextRow extends Row {
        private final List<Column> columns;
        private String text;

        TextRow(List<Column> columns) {
            this.columns = columns;
        }

        @Override
        public void read(FieldReader in) {
            text = Arrays.deepToString(
                    columns.stream().map(column -> value(in, column)).toArray());
        }

        private static Object value(FieldReader in, Column column) {
            return switch (column.type()) {
                case INTEGER -> in.integer();
                case BIGINT -> in.bigint();
                case DOUBLE -> in.number();
                case DECIMAL -> in.decimal();
                case STRING -> in.string();
                case DATE -> in.date();
                case BINARY -> in.binary();
            };
        }

        @Override
        public void write(FieldWriter out) {
            throw new UnsupportedOperationException();
        }
    }

    /** It reads on after a misfit, as --accept-misfits does. */
    private static final class Log extends Cursor implements StreamReader.Listener {
        private final List<String> events = new ArrayList<>();

        @Override
        public void reject(String instance, String port, String reason, RowText data) {
            events.add(port + ": " + reason + " in " + data);
        }

        @Override
        public void misfit(String message) {}

        @Override
        public void remark(String message) {}

        @Override
        public SessionFailure failure(String message) {
            return new SessionFailure(message);
        }
    }
}
