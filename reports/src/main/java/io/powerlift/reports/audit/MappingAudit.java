package io.powerlift.reports.audit;

import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.analyzer.plan.SerialLimit;
import io.powerlift.reports.complexity.Complexity;
import io.powerlift.reports.complexity.MappingSurvey;
import io.powerlift.reports.estate.Ref;
import java.util.List;
import java.util.Map;

/**
 * What is known of one mapping, with its mapplets.
 *
 * @param reads the tables and files, as its sessions name them if it has any
 */
public record MappingAudit(
        Ref ref,
        String file,
        String description,
        Verdict verdict,
        Complexity complexity,
        List<MappingSurvey.Exposure> risks,
        List<SerialLimit> serialLimits,
        Map<String, Integer> transformations,
        Map<String, Integer> functions,
        Map<String, Integer> databases,
        List<String> reads,
        List<String> writes,
        Usage usage,
        List<Ref> workflows,
        List<SourceToTarget> columns) {

    /** The number of its transformations. */
    public int size() {
        return transformations.values().stream().mapToInt(Integer::intValue).sum();
    }
}
