package io.powerlift.reports.diff;

import io.powerlift.runtime.value.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xmlunit.diff.Comparison;

/** Finds the differences between two lists of parts. */
final class Comparer {
    private final List<Found> found = new ArrayList<>();

    /** A change, before its effect is known, with the objects of either side in which it lies. */
    record Found(
            Change change,
            @Nullable Object before,
            @Nullable Object after) {}

    private Comparer() {}

    static List<Found> compare(List<Change.Name> path, List<Part> before, List<Part> after) {
        Comparer comparer = new Comparer();
        comparer.compareAll(path, before, after);
        return comparer.found;
    }

    private void compareAll(List<Change.Name> path, List<Part> before, List<Part> after) {
        Map<String, List<Part>> olds = byKey(before);
        Map<String, List<Part>> news = byKey(after);
        Set<String> keys = new TreeSet<>(olds.keySet());
        keys.addAll(news.keySet());
        for (String key : keys) {
            compareNamesakes(path, olds.getOrDefault(key, List.of()), news.getOrDefault(key, List.of()));
        }
    }

    /** Several files can define one name. A definition that both sides hold is no change, and the rest pair off in order. */
    private void compareNamesakes(List<Change.Name> path, List<Part> olds, List<Part> news) {
        boolean several = olds.size() > 1 || news.size() > 1;
        List<Part> before = several ? unmatched(olds, news) : olds;
        List<Part> after = several ? unmatched(news, olds) : news;
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            if (i >= after.size()) {
                found.add(new Found(
                        whole(Change.Type.REMOVED, path, before.get(i)),
                        before.get(i).subject(),
                        null));
            } else if (i >= before.size()) {
                found.add(new Found(
                        whole(Change.Type.ADDED, path, after.get(i)),
                        null,
                        after.get(i).subject()));
            } else {
                comparePair(extended(path, after.get(i)), before.get(i), after.get(i));
            }
        }
    }

    private static List<Part> unmatched(List<Part> parts, List<Part> others) {
        List<Part> distinctOthers = distinct(others);
        return distinct(parts).stream()
                .filter(part -> !holds(distinctOthers, part))
                .toList();
    }

    private static List<Part> distinct(List<Part> parts) {
        List<Part> distinct = new ArrayList<>();
        for (Part part : parts) {
            if (!holds(distinct, part)) {
                distinct.add(part);
            }
        }
        return distinct;
    }

    private static boolean holds(List<Part> parts, Part part) {
        return parts.stream()
                .anyMatch(other ->
                        compare(List.of(), List.of(other), List.of(part)).isEmpty());
    }

    private void comparePair(List<Change.Name> path, Part before, Part after) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(after.properties().keySet());
        names.addAll(before.properties().keySet());
        for (String name : names) {
            for (Change change : compareValues(
                    path,
                    name,
                    before.properties().get(name),
                    after.properties().get(name))) {
                found.add(new Found(change, before.subject(), after.subject()));
            }
        }
        compareAll(path, before.parts(), after.parts());
    }

    private static List<Change> compareValues(
            List<Change.Name> path, String name, Part.@Nullable Value before, Part.@Nullable Value after) {
        PropertySyntax syntax = Objects.requireNonNullElse(after, before).syntax();
        String old = before == null ? null : before.text();
        String now = after == null ? null : after.text();
        boolean cleared = (old == null) != (now == null)
                && (Objects.equals(old, "") || Objects.equals(now, ""))
                && syntax != PropertySyntax.ORDER;
        if (!cleared && syntax.same(Objects.requireNonNullElse(old, ""), Objects.requireNonNullElse(now, ""))) {
            return List.of();
        }
        Optional<List<Comparison>> inside = syntax == PropertySyntax.XML && old != null && now != null
                ? XmlDocuments.differences(old, now)
                : Optional.empty();
        return inside.map(all -> all.stream()
                        .map(difference -> changed(path, name, difference))
                        .toList())
                .orElseGet(() -> List.of(changed(path, name, old, now)));
    }

    private static Change changed(List<Change.Name> path, String document, Comparison difference) {
        Comparison.Detail before = difference.getControlDetails();
        Comparison.Detail after = difference.getTestDetails();
        String place = Objects.requireNonNullElse(after.getXPath(), before.getXPath());
        return changed(
                path,
                document + " at " + place + " (" + difference.getType().getDescription() + ")",
                before.getValue(),
                after.getValue());
    }

    private static Change changed(
            List<Change.Name> path, String property, @Nullable Object before, @Nullable Object after) {
        boolean holdsValue = property.endsWith("value") || (before + " " + after).contains("'");
        String names = holdsValue ? path.get(path.size() - 1).name() + " " + property : property;
        return new Change(Change.Type.CHANGED, path, property, masked(names, before), masked(names, after), List.of());
    }

    /** A new or removed port is shown with its expression, and a link between tasks with its condition. */
    private static Change whole(Change.Type type, List<Change.Name> path, Part part) {
        Part.Value logic =
                part.properties().getOrDefault("expression", part.properties().get("condition"));
        String text = logic == null ? null : masked(part.name().name(), logic.text());
        return new Change(
                type,
                extended(path, part),
                "",
                type == Change.Type.REMOVED ? text : null,
                type == Change.Type.ADDED ? text : null,
                List.of());
    }

    private static @Nullable String masked(String name, @Nullable Object value) {
        return value == null ? null : Secrets.masked(Secrets.masked(name, value.toString()));
    }

    private static List<Change.Name> extended(List<Change.Name> path, Part part) {
        return Stream.concat(path.stream(), Stream.of(part.name())).toList();
    }

    private static Map<String, List<Part>> byKey(List<Part> parts) {
        return parts.stream().collect(Collectors.groupingBy(Part::key));
    }
}
