package io.powerlift.migration.compare;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.workflow.options.ExitException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A delimited or fixed-width file. */
public final class FileSide extends Side {
    private static final int MAX_FIELDS = 10_000;

    private final Path file;
    private final FileShape shape;

    public FileSide(Path file, FileShape shape) {
        this.file = file;
        this.shape = shape;
    }

    @Override
    String name() {
        return file.toString();
    }

    @Override
    boolean isNameless() {
        return !shape.header() && shape.fields().isEmpty();
    }

    @Override
    boolean isSameAs(Side other) {
        try {
            return other instanceof FileSide that && Files.isSameFile(file, that.file);
        } catch (IOException e) {
            throw ExitException.cannot("read", file, e);
        }
    }

    @Override
    List<Field> fields() {
        if (!Files.isRegularFile(file)) {
            throw ExitException.failure(file + (Files.exists(file) ? " is not a plain file." : " does not exist."));
        }
        if (!shape.fields().isEmpty()) {
            return shape.fields();
        }
        try (InputStream in = Files.newInputStream(file)) {
            List<String> first = reader(MAX_FIELDS, false).firstRecord(in, new Complaints(message -> {
                throw new UnreadableData(message);
            }));
            return IntStream.range(0, first.size())
                    .mapToObj(i -> Field.named(shape.header() ? heading(first.get(i)) : Integer.toString(i + 1)))
                    .toList();
        } catch (IOException e) {
            throw ExitException.cannot("read", file, e);
        }
    }

    /** PowerCenter starts its header with a hash. */
    private static String heading(String text) {
        return (text.startsWith("#") ? text.substring(1) : text).strip();
    }

    @Override
    void read(List<Field> fields, boolean byValue, Receiver receiver) {
        Position position = new Position(receiver, shape.layout().skipRows());
        long headerNumber = shape.header() ? shape.layout().skipRows() + 1L : 0;
        try (InputStream in = Files.newInputStream(file)) {
            StreamReader.Chunks<TextRow> chunks =
                    reader(Math.max(1, fields.size()), byValue).read(in, name(), new Complaints(receiver::problem));
            for (Chunk<TextRow> chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                chunk.emit(position, row -> {
                    if (position.number() != headerNumber) {
                        receiver.row(position.number(), row.values);
                    } else if (!isHeader(row, fields)) {
                        receiver.unreadable(headerNumber, "It is not the expected header", "");
                    }
                });
                position.endChunk();
            }
        } catch (IOException e) {
            throw ExitException.cannot("read", file, e);
        }
    }

    /** A fixed-width header cuts names short. */
    private static boolean isHeader(TextRow row, List<Field> fields) {
        return IntStream.range(0, fields.size()).allMatch(i -> {
            String heading = heading(Objects.toString(row.values[i], ""));
            return fields.get(i).name().regionMatches(true, 0, heading, 0, heading.length());
        });
    }

    private StreamReader<TextRow> reader(int fieldCount, boolean byValue) {
        FileLayout layout = shape.asText(fieldCount, byValue);
        return new StreamReader<>(
                name(), layout, new Layout<>(() -> new TextRow(fieldCount), layout.fields()), StreamReader.CHUNK_BYTES);
    }

    private final class Complaints implements StreamReader.Listener {
        private final Consumer<String> misfits;

        Complaints(Consumer<String> misfits) {
            this.misfits = misfits;
        }

        @Override
        public void misfit(String message) {
            misfits.accept(file + ": " + message);
        }

        /** Whole records leave nothing to remark on but guesses. */
        @Override
        public void remark(String message) {}

        @Override
        public SessionFailure failure(String message) {
            return new UnreadableData(file + ": " + message);
        }
    }

    private static final class Position extends Cursor {
        private final Receiver receiver;
        private long earlier;

        Position(Receiver receiver, long skipped) {
            this.receiver = receiver;
            earlier = skipped;
        }

        long number() {
            return earlier + position();
        }

        void endChunk() {
            earlier = number();
            moveTo(0);
        }

        @Override
        public void reject(String instance, String port, String reason, RowText data) {
            receiver.unreadable(number(), reason, data.toString());
        }
    }

    private static final class TextRow extends Row {
        private final @Nullable Text[] values;

        TextRow(int count) {
            values = new Text[count];
        }

        @Override
        public void read(FieldReader in) {
            for (int i = 0; i < values.length; i++) {
                values[i] = in.string();
            }
        }

        @Override
        public void write(FieldWriter out) {
            for (Text value : values) {
                out.string(value);
            }
        }
    }
}
