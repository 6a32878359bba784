package io.powerlift.runtime.spark.lookup;

import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.relational.LookupCache;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.RowError;
import org.jspecify.annotations.Nullable;

/** The answers that one task has from one lookup, and the keys for which it lacks one. */
final class AnsweredLookup {
    private final RecordStore answers;
    private final Workspace workspace;
    private final RecordSorter questions;
    private final RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 1 << 12);
    private final int task;
    private @Nullable HashIndex index;

    AnsweredLookup(int task, Workspace workspace) {
        this.task = task;
        this.workspace = workspace;
        answers = new RecordStore(workspace);
        questions = new RecordSorter(workspace, true);
    }

    /** All answers come before the first view. */
    void add(byte[] block) {
        answers.add(Spool.block(block));
    }

    /** A key without an answer is noted, told to {@code onQuestion} and then treated as a miss. */
    <R extends Row> Lookup<R> newView(LookupOptions options, Runnable onQuestion) {
        if (index == null) {
            answers.seal();
            index = new HashIndex(workspace, answers, HashIndex.Keep.FIRST);
        }
        return new View<>(index, LookupCache.keyOrder(options), onQuestion);
    }

    /** Each noted key once, as a record whose value is the task's number. */
    Blocks questions() {
        flush();
        return questions.sorted();
    }

    private void ask(Bytes key) {
        writer.copyKey(key.array(), 0, key.size());
        writer.value().integer(task);
        writer.end();
        if (writer.block().size() >= Blocks.SIZE) {
            flush();
        }
    }

    private void flush() {
        questions.add(writer.block());
        writer.block().setSize(0);
    }

    private final class View<R extends Row> implements Lookup<R> {
        private final Bytes key = new Bytes(64);
        private final RecordView answer = new RecordView();
        private final RowDecoder decoder = new RowDecoder();
        private final HashIndex known;
        private final KeyEncoder encoder;
        private final Runnable onQuestion;
        private boolean ended;

        View(HashIndex known, KeyOrder order, Runnable onQuestion) {
            this.known = known;
            this.onQuestion = onQuestion;
            encoder = new KeyEncoder(key, order);
        }

        @Override
        public FieldWriter key() {
            key.setSize(0);
            return encoder.start();
        }

        @Override
        public boolean find(R row) {
            ended = known.find(key.array(), 0, key.size(), answer) == HashIndex.NONE;
            if (ended) {
                ask(key);
                onQuestion.run();
            } else {
                decoder.moveToValue(answer);
            }
            boolean found = findNext(row);
            if (!found) {
                row.read(NullFields.INSTANCE);
            }
            return found;
        }

        @Override
        public boolean findNext(R row) {
            Answer next = ended ? Answer.END : Answer.read(decoder);
            ended = next == Answer.END;
            if (next == Answer.ERROR) {
                RowError error = new RowError(String.valueOf(decoder.string()));
                row.read(decoder);
                throw error;
            } else if (next == Answer.MATCH) {
                row.read(decoder);
            }
            return !ended;
        }
    }
}
