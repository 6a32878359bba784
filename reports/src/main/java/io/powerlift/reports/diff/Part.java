package io.powerlift.reports.diff;

import java.util.List;
import java.util.Map;

/**
 * An object of the model, as it is compared.
 *
 * @param key tells it from its siblings
 * @param subject what stands for it in the lineage
 */
record Part(Change.Name name, String key, Object subject, Map<String, Value> properties, List<Part> parts) {
    /** A property. Its syntax tells which spellings mean the same. */
    record Value(String text, PropertySyntax syntax) {}
}
