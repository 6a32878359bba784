package io.powerlift.runtime.file.read;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the streams of one source, which share a layout, as chunks of rows. */
public final class StreamReader<R extends Row> {
    /** It fits the processor's cache, and is no humongous object to the garbage collector. */
    public static final int CHUNK_BYTES = 256 << 10;

    /** How much of a stream's start is checked against its layout. */
    private static final int HEAD_BYTES = 32 << 10;

    private final String instance;
    private final FileLayout file;
    private final Layout<R> layout;
    private final int chunkBytes;
    private final EncodingCheck encodingCheck;
    private final FieldRules rules;
    private final Grammar grammar;

    /** Who hears what is wrong with a stream. Each message continues a sentence that names the stream. */
    public interface Listener {
        /** The stream plainly does not fit its layout. Reading goes on if this returns. */
        void misfit(String message);

        void remark(String message);

        SessionFailure failure(String message);
    }

    /** The chunks of one stream. */
    public interface Chunks<R extends Row> {
        /** Null at the end. */
        @Nullable
        Chunk<R> next() throws IOException;
    }

    /** Row errors are reported under the instance's name. */
    public StreamReader(String instance, FileLayout file, Layout<R> layout, int chunkBytes) {
        this.instance = instance;
        this.file = file;
        this.layout = layout;
        this.chunkBytes = chunkBytes;
        CodePage codePage = CodePage.of(file.codePage());
        encodingCheck = new EncodingCheck(file, codePage);
        rules = new FieldRules(file, layout.columns());
        if (file.format() instanceof Delimited delimited) {
            grammar = new DelimitedGrammar(file, delimited, codePage);
        } else if (file.format() instanceof FixedWidth fixed) {
            grammar = new FixedGrammar(file, fixed, Framing.of(file, fixed.padBytes(), codePage), codePage);
        } else {
            Cobol cobol = (Cobol) file.format();
            grammar = new CobolGrammar(file, cobol, rules.used, Framing.of(file, cobol.padBytes(), codePage), codePage);
        }
    }

    /** Starts on a stream, which the caller closes. The name is the value of {@code CurrentlyProcessedFileName}. */
    public Chunks<R> read(InputStream in, String name, Listener listener) throws IOException {
        Text fileName = Text.of(name);
        try {
            InputStream prepared = grammar.prepare(encodingCheck.apply(in, listener));
            byte[] head = prepared.readNBytes(HEAD_BYTES);
            Grammar adapted = grammar.adaptedTo(head);
            new FitCheck(rules, adapted, head, head.length < HEAD_BYTES, listener).run();
            int size = head.length < HEAD_BYTES ? Math.min(chunkBytes, head.length + 1) : chunkBytes;
            Blocks blocks = new Blocks(
                    new SequenceInputStream(new ByteArrayInputStream(head), prepared), adapted, file.skipRows(), size);
            return new StreamChunks(blocks, adapted, fileName, listener);
        } catch (BadData e) {
            throw listener.failure(String.valueOf(e.getMessage()));
        }
    }

    /** The fields of a stream's first record, as many as it has and the layout holds. An empty stream has none. */
    public List<String> firstRecord(InputStream in, Listener listener) throws IOException {
        List<String> fields = new ArrayList<>();
        try {
            Blocks.Block block = new Blocks(
                            grammar.prepare(encodingCheck.apply(in, listener)), grammar, file.skipRows(), chunkBytes)
                    .next();
            Records records = block == null ? null : grammar.records(block.bytes(), block.from(), block.to());
            if (records != null && records.next()) {
                for (int field = 0; field < Math.min(records.count, records.ends.length); field++) {
                    fields.add(records.field(field));
                }
            }
        } catch (BadData e) {
            throw listener.failure(String.valueOf(e.getMessage()));
        }
        return fields;
    }

    /** Whether the layout lets a file be cut between any two records, and read in parts. */
    public boolean readsParts() {
        return grammar.alignment() > 0;
    }

