package io.powerlift.runtime.row;

/** The row in flight on one thread: where it stands in its chunk, what type it has, and where its errors go. */
public abstract class Cursor {
    private int position;
    private RowType rowType = RowType.INSERT;

    /** The place in its chunk of the row that the current one stems from, from 1. */
    public final int position() {
        return position;
    }

    public final RowType rowType() {
        return rowType;
    }

    /** Moves to the chunk's next row. A reader calls it for the rows that it drops too. */
    public final void advance() {
        position++;
    }

    public final void moveTo(int position) {
        this.position = position;
    }

    public final void setRowType(RowType rowType) {
        // The type seldom changes, and storing a reference costs a collector's barrier.
        if (this.rowType != rowType) {
            this.rowType = rowType;
        }
    }

    /** Known only during the commit of a chunk. */
    public Passage passage() {
        return Passage.UNKNOWN;
    }

    /** Notes that one row has become one more, so that the engine can bound what it buffers. */
    public void countFanOut() {}

    /** Records a row error at the current position. */
    public abstract void reject(String instance, String port, String reason, RowText data);

    /** For a row that is known only as a line of text, which may be empty. */
    public final void reject(String instance, String port, String reason, String line) {
        reject(instance, port, reason, RowText.ofLine(line));
    }

    /** Records that a target refused an earlier row. The position of one from an earlier chunk is 0 or less. */
    public void refuse(int rowPosition, String instance, String reason, RowText data) {
        int current = position;
        position = rowPosition;
        reject(instance, "", reason, data);
        position = current;
    }

    /** Whether a stage on this cursor calls outside code, which may see what the targets have committed. */
    public boolean isWatched() {
        return false;
    }
}
