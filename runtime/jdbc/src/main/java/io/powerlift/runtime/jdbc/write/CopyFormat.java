package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** How rows are sent to PostgreSQL's COPY. Any thread may use it. */
interface CopyFormat {
    /** What ends the command. */
    String option();

    default void writeHeader(Bytes out) {}

    void writeLine(@Nullable Object[] values, Bytes line);

    default void writeTrailer(Bytes out) {}
}