    /** Where a file can be cut, if this reader {@link #readsParts}. Only {@link #read} checks that the file fits. */
    public RecordStarts recordStarts(RecordStarts.Opener opener, Listener listener) throws IOException {
        try (InputStream in = opener.at(0)) {
            byte[] marked = in.readNBytes(HEAD_BYTES);
            byte[] head = encodingCheck
                    .apply(new ByteArrayInputStream(marked), listener)
                    .readAllBytes();
            return new RecordStarts(
                    opener, grammar.adaptedTo(head), Arrays.copyOf(marked, marked.length - head.length));
        } catch (BadData e) {
            throw listener.failure(String.valueOf(e.getMessage()));
        }
    }

    /** Reads the bytes from one of a file's record starts to another. It skips no rows. */
    public Chunks<R> readPart(RecordStarts starts, InputStream in, String name, Listener listener) throws IOException {
        Blocks blocks = new Blocks(encodingCheck.applyToPart(starts.mark, in, listener), starts.grammar, 0, chunkBytes);
        return new StreamChunks(blocks, starts.grammar, Text.of(name), listener);
    }

    private final class StreamChunks implements Chunks<R> {
        private final Blocks blocks;
        private final Grammar adapted;
        private final Text fileName;
        private final Listener listener;
        private boolean failed;

        StreamChunks(Blocks blocks, Grammar adapted, Text fileName, Listener listener) {
            this.blocks = blocks;
            this.adapted = adapted;
            this.fileName = fileName;
            this.listener = listener;
        }

        @Override
        public @Nullable Chunk<R> next() throws IOException {
            try {
                Blocks.Block block = failed ? null : blocks.next();
                return block == null ? null : new BlockChunk(block);
            } catch (BadData e) {
                // As a chunk, the failure takes its turn after the rows before it.
                failed = true;
                return (cursor, sink) -> {
                    cursor.advance();
                    throw listener.failure(String.valueOf(e.getMessage()));
                };
            }
        }

        private final class BlockChunk implements Chunk<R> {
            private final Blocks.Block block;

            BlockChunk(Blocks.Block block) {
                this.block = block;
            }

            @Override
            public void emit(Cursor cursor, Sink<R> sink) {
                Records records = adapted.records(block.bytes(), block.from(), block.to());
                RecordBatch batch = new RecordBatch(records);
                FieldValues general = new FieldValues(rules, batch, fileName);
                PlainValues values = new PlainValues(rules, batch, general);
                R row = layout.newRow();
                try {
                    while (batch.next()) {
                        values.readBatch();
                        emitBatch(batch, values, general, row, cursor, sink);
                    }
                } catch (BadData e) {
                    cursor.advance();
                    throw listener.failure(String.valueOf(e.getMessage()));
                }
                if (records.remark != null) {
                    listener.remark(records.remark);
                }
            }
        }
    }

    private void emitBatch(
            RecordBatch batch, PlainValues values, FieldValues general, R row, Cursor cursor, Sink<R> sink) {
        for (int record = 0; record < batch.size; record++) {
            cursor.advance();
            String defect = batch.defect(record);
            if (defect != null) {
                cursor.reject(instance, "", defect, batch.text(record));
                continue;
            }
            try {
                values.readInto(row, record);
            } catch (RowError error) {
                reject(batch.text(record), general.moveTo(record, 0), error, cursor);
                continue;
            }
            sink.accept(row);
        }
    }

    /** Names every bad field, but counts the row once. */
    private void reject(String text, FieldValues values, RowError error, Cursor cursor) {
        String port = "";
        StringBuilder reason = new StringBuilder();
        for (int field = 0; field < file.fields().size(); field++) {
            String problem = values.problem(field);
            if (problem != null) {
                String name = file.fields().get(field).name();
                reason.append(port.isEmpty() ? "" : "; " + name + ": ").append(problem);
                port = port.isEmpty() ? name : port;
            }
        }
        cursor.reject(instance, port, port.isEmpty() ? String.valueOf(error.getMessage()) : reason.toString(), text);
    }
}
