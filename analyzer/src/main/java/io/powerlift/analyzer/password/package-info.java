/** Finds the passwords that an export spells out in its expressions and its Java code, and takes them out. */
@NullMarked
package io.powerlift.analyzer.password;

import org.jspecify.annotations.NullMarked;
