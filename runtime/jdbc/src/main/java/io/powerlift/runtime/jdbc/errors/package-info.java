/** The row error log in PowerCenter's PMERR tables. */
@NullMarked
package io.powerlift.runtime.jdbc.errors;

import org.jspecify.annotations.NullMarked;
