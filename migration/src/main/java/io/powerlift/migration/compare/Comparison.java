package io.powerlift.migration.compare;

import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.workflow.options.ExitException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reconciles in two sorted passes: identical rows cancel out, and a {@link RowMatcher} pairs the rest. */
public final class Comparison {
    private final Rules rules;
    private final long memory;

    /** Past this many bytes, rows go to temporary files. */
    public Comparison(Rules rules, long memory) {
        this.rules = rules;
        this.memory = memory;
    }

    /** Fails if a side cannot be read. */
    public Result one(Subject subject) {
        try {
            Pair pair = Pair.of(subject, rules);
            rules.requireKnown(List.of(pair));
            return compare(pair);
        } catch (ExitException failure) {
            throw failure;
        } catch (SessionFailure failure) {
            throw ExitException.failure(rules.describe(failure));
        }
    }

    /** A target that cannot be read is a finding, and the others are still compared. */
    public List<Result> all(List<Subject> subjects) {
        List<Pair> pairs = subjects.stream().map(this::lineUp).toList();
        rules.requireKnown(pairs);
        List<Result> results = new ArrayList<>();
        for (Pair pair : pairs) {
            try {
                results.add(compare(pair));
            } catch (SessionFailure failure) {
                results.add(Result.notCompared(pair.subject().name(), List.of(rules.describe(failure))));
            }
        }
        return results;
    }

    private Pair lineUp(Subject subject) {
        try {
            Pair pair = Pair.of(subject, rules);
            Side expected = pair.inputs().get(0).side();
            return expected.isSameAs(pair.inputs().get(1).side())
                    ? Pair.failed(subject, "Both sides are " + expected.name() + ", which proves nothing.")
                    : pair;
        } catch (SessionFailure failure) {
            return Pair.failed(subject, rules.describe(failure));
        }
    }

    private Result compare(Pair pair) {
        if (pair.columns().isEmpty() && !pair.problems().isEmpty()) {
            return Result.notCompared(pair.subject().name(), pair.problems());
        }
        Tally tally = new Tally(pair.columns(), rules.examples());
        List<String> problems = new ArrayList<>(pair.problems());
        List<Result.Read> sides;
        try (Workspace workspace = new Workspace(memory, 1, () -> Path.of(System.getProperty("java.io.tmpdir")));
                RowMatcher matcher = new RowMatcher(pair.columns(), tally, workspace)) {
            try (SortedRecords expected = new SortedRecords(workspace);
                    SortedRecords actual = new SortedRecords(workspace)) {
                List<Loader> loaders = List.of(
                        new Loader(pair, pair.inputs().get(0), rules, expected),
                        new Loader(pair, pair.inputs().get(1), rules, actual));
                sides = loaders.parallelStream().map(Loader::load).toList();
                loaders.forEach(loader -> problems.addAll(loader.problems()));
                cancelIdentical(expected, actual, tally, matcher);
            }
            matcher.match();
        }
        Result.Rows rows = tally.rows();
        boolean same = problems.isEmpty()
                && rows.changed() + rows.missing() + rows.extra() == 0
                && sides.stream().allMatch(side -> side.unreadable() == 0);
        return new Result(
                pair.subject().name(),
                same ? Result.Verdict.SAME : Result.Verdict.DIFFERENT,
                sides,
                rows,
                tally.columns(),
                pair.ignored(),
                problems,
                tally.examples());
    }

    private static void cancelIdentical(SortedRecords expected, SortedRecords actual, Tally tally, RowMatcher matcher) {
        while (!expected.hasEnded() || !actual.hasEnded()) {
            int order = expected.compareKey(actual);
            if (order == 0) {
                tally.identical();
            } else {
                matcher.add((order < 0 ? expected : actual).record(), order < 0);
            }
            if (order <= 0) {
                expected.advance();
            }
            if (order >= 0) {
                actual.advance();
            }
        }
    }
}
