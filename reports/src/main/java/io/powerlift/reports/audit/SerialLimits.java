package io.powerlift.reports.audit;

import io.powerlift.analyzer.diagnostic.Planned;
import io.powerlift.analyzer.plan.SerialLimit;
import io.powerlift.analyzer.program.PlannedSession;
import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.model.Mapping;
import io.powerlift.reports.estate.Entry;
import io.powerlift.reports.estate.SessionRun;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds what keeps a mapping from being spread over a cluster. A session may add to it, or take from it. */
final class SerialLimits {
    private SerialLimits() {}

    /** Those of all its sessions, or of the mapping alone if none of them can be planned. */
    static List<SerialLimit> of(Entry<Mapping> mapping, List<SessionRun> runs, ProgramPlanner planner) {
        List<PlannedSession> plans = runs.stream()
                .map(SessionRun::session)
                .distinct()
                .flatMap(session -> planned(() -> planner.session(session)))
                .toList();
        return (plans.isEmpty() ? planned(() -> planner.mapping(mapping.found())) : plans.stream())
                .flatMap(session -> SerialLimit.of(session.plan().mapping()).stream())
                .distinct()
                .toList();
    }

    private static Stream<PlannedSession> planned(Supplier<Planned<PlannedSession>> planning) {
        try {
            return planning.get().plan().stream();
        } catch (RuntimeException | StackOverflowError alreadyAFinding) {
            return Stream.of();
        }
    }
}
