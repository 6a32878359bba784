/** Sequence numbers in tasks: one pass counts each task's draws, the driver draws them, and the next pass uses them. */
@NullMarked
package io.powerlift.runtime.spark.sequence;

import org.jspecify.annotations.NullMarked;
