package io.powerlift.runtime.xml.read;

import org.jspecify.annotations.Nullable;

/** A field's value for one occurrence of its scope. */
final class Cell {
    @Nullable
    String text;

    boolean known;
}
