package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.RejectWriter;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.file.write.RecordWriter;
import io.powerlift.runtime.file.write.WriteRules;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.TransactionEvent;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Formats rows on their chunk's thread, and writes the bytes when their turn comes. */
final class OpenFileTarget<R extends Row> implements Target<R> {
    private static final int MAX_SPARE_BYTES = 2 << 20;

    private final String name;
    private final Layout<R> layout;
    private final WriteRules rules;
    private final Outputs outputs;
    private final RejectWriter rejects;
    private final boolean namedByPort;
    /** Buffers that delivered batches gave back, so that the hot ones are used again. */
    private final Deque<Bytes> spareBuffers = new ArrayDeque<>();

    /** Batches race for it, which is harmless: it only sizes buffers. */
    private int lastCount;

    private volatile long written;
    private volatile long rejected;

    OpenFileTarget(FileTarget target, Layout<R> layout, SessionContext session) {
        this.layout = layout;
        name = target.name();
        rules = new WriteRules(name, target.layout(), layout.columns());
        outputs = new Outputs(target, rules, session);
        List<Column> columns = new ArrayList<>(target.layout().fields());
        int[] fields = target.layout().fieldsOf(layout.columns());
        for (int i = 0; i < fields.length; i++) {
            if (fields[i] < 0) {
                columns.add(i == 0 ? 0 : fields[i - 1] + 1, layout.columns().get(i));
            }
        }
        boolean testLoad = session.options().testLoadRows() > 0;
        namedByPort = columns.size() > target.layout().fields().size() && !testLoad;
        try {
            if (!namedByPort && !testLoad) {
                outputs.openDefault();
            }
            rejects = target.rejectFile().open(columns, layout, session);
        } catch (SessionFailure e) {
            outputs.abandon();
            throw e;
        }
    }

    @Override
    public Batch<R> newBatch(Cursor cursor) {
        return new FileBatch(cursor);
    }

    @Override
    public void flush(Cursor cursor) {
        outputs.finish();
        rejects.close();
    }

    @Override
    public void commit() {
        outputs.commit();
    }

    @Override
    public void abandon() {
        outputs.abandon();
        try {
            rejects.close();
        } catch (SessionFailure e) {
            // The failure that led here is the one to report.
            return;
        }
    }

    @Override
    public TargetCounts counts() {
        return new TargetCounts(written + rejected, written, written, rejected);
    }

    private synchronized void count(int moreWritten, int moreRejected) {
        written += moreWritten;
        rejected += moreRejected;
    }

    private synchronized Bytes borrowBuffer() {
        return spareBuffers.isEmpty() ? new Bytes(1 << 12) : spareBuffers.pop();
    }

    private synchronized void giveBack(Bytes buffer) {
        if (buffer.array().length <= MAX_SPARE_BYTES) {
            buffer.setSize(0);
            spareBuffers.push(buffer);
        }
    }

    private record Reject(int position, Text line) {}

    /** A row's FileName, and what it would be in the reject file if that is NULL. */
    private record Named(@Nullable Text fileName, Text rejectLine, RowText data) {}

    private final class FileBatch implements Batch<R> {
        private final Cursor cursor;
        private final List<Reject> refused = new ArrayList<>();
        private final List<Named> names = new ArrayList<>();
        private @Nullable RecordWriter writer;
        /** For each record, its position and then its end in the buffer. */
        private int[] index = new int[2 * (lastCount + lastCount / 8 + 16)];

        private int count;

        FileBatch(Cursor cursor) {
            this.cursor = cursor;
        }

        @Override
        public void accept(R row) {
            if (cursor.rowType() == RowType.REJECT) {
                refuse(row);
                return;
            }
            if (writer == null) {
                writer = rules.newWriter(borrowBuffer());
            }
            Bytes buffer = writer.buffer();
            int start = buffer.size();
            try {
                writer.write(row);
            } catch (RowError error) {
                buffer.setSize(start);
                refuse(row);
                cursor.reject(name, writer.fieldName(), String.valueOf(error.getMessage()), RowText.of(row, layout));
                return;
            }
            if (2 * count == index.length) {
                index = Arrays.copyOf(index, 4 * index.length);
            }
            index[2 * count] = cursor.position();
            index[2 * count + 1] = buffer.size();
            count++;
            if (namedByPort) {
                names.add(
                        writer.fileName() == null
                                ? new Named(null, rejects.line(cursor.rowType(), row), RowText.of(row, layout))
                                : new Named(writer.fileName(), Text.EMPTY, RowText.NONE));
            }
        }

        private void refuse(R row) {
            refused.add(new Reject(cursor.position(), rejects.line(cursor.rowType(), row)));
        }

        @Override
        public void deliver(int positionLimit) {
            while (count > 0 && index[2 * count - 2] >= positionLimit) {
                count--;
            }
            int records = count;
            lastCount = count;
            if (count > 0 && writer != null) {
                byte[] bytes = writer.buffer().array();
                if (namedByPort) {
                    records = deliverNamed(bytes);
                } else {
                    outputs.write(bytes, 0, index[2 * count - 1]);
                }
            }
            int lines = 0;
            for (Reject reject : refused) {
                if (reject.position() < positionLimit) {
                    rejects.append(reject.line());
                    lines++;
                }
            }
            count(records, lines);
            if (writer != null) {
                giveBack(writer.buffer());
                writer = null;
            }
            refused.clear();
            names.clear();
            count = 0;
        }

        /** A rollback takes no lines back, so either kind of boundary completes the file. */
        @Override
        public void signal(TransactionEvent event) {
            if (namedByPort && event != TransactionEvent.ROW_ERROR) {
                deliver(Integer.MAX_VALUE);
                outputs.endTransaction();
            }
        }

        /** The first row of a transaction names the file, or with NULL leaves it the session's. */
        private int deliverNamed(byte[] bytes) {
            int records = 0;
            int position = cursor.position();
            for (int i = 0; i < count; i++) {
                Named row = names.get(i);
                Text fileName = row.fileName();
                if (outputs.isOpen() && fileName == null) {
                    refused.add(new Reject(index[2 * i], row.rejectLine()));
                    cursor.moveTo(index[2 * i]);
                    cursor.reject(name, "FileName", "The file name is NULL", row.data());
                    continue;
                }
                if (!outputs.isOpen() && fileName == null) {
                    outputs.openDefault();
                } else if (!outputs.isOpen()) {
                    outputs.openNamed(String.valueOf(fileName));
                }
                outputs.write(bytes, i == 0 ? 0 : index[2 * i - 1], index[2 * i + 1]);
                records++;
            }
            cursor.moveTo(position);
            refused.sort(Comparator.comparingInt(Reject::position));
            return records;
        }
    }
}
