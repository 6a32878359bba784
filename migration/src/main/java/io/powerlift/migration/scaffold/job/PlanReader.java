package io.powerlift.migration.scaffold.job;

import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.migration.scaffold.solve.Wishes;
import io.powerlift.migration.scaffold.sql.Relation;
import io.powerlift.migration.scaffold.sql.Relation.Computed;
import io.powerlift.runtime.flow.JoinOptions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Follows one row through a mapping's operators, and wishes that it gets to each target without an error. */
final class PlanReader {
    private final Wishes wishes;
    private final MappingPlan plan;
    private final Endpoints endpoints;
    private final ValueTerms terms;
    private final StageReader stages;

    /** Whether a Sorter has come, on which sorted input may rely. */
    private boolean sorted;

    PlanReader(Wishes wishes, MappingPlan plan, Endpoints endpoints, Variables variables, Term today) {
        this.wishes = wishes;
        this.plan = plan;
        this.endpoints = endpoints;
        terms = new ValueTerms(wishes, variables, today);
        stages = new StageReader(wishes, plan, endpoints, terms);
    }

    void read() {
        plan.loadGroups().stream().flatMap(List::stream).forEach(this::operator);
    }

    private void operator(Operator operator) {
        Arrival unknown = new Arrival(new Way(Term.UNKNOWN, Term.TRUE, true), Map.of(), List.of());
        List<Arrival> inputs = operator.inputs().stream()
                .map(outlet -> stages.arrival(outlet).orElse(unknown))
                .toList();
        inputs.forEach(input -> input.columns().forEach(terms::set));
        sorted |= operator.kind() == Operator.Kind.SORT;
        if (!sorted
                && (operator.kind() == Operator.Kind.AGGREGATE_SORTED
                        || (operator.options() instanceof JoinOptions join && join.sorted()))) {
            inputs.forEach(input -> endpoints.orderBy(input.key()));
        }
        Way way = switch (operator.kind()) {
            case SOURCE -> source(operator);
            case UNION -> union(operator.rows().get(0), inputs);
            case JOIN -> join((JoinOptions) Objects.requireNonNull(operator.options()), inputs.get(0), inputs.get(1));
            case TARGET -> target(operator, inputs.get(0));
            default -> inputs.stream().findFirst().orElse(unknown).way();
        };
        for (RowShape row : operator.rows()) {
            if (row.kind() instanceof RowShape.Grouped grouped) {
                row.columns().stream()
                        .filter(grouped.folds()::containsKey)
                        .forEach(slot -> terms.set(
                                slot,
                                terms.of(Objects.requireNonNull(grouped.folds().get(slot)))));
            }
        }
        if (operator.stage() != null) {
            stages.read(operator.stage(), way);
        }
    }

    private Way source(Operator source) {
        Relation rows = endpoints.scan(source.name());
        stages.used(source.rows().get(0))
                .forEach(slot -> terms.set(slot, stages.fitted(rows.assume(slot.name()), slot)));
        wishes.source(rows.rows());
        return new Way(rows.rows(), Term.TRUE, true);
    }

    private Way union(RowShape row, List<Arrival> inputs) {
        for (Slot slot : row.columns()) {
            Term term = Term.UNKNOWN;
            for (int i = inputs.size() - 1; i >= 0; i--) {
                term = i == inputs.size() - 1
                        ? inputs.get(i).column(slot)
                        : new Term.Choice(
                                inputs.get(i).way().conditions(), inputs.get(i).column(slot), term);
            }
            terms.set(slot, term);
        }
        List<Way> ways = inputs.stream().map(Arrival::way).toList();
        return new Way(
                Condition.any(ways.stream().map(Way::conditions).toList()),
                Condition.any(ways.stream().map(Way::filters).toList()),
                true);
    }

    private Way join(JoinOptions options, Arrival master, Arrival detail) {
        Term keys = Condition.all(IntStream.range(
                        0, Math.min(master.key().size(), detail.key().size()))
                .mapToObj(i -> Condition.equal(master.key().get(i), detail.key().get(i)))
                .toList());
        Term both = Condition.all(master.way().conditions(), detail.way().conditions(), keys);
        if (options.type() == JoinOptions.Type.NORMAL) {
            return new Way(
                    both, Condition.all(master.way().filters(), detail.way().filters()), true);
        }
        wishes.match(both);
        Arrival kept = options.type() == JoinOptions.Type.DETAIL_OUTER ? master : detail;
        Arrival other = options.type() == JoinOptions.Type.DETAIL_OUTER ? detail : master;
        Term found = Condition.all(other.way().conditions(), keys);
        other.columns().forEach((slot, term) -> terms.set(slot, new Term.Choice(found, term, Term.NULL)));
        return kept.way();
    }

    private Way target(Operator target, Arrival input) {
        List<Slot> columns = target.inputs().get(0).row().columns();
        List<Term> values = columns.stream()
                .map(slot -> stages.fitted(input.column(slot), slot))
                .toList();
        wishes.goal(
                target.name() + " in " + endpoints.sessionName(), input.way().conditions());
        endpoints.write(
                target.name(),
                new Computed(
                        input.way().conditions(),
                        columns.stream().map(Slot::name).toList(),
                        values),
                input.way().inserts());
        return input.way();
    }
}
