package io.powerlift.runtime.session;

/** Where an engine tells what became of the rows. Calls come in row order, one at a time. */
public interface SessionReport {
    /** Adds to a qualifier's counts. An engine calls it at least once for each qualifier, if only with zeros. */
    void sourceRead(String qualifier, long rows, long rejected);

    /** Gives a target's final counts, also after a failure. */
    void targetLoaded(String instance, TargetCounts counts);

    /** Counts a row error, and keeps the row for the error file and the error log. */
    void dropped(DroppedRow row);

    /** How far the reading of an origin has come. The total is 0 when it is unknown. */
    void progress(String origin, long done, long total);
}
