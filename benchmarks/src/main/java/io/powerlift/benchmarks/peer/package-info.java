/** The programs that Powerlift is timed against. Each runs in a root as its current folder. */
@NullMarked
package io.powerlift.benchmarks.peer;

import org.jspecify.annotations.NullMarked;
