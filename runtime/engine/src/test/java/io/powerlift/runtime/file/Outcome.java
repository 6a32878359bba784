package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.value.SessionFailure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What reading gave: rows, row errors, remarks, and the failure that ended it, if any. */
final class Outcome extends Cursor implements StreamReader.Listener {
    final List<List<String>> rows = new ArrayList<>();
    final List<String> errors = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();
    String failure = "";

    static Outcome reading(String text, FileLayout layout) {
        return reading(text.getBytes(StandardCharsets.UTF_8), layout);
    }

    static Outcome reading(byte[] bytes, FileLayout layout) {
        return reading(bytes, layout, layout.fields(), StreamReader.CHUNK_BYTES);
    }

    static Outcome reading(byte[] bytes, FileLayout layout, List<Column> used, int chunkBytes) {
        Outcome outcome = new Outcome();
        try {
            var chunks = new StreamReader<>("SRC", layout, Values.layout(used), chunkBytes)
                    .read(new ByteArrayInputStream(bytes), "data.txt", outcome);
            for (Chunk<Values> chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                outcome.take(chunk);
            }
        } catch (SessionFailure e) {
            outcome.failure = e.getMessage();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return outcome;
    }

    void take(Chunk<Values> chunk) {
        chunk.emit(this, row -> rows.add(new ArrayList<>(row.texts)));
    }

    /** Each row with slashes between its values. */
    List<String> lines() {
        return rows.stream().map(row -> String.join("/", row)).toList();
    }

    @Override
    public void reject(String instance, String port, String reason, RowText data) {
        errors.add(port + ": " + reason + " in " + data);
    }

    @Override
    public void misfit(String message) {
        throw failure(message);
    }

    @Override
    public void remark(String message) {
        remarks.add(message);
    }

    @Override
    public SessionFailure failure(String message) {
        return new SessionFailure(message);
    }
}
