package io.powerlift.runtime.file.read;

import io.powerlift.runtime.value.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A record from the start of a file: its fields' texts and, for each, why it is no value of its type. */
record Sample(String text, int count, List<String> fields, Map<Integer, String> problems) {
    /** Fewer rows than this may agree by chance. */
    static final int PLAIN_EVIDENCE = 3;

    private static final int MAX_ROWS = 100;

    /** How many of the rows have at least so many fields. */
    static int withFields(List<Sample> rows, int count) {
        int found = 0;
        for (Sample row : rows) {
            found += row.count() >= count ? 1 : 0;
        }
        return found;
    }

    /** The first records, skipped ones too, up to any that cannot be read. */
    static List<Sample> take(FieldRules rules, Grammar grammar, byte[] head, int from, int to) {
        List<Sample> samples = new ArrayList<>();
        Records records = grammar.records(head, from, to);
        RecordBatch batch = new RecordBatch(records, 1);
        FieldValues values = new FieldValues(rules, batch, Text.EMPTY);
        try {
            while (samples.size() < MAX_ROWS && batch.next()) {
                String text = records.text();
                if (records.defect == null && !text.isBlank()) {
                    List<String> fields = new ArrayList<>();
                    Map<Integer, String> problems = new HashMap<>();
                    for (int field = 0; field < rules.types.length; field++) {
                        fields.add(records.field(field).strip());
                        String problem = values.moveTo(0, 0).problem(field);
                        if (problem != null) {
                            problems.put(field, problem);
                        }
                    }
                    samples.add(new Sample(text, records.count, fields, problems));
                }
            }
        } catch (BadData e) {
            // The reader reports it when it gets there.
            return samples;
        }
        return samples;
    }
}
