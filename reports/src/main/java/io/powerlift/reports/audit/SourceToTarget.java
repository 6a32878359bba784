package io.powerlift.reports.audit;

import io.powerlift.analyzer.lineage.Input;
import io.powerlift.analyzer.lineage.MappingLineage;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Rule;
import io.powerlift.analyzer.lineage.Target;
import io.powerlift.analyzer.lineage.TargetColumn;
import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.runtime.value.Secrets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row of a mapping's source-to-target table. Where its sessions differ, it holds what any of them gives.
 *
 * @param column {@value #ROWS} in the row that says which rows reach the target
 * @param logic the expressions on the way, from the target backwards
 * @param influences the columns that filter, join, group, sort or look up
 * @param note its origins that are no columns, and what could not be followed
 */
public record SourceToTarget(
        String target, String column, List<String> sources, String logic, List<String> influences, String note) {
    private static final String ROWS = "*";

    /** Hundreds of columns can share one long chain of expressions, which the page's logic shows once and in full. */
    private static final int LONGEST_LOGIC = 4_000;

    static List<SourceToTarget> of(List<MappingLineage> variants) {
        List<SourceToTarget> rows = new ArrayList<>();
        grouped(variants.stream().flatMap(variant -> variant.targets().stream()), Target::instance)
                .forEach((name, targets) -> {
                    List<String> deciding = names(all(targets, Target::rowInputs));
                    String note = notes(all(targets, Target::notes));
                    if (!deciding.isEmpty() || !note.isEmpty()) {
                        rows.add(new SourceToTarget(name, ROWS, List.of(), "", deciding, note));
                    }
                    grouped(
                                    all(targets, Target::columns),
                                    column -> column.port().port())
                            .forEach((column, ways) -> rows.add(row(name, column, ways)));
                });
        return rows;
    }

    private static SourceToTarget row(String target, String column, List<TargetColumn> ways) {
        return new SourceToTarget(
                target,
                column,
                names(all(ways, TargetColumn::inputs).filter(it -> it.relation().isDirect())),
                logic(all(ways, TargetColumn::rules).toList()),
                names(all(ways, TargetColumn::inputs)
                        .filter(it -> !it.relation().isDirect())),
                ways.get(0).linked() ? notes(all(ways, TargetColumn::notes)) : "Not linked");
    }

    private static String logic(List<Rule> rules) {
        List<String> lines = new ArrayList<>();
        int length = 0;
        for (Rule rule : rules) {
            if (length > LONGEST_LOGIC) {
                lines.add("… and " + (rules.size() - lines.size()) + " more");
                break;
            }
            lines.add(
                    rule.port() + " = " + ExpressionPasswords.masked(rule.port().port(), rule.expression()));
            length += rule.expression().length();
        }
        return String.join("\n", lines);
    }

    private static List<String> names(Stream<Input> inputs) {
        return inputs.map(input -> input.column().toString())
                .distinct()
                .map(Secrets::masked)
                .toList();
    }

    /** A constant's value is left to the logic, where its port's name tells whether it is a password. */
    private static String notes(Stream<Note> notes) {
        return notes.map(note -> note.kind() == Note.Kind.CONSTANT
                        ? "Constant"
                        : Summary.phrase(note.kind()) + ": " + Secrets.masked(note.text()))
                .distinct()
                .collect(Collectors.joining("; "));
    }

    private static <T, P> Stream<P> all(List<T> wholes, Function<T, List<P>> parts) {
        return wholes.stream().flatMap(whole -> parts.apply(whole).stream()).distinct();
    }

    private static <T> Map<String, List<T>> grouped(Stream<T> items, Function<T, String> name) {
        return items.collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    }
}
