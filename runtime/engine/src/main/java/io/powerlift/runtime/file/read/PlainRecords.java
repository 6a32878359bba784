package io.powerlift.runtime.file.read;

/** The fast path of {@link DelimitedRecords}. It stops before any record that is unusual, or outside the window of marks. */
final class PlainRecords {
    private final DelimitedGrammar grammar;
    private final byte[] block;
    private final int limit;
    private final Marks marks;
    private int position;

    /** Whether the block's records have all been bare so far. */
    private boolean bare;

    PlainRecords(DelimitedGrammar grammar, byte[] block, int limit, Marks marks) {
        this.grammar = grammar;
        this.block = block;
        this.limit = limit;
        this.marks = marks;
        bare = grammar.plainDelimiter != DelimitedGrammar.NONE;
    }

    /** Adds the records that start here, and gives the index after them. */
    int add(RecordBatch batch, int from) {
        position = from;
        boolean added = true;
        while (added && batch.size < batch.capacity() && position < limit) {
            marks.topUp(batch.width);
            added = (bare && addBare(batch)) || addOne(batch);
        }
        return position;
    }

    /** Takes many records at once, if all have just the declared fields and no quotes. */
    private boolean addBare(RecordBatch batch) {
        int width = batch.width;
        int first = batch.size * width;
        int count = Math.min(batch.capacity() - batch.size, (marks.count - marks.passed) / width);
        System.arraycopy(marks.found, marks.passed, batch.ends, first, count * width);
        // Once each record is known to end in a row delimiter, this sum leaves no room for another odd mark.
        bare = count > 0 && oddness(batch, first, first + count * width) == count * oddness(grammar.rowDelimiter);
        bare = bare && areFilledLines(batch, first, count);
        if (bare) {
            addLines(batch, first, count);
            marks.passed += count * width;
        }
        return bare;
    }

    private boolean areFilledLines(RecordBatch batch, int from, int count) {
        for (int i = 0, first = from; i < count; i++, first += batch.width) {
            if (block[batch.ends[first + batch.width - 1]] != grammar.rowDelimiter || startsBlank(batch, first)) {
                return false;
            }
        }
        return true;
    }

    private void addLines(RecordBatch batch, int from, int count) {
        int start = position;
        for (int i = 0, last = from + batch.width - 1; i < count; i++, last += batch.width) {
            int end = batch.ends[last];
            finish(batch, last, start, end);
            start = end + 1;
        }
        position = start;
    }

    /** Starts each field after the one before, and sums by how much the marks differ from the delimiter. */
    private int oddness(RecordBatch batch, int from, int to) {
        int[] starts = batch.starts;
        int[] ends = batch.ends;
        int start = position;
        int sum = 0;
        for (int field = from; field < to; field++) {
            starts[field] = start;
            start = ends[field] + 1;
            sum += oddness(block[start - 1]);
        }
        return sum;
    }

    private int oddness(byte mark) {
        return (mark ^ grammar.plainDelimiter) & 0xFF;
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
        if (startsBlank(batch, first)) {
            return false;
        }
        finish(batch, last, position, at);
        position = at + 1;
        marks.passed = passed;
        return true;
    }

    /** A record whose first field is blank may be a line with no values. */
    private boolean startsBlank(RecordBatch batch, int first) {
        return batch.starts[first] == batch.ends[first] || (block[batch.starts[first]] & 0xFF) <= ' ';
    }

    /** Adds a record whose fields are in place, up to this last one. */
    private void finish(RecordBatch batch, int last, int start, int end) {
        // The first test only spares the reads where lines end without a carriage return.
        if (grammar.lineEnd(block, start, end) < end && batch.ends[last] == end) {
            batch.ends[last] = grammar.lineEnd(block, batch.starts[last], end);
        }
        batch.add(start, end);
    }
}
