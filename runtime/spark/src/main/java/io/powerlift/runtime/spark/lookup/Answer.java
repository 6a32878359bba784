package io.powerlift.runtime.spark.lookup;

import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;

/** The parts of what a search gave. The value of an answer's record is a series of them, and its key the searched one. */
enum Answer {
    /** A row follows. */
    MATCH,
    /** The row error's message follows, and then the row that the search had read. */
    ERROR,
    END;

    private static final Answer[] ALL = values();

    static Answer read(FieldReader in) {
        return ALL[(int) in.integer()];
    }

    void write(FieldWriter out) {
        out.integer(ordinal());
    }
}
