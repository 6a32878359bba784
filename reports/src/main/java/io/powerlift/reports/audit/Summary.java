package io.powerlift.reports.audit;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Severity;
import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.analyzer.validation.Validation;
import io.powerlift.model.ExportFile;
import io.powerlift.model.Folder;
import io.powerlift.model.Repository;
import io.powerlift.model.Table;
import io.powerlift.reports.complexity.MappingSurvey;
import io.powerlift.reports.complexity.Risk;
import io.powerlift.reports.complexity.Tier;
import io.powerlift.reports.cutover.Waves;
import io.powerlift.reports.estate.Estate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The totals of the overview.
 *
 * @param mappings by verdict, as are the sessions and workflows
 * @param reasons why objects are not ready, the most frequent first
 * @param waves the jobs in each
 * @param unused the mappings that no enabled workflow runs
 */
public record Summary(
        List<Count> inventory,
        List<Count> mappings,
        List<Count> sessions,
        List<Count> workflows,
        List<Reason> reasons,
        List<Count> tiers,
        List<Count> risks,
        List<Count> transformations,
        List<Count> functions,
        List<Count> databases,
        List<Count> severities,
        List<Count> codes,
        List<Count> waves,
        int unused) {

    public record Count(String key, String label, int count) {}

    /** @param example the message that occurs most often */
    public record Reason(Code code, int findings, String example) {}

    static Summary of(
            Estate estate,
            Validation validation,
            List<MappingAudit> mappings,
            List<Finding> findings,
            List<Waves.Move> waves) {
        Map<Code, Integer> codes = tally(findings.stream().map(Finding::code));
        return new Summary(
                inventory(estate, validation),
                verdicts(validation.mappings()),
                verdicts(validation.sessions()),
                verdicts(validation.workflows()),
                codes.entrySet().stream()
                        .filter(code -> code.getKey().verdict() != Verdict.READY)
                        .map(code -> new Reason(code.getKey(), code.getValue(), example(code.getKey(), findings)))
                        .sorted(Comparator.comparingInt(reason -> -reason.findings()))
                        .toList(),
                each(Tier.values(), mappings.stream().map(it -> it.complexity().tier()), Summary::phrase),
                each(
                        Risk.values(),
                        mappings.stream().flatMap(it -> it.risks().stream()).map(MappingSurvey.Exposure::risk),
                        Risk::label),
                totals(mappings, MappingAudit::transformations),
                totals(mappings, MappingAudit::functions),
                totals(mappings, MappingAudit::databases),
                each(Severity.values(), findings.stream().map(Finding::severity), Summary::phrase),
                codes.entrySet().stream()
                        .map(code ->
                                new Count(word(code.getKey()), code.getKey().name(), code.getValue()))
                        .toList(),
                tally(waves.stream().map(Waves.Move::wave)).entrySet().stream()
                        .map(wave -> new Count("wave-" + wave.getKey(), "Wave " + wave.getKey(), wave.getValue()))
                        .toList(),
                (int) mappings.stream().filter(it -> !it.usage().isUsed()).count());
    }

    /** A constant such as NEEDS_INPUT as "Needs input". */
    public static String phrase(Enum<?> constant) {
        return constant.name().charAt(0) + word(constant).substring(1).replace('-', ' ');
    }

    private static String example(Code code, List<Finding> findings) {
        Map<String, Integer> messages = tally(
                findings.stream().filter(finding -> finding.code() == code).map(Finding::message));
        return Collections.max(messages.entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<Count> inventory(Estate estate, Validation validation) {
        Repository repository = estate.repository();
        List<Folder> folders = repository.folders();
        return List.of(
                counted(
                        "Export",
                        repository.files().stream()
                                .filter(file -> file.status() == ExportFile.Status.READ)
                                .count()),
                counted(
                        "Folder",
                        folders.stream()
                                .map(folder -> folder.repository() + "/" + folder.name())
                                .distinct()
                                .count()),
                counted("Mapping", estate.mappings().size()),
                counted("Mapplet", repository.mapplets().size()),
                counted("Session", validation.sessions().size()),
                counted("Workflow", estate.workflows().size()),
                counted("Worklet", estate.graphs().size() - estate.workflows().size()),
                counted("Source", tables(folders, Folder.Kind.SOURCE)),
                counted("Target", tables(folders, Folder.Kind.TARGET)));
    }

    private static long tables(List<Folder> folders, Folder.Kind kind) {
        return folders.stream()
                .flatMap(folder -> folder.members(kind).stream())
                .filter(Table.class::isInstance)
                .count();
    }

    private static Count counted(String noun, long count) {
        return new Count(noun.toLowerCase(Locale.ROOT) + "s", noun + (count == 1 ? "" : "s"), (int) count);
    }

    private static List<Count> verdicts(List<Validation.Judgement> judgements) {
        return each(Verdict.values(), judgements.stream().map(Validation.Judgement::verdict), Summary::phrase);
    }

    private static <E extends Enum<E>> List<Count> each(E[] constants, Stream<E> found, Function<E, String> label) {
        Map<E, Integer> tally = tally(found);
        return Stream.of(constants)
                .map(constant -> new Count(word(constant), label.apply(constant), tally.getOrDefault(constant, 0)))
                .toList();
    }

    private static <T extends Comparable<T>> Map<T, Integer> tally(Stream<T> found) {
        return found.collect(Collectors.toMap(it -> it, it -> 1, Integer::sum, TreeMap::new));
    }

    private static List<Count> totals(List<MappingAudit> mappings, Function<MappingAudit, Map<String, Integer>> part) {
        Map<String, Integer> totals = new TreeMap<>();
        mappings.forEach(it -> part.apply(it).forEach((name, count) -> totals.merge(name, count, Integer::sum)));
        return totals.entrySet().stream()
                .map(total -> new Count(total.getKey(), total.getKey(), total.getValue()))
                .sorted(Comparator.comparingInt(total -> -total.count()))
                .toList();
    }
}
