package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a view, ready to be written.
 *
 * @param texts by field
 */
public record TextRow(int view, List<@Nullable Text> texts) {}
