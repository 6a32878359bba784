package io.powerlift.migration.compare;

import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.workflow.options.ExitException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A subject whose columns are lined up. It has none, and a problem, if it cannot be compared. */
record Pair(
        Subject subject,
        List<Input> inputs,
        List<Compared> columns,
        List<String> columnNames,
        List<String> ignored,
        List<String> problems) {
    /** A side with its fields, and the place among them of each compared column. */
    record Input(Side side, List<Field> fields, List<Integer> places) {}

    /** The field says how the column's values are spelt once they are loaded. */
    record Compared(
            Field field,
            boolean key,
            boolean masked,
            @Nullable BigDecimal tolerance) {}

    static Pair failed(Subject subject, String problem) {
        return new Pair(subject, List.of(), List.of(), subject.columns(), List.of(), List.of(problem));
    }

    static Pair of(Subject subject, Rules rules) {
        Subject.Sides sides = subject.sides().get();
        List<Field> expected = sides.expected().fields();
        List<Field> actual = sides.actual().fields();
        if (expected.isEmpty()) {
            expected = actual;
        } else if (actual.isEmpty()
                || (sides.expected().isNameless() && sides.actual().isNameless())) {
            actual = expected;
        }
        return lineUp(
                subject,
                rules,
                new Input(sides.expected(), expected, new ArrayList<>()),
                new Input(sides.actual(), actual, new ArrayList<>()));
    }

    private static Pair lineUp(Subject subject, Rules rules, Input expected, Input actual) {
        List<String> names = Stream.of(expected, actual)
                .flatMap(input -> input.fields().stream())
                .map(Field::name)
                .toList();
        List<String> ignored = expected.fields().stream()
                .map(Field::name)
                .filter(name -> Rules.includes(rules.ignored(), subject.name(), name))
                .toList();
        Pair pair = new Pair(subject, List.of(expected, actual), new ArrayList<>(), names, ignored, new ArrayList<>());
        boolean keyGiven = names.stream().anyMatch(name -> Rules.includes(rules.key(), subject.name(), name));
        for (int place = 0; place < expected.fields().size(); place++) {
            Field field = expected.fields().get(place);
            int other = unusedPlace(actual, field.name());
            boolean key = Rules.includes(keyGiven ? rules.key() : subject.key(), subject.name(), field.name());
            if (key && keyGiven && ignored.contains(field.name())) {
                throw ExitException.usage("The column " + field.name() + " cannot be both a key and ignored.");
            }
            if (other >= 0 && !ignored.contains(field.name())) {
                expected.places().add(place);
                actual.places().add(other);
                Field loaded = pair.isByValue() ? common(field, actual.fields().get(other)) : field;
                pair.columns.add(new Compared(
                        loaded,
                        key,
                        Rules.includes(rules.masked(), subject.name(), field.name()),
                        key ? null : rules.tolerance(subject.name(), field.name(), loaded.kind())));
            }
        }
        pair.inputs.forEach(input -> pair.noteUnpaired(input, rules));
        if (pair.columns.isEmpty() && !names.isEmpty()) {
            pair.problems.add(
                    "No column is left to compare. If these are not their names, check --delimiter, --skip-rows and --header.");
        }
        return pair;
    }

    private static int unusedPlace(Input input, String name) {
        return IntStream.range(0, input.fields().size())
                .filter(place -> input.fields().get(place).name().equalsIgnoreCase(name)
                        && !input.places().contains(place))
                .findFirst()
                .orElse(-1);
    }

    /** The kind that says more wins. */
    private static Field common(Field one, Field other) {
        return new Field(one.name(), Collections.max(List.of(one.kind(), other.kind())), Notation.DEFAULT);
    }

    private void noteUnpaired(Input input, Rules rules) {
        List<String> names = IntStream.range(0, input.fields().size())
                .filter(place -> !input.places().contains(place))
                .mapToObj(place -> input.fields().get(place).name())
                .filter(name -> !Rules.includes(rules.ignored(), subject.name(), name))
                .toList();
        if (!names.isEmpty()) {
            // In a file that lacks its header, the names are a row's values.
            problems.add("Columns only in " + input.side().name() + ": "
                    + (rules.masked().isEmpty() ? String.join(", ", names) : names.size() + " (names masked)") + ".");
        }
    }

    /** A table has values but no spelling. */
    boolean isByValue() {
        return inputs.stream().anyMatch(input -> input.side() instanceof TableSide);
    }

    /** A file cannot tell empty text from NULL. */
    boolean hasEmptyText() {
        return inputs.stream().allMatch(input -> input.side() instanceof TableSide);
    }
}
