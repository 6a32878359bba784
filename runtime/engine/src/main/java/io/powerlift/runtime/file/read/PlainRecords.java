package io.powerlift.runtime.file.read;

/** The fast path of {@link DelimitedRecords}. It stops before any record that is unusual, or outside the window of marks. */
final class PlainRecords {
    private final DelimitedGrammar grammar;
    private final byte[] block;
    private final int limit;
    private final Marks marks;
    private int position;

    PlainRecords(DelimitedGrammar grammar, byte[] block, int limit, Marks marks) {
        this.grammar = grammar;
        this.block = block;
        this.limit = limit;
        this.marks = marks;
    }

    /** Adds the records that start here, and gives the index after them. */
    int add(RecordBatch batch, int from) {
        position = from;
        boolean added = true;
        while (added && batch.size < batch.capacity() && position < limit) {
            added = addOne(batch);
        }
        return position;
    }

    /** Takes a record that has just the declared fields, each bare or in quotes that hold no quote. */
    private boolean addOne(RecordBatch batch) {
        int[] found = marks.found;
        int passed = marks.passed;
        int from = position;
        int first = batch.size * batch.width;
        int last = first + batch.width - 1;
        int at = 0;
        for (int field = first; field <= last; field++) {
            if (passed >= marks.count) {
                return false;
            }
            at = found[passed++];
            int start = from;
            int end = at;
            if (block[at] == grammar.quote && at == from) {
                do {
                    end = found[passed++];
                } while (passed < marks.count && block[end] == grammar.plainDelimiter);
                at = found[passed++];
                if (passed > marks.count
                        || block[end] != grammar.quote
                        || (field == last ? grammar.lineEnd(block, end, at) : at) != end + 1) {
                    return false;
                }
                start++;
            }
            if (block[at] != (field == last ? grammar.rowDelimiter : grammar.plainDelimiter)) {
                return false;
            }
            batch.starts[field] = start;
            batch.ends[field] = end;
            from = at + 1;
        }
        // Any record whose first field is blank may be a line with no values.
        if (batch.starts[first] == batch.ends[first] || (block[batch.starts[first]] & 0xFF) <= ' ') {
            return false;
        }
        if (batch.ends[last] == at) {
            batch.ends[last] = grammar.lineEnd(block, batch.starts[last], at);
        }
        batch.add(position, at);
        position = at + 1;
        marks.passed = passed;
        return true;
    }
}
