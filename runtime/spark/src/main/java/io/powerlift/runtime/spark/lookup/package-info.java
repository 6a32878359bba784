/** Joins a lookup that is too large to broadcast: a task asks for its keys, and the task that holds their range answers. */
@NullMarked
package io.powerlift.runtime.spark.lookup;

import org.jspecify.annotations.NullMarked;
