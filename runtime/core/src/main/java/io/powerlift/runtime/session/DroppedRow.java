package io.powerlift.runtime.session;

import io.powerlift.runtime.row.RowText;

/**
 * A row that did not go on.
 *
 * @param row its number in the origin, from 1
 * @param port the one at fault, or the empty string
 */
public record DroppedRow(
        Cause cause, String origin, long row, String instance, String port, String reason, RowText data) {
    public enum Cause {
        READER,
        /** A transformation, or a target that failed on the row as soon as it came. */
        STAGE,
        TARGET,
        /** No error: it reached a target flagged for rejection. Only a session with an error log hears of it. */
        FLAG
    }
}
