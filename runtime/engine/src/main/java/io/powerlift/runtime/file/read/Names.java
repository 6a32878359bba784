package io.powerlift.runtime.file.read;

import io.powerlift.runtime.row.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Which names of the declared fields a row holds.
 *
 * @param found how many it holds, in any place
 * @param telling how many of those are longer than a letter, which data may hold by chance
 * @param firstMoved the first field whose name it holds in another place only, or -1
 */
record Names(int found, int telling, int firstMoved) {
    /** The row has at least as many texts as there are fields. */
    static Names in(List<String> row, List<Column> fields) {
        List<String> texts = new ArrayList<>();
        for (String text : row) {
            texts.add(plain(text));
        }
        Set<String> anywhere = new HashSet<>(texts);
        int found = 0;
        int telling = 0;
        int firstMoved = -1;
        for (int field = 0; field < fields.size(); field++) {
            String name = plain(fields.get(field).name());
            if (!name.isEmpty() && anywhere.contains(name)) {
                found++;
                telling += name.length() > 1 ? 1 : 0;
                firstMoved = firstMoved < 0 && !name.equals(texts.get(field)) ? field : firstMoved;
            }
        }
        return new Names(found, telling, firstMoved);
    }

    /** A name without the punctuation that importing a header removes or replaces. */
    private static String plain(String name) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char character = name.charAt(i);
            if (Character.isLetterOrDigit(character)) {
                letters.append(Character.toUpperCase(character));
            }
        }
        return letters.toString();
    }
}
