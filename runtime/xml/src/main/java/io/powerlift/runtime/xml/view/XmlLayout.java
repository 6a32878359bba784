package io.powerlift.runtime.xml.view;

import io.powerlift.runtime.row.Column;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The views of a document. The rows of all of them travel as one class, whose {@link #VIEW} column tells them apart.
 *
 * @param namespaces by prefix; that of the empty prefix is for elements that have none
 * @param order paths in the order in which they are written; others follow them
 */
public record XmlLayout(
        Map<String, String> namespaces, List<XmlView> views, List<XmlField> fields, List<String> order) {
    /** The column that holds the index of a row's view. */
    public static final String VIEW = "XML view";

    /** The index of the field of this name, or -1. */
    public int field(String name) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).column().name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** The field of each column. */
    public int[] fieldsOf(List<Column> columns) {
        return columns.stream().mapToInt(column -> field(column.name())).toArray();
    }

    /** The fields of each view. */
    public int[][] fieldsOfViews() {
        return IntStream.range(0, views.size())
                .mapToObj(view -> IntStream.range(0, fields.size())
                        .filter(field -> fields.get(field).view() == view)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** The index of the nearest view around this one, or -1. */
    public int parent(int view) {
        int nearest = -1;
        for (int i = 0; i < views.size(); i++) {
            if (views.get(i).encloses(views.get(view).path())
                    && (nearest < 0 || views.get(nearest).encloses(views.get(i).path()))) {
                nearest = i;
            }
        }
        return nearest;
    }
}
