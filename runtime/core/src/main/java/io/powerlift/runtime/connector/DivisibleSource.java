package io.powerlift.runtime.connector;

import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;

/** A source that other processes can read in slices, side by side. */
public interface DivisibleSource extends SourceBinding {
    /**
     * Cuts the rows into about so many ranges of a port's values, in ascending order. If that cannot be done safely, it
     * tells the session why and gives none.
     */
    List<Slice> slices(String port, int count, SessionContext session);

    /** A record of plain settings, which needs no session and may be read more than once. */
    interface Slice {
        <R extends Row> Source<R> open(Layout<R> layout);
    }
}
