package io.powerlift.migration.scaffold.job;

import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.plan.Branch;
import io.powerlift.analyzer.plan.Callee;
import io.powerlift.analyzer.plan.Collect;
import io.powerlift.analyzer.plan.LookupPlan;
import io.powerlift.analyzer.plan.Maintain;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.plan.Outlet;
import io.powerlift.analyzer.plan.Repeat;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.plan.ServiceCall;
import io.powerlift.analyzer.plan.StagePlan;
import io.powerlift.analyzer.plan.Step;
import io.powerlift.analyzer.value.Calculation;
import io.powerlift.analyzer.value.Choice;
import io.powerlift.analyzer.value.Raise;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Domain;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.migration.scaffold.solve.Wishes;
import io.powerlift.migration.scaffold.sql.Relation;
import io.powerlift.migration.scaffold.sql.Relation.Computed;
import io.powerlift.model.expression.Operator;
import io.powerlift.runtime.row.RowType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows one row through the steps of a mapping's stages, and notes how it arrives at their outlets. */
final class StageReader {
    private final Wishes wishes;
    private final MappingPlan plan;
    private final Endpoints endpoints;
    private final ValueTerms terms;
    private final IdentityHashMap<Outlet, Arrival> arrivals = new IdentityHashMap<>();

    StageReader(Wishes wishes, MappingPlan plan, Endpoints endpoints, ValueTerms terms) {
        this.wishes = wishes;
        this.plan = plan;
        this.endpoints = endpoints;
        this.terms = terms;
    }

    Optional<Arrival> arrival(Outlet outlet) {
        return Optional.ofNullable(arrivals.get(outlet));
    }

    void read(StagePlan stage, Way way) {
        terms.callWith((call, key) -> stage.callee(call.callee()) instanceof Callee.LookupCall lookup
                ? new Term.Choice(
                        search(lookup.lookup(), key),
                        endpoints.cache(call.instance()).assume(lookup.result().name()),
                        Term.NULL)
                : Term.UNKNOWN);
        branch(stage.root(), way);
    }

    private void branch(Branch branch, Way way) {
        for (Step step : branch.steps()) {
            for (Assignment assignment : step.assignments()) {
                if (plan.used().contains(assignment.slot())
                        || assignment.value().tree().anyMatch(part -> part.ordered() || part instanceof Raise)) {
                    assign(assignment, way);
                }
            }
            action(step.action(), way);
        }
    }

    private void assign(Assignment assignment, Way way) {
        Slot slot = assignment.slot();
        Optional<Choice> keeping = assignment
                .value()
                .tree()
                .filter(Choice.class::isInstance)
                .map(Choice.class::cast)
                .filter(choice ->
                        choice.otherwise().equals(slot) && choice.tree().noneMatch(Calculation.class::isInstance))
                .findFirst();
        Cell before = new Cell(slot.name(), Domain.TEXT);
        keeping.ifPresent(choice -> terms.set(slot, before));
        Term after = computed(assignment.value(), way);
        terms.set(slot, after);
        if (keeping.isPresent()) {
            wishes.carry(
                    before,
                    after,
                    Condition.all(
                            way.conditions(),
                            terms.of(keeping.get().branches().get(0).condition())));
        }
    }

    private void action(Action action, Way way) {
        if (action instanceof Action.Filter filter) {
            branch(filter.passed(), way.through(computed(filter.condition().value(), way)));
        } else if (action instanceof Action.Route route) {
            route(route, way);
        } else if (action instanceof Action.Flag flag) {
            flag(flag, way);
        } else if (action instanceof Action.Find find) {
            find(find, way);
        } else if (action instanceof Maintain dynamic) {
            maintain(dynamic, way);
        } else if (action instanceof ServiceCall call) {
            call(call, way);
        } else if (action instanceof Collect collect) {
            call(collect.call(), way);
        } else if (action instanceof Repeat repeat) {
            repeat.picks()
                    .forEach(pick -> terms.set(
                            pick.slot(),
                            pick.occurrences().stream().map(terms::of).toList().get(0)));
            terms.set(repeat.occurrence(), Term.TRUE);
            branch(repeat.each(), way);
        } else if (action instanceof Action.Send send) {
            RowShape row = send.outlet().row();
            Map<Slot, Term> columns = new LinkedHashMap<>();
            row.columns().forEach(slot -> columns.put(slot, terms.of(slot)));
            arrivals.put(
                    send.outlet(),
                    new Arrival(way, columns, row.key().stream().map(terms::of).toList()));
        } else {
            action.reads().forEach(value -> computed(value, way));
        }
    }

    private void route(Action.Route route, Way way) {
        List<Term> conditions = route.groups().stream()
                .map(group -> computed(group.condition().value(), way))
                .toList();
        IntStream.range(0, conditions.size())
                .forEach(i -> branch(route.groups().get(i).branch(), way.through(conditions.get(i))));
        branch(route.otherwise(), way.through(new Condition.Not(Condition.any(conditions))));
    }

    private void flag(Action.Flag flag, Way way) {
        Term type = computed(flag.rowType().value(), way);
        Way kept = way.through(
                Condition.compare(type, Operator.LESS, new Term.Literal(BigDecimal.valueOf(RowType.REJECT.ordinal()))));
        branch(flag.flagged(), new Way(kept.conditions(), kept.filters(), type.equals(Term.FALSE)));
    }

    private void maintain(Maintain dynamic, Way way) {
        Term found = search(
                dynamic.lookup(),
                dynamic.key().stream().map(value -> computed(value, way)).toList());
        terms.set(dynamic.newLookupRow(), new Term.Choice(found, new Term.Literal(BigDecimal.valueOf(2)), Term.TRUE));
        Stream.concat(dynamic.afterFind().stream(), dynamic.onInsert().stream())
                .forEach(assignment -> assign(assignment, way));
    }

    private void call(ServiceCall call, Way way) {
        List<Slot> arguments = call.arguments().columns();
        Computed result = endpoints.call(
                call.service(),
                new Computed(
                        Term.TRUE,
                        arguments.stream().map(Slot::name).toList(),
                        arguments.stream().map(terms::of).toList()));
        wishes.match(result.rows());
        call.result().columns().forEach(slot -> terms.set(slot, fitted(result.assume(slot.name()), slot)));
        if (call.eachResult() != null) {
            branch(call.eachResult(), way);
        }
    }

    private void find(Action.Find find, Way way) {
        Relation cache = endpoints.cache(find.lookup().name());
        Term found = search(
                find.lookup(),
                find.key().stream().map(value -> computed(value, way)).toList());
        Map<Slot, Term> defaults = new HashMap<>();
        find.onMiss().forEach(miss -> defaults.put(miss.slot(), terms.of(miss.value())));
        used(find.lookup().row())
                .forEach(slot -> terms.set(
                        slot,
                        new Term.Choice(found, cache.assume(slot.name()), defaults.getOrDefault(slot, Term.NULL))));
        if (find.eachMatch() != null) {
            branch(find.eachMatch(), way);
        }
    }

    /** Whether the lookup has a row for the key. */
    private Term search(LookupPlan lookup, List<Term> key) {
        Relation cache = endpoints.cache(lookup.name());
        used(lookup.row()).forEach(slot -> terms.set(slot, fitted(cache.assume(slot.name()), slot)));
        List<Term> own = lookup.row().key().stream().map(terms::of).toList();
        List<Term> conditions = new ArrayList<>(List.of(cache.rows()));
        for (int i = 0; i < key.size(); i++) {
            conditions.add(Condition.compare(
                    own.get(i), Operator.valueOf(lookup.options().terms().get(i).name()), key.get(i)));
        }
        endpoints.searchBy(lookup.name(), own);
        wishes.match(Condition.all(conditions));
        return Condition.all(conditions);
    }

    private Term computed(Value value, Way way) {
        Term term = terms.of(value);
        if (value.canAbort()) {
            wishes.guard(terms.avoids(value, true), way.filters());
        }
        if (value.tree().anyMatch(part -> part instanceof Raise raise && !raise.aborts())) {
            wishes.shape(terms.avoids(value, false));
        }
        return term;
    }

    Stream<Slot> used(RowShape row) {
        return row.columns().stream().filter(plan.used()::contains);
    }

    Term fitted(Term term, Slot slot) {
        if (term instanceof Cell) {
            wishes.shape(new Condition.Fits(term, Domain.of(slot.type().column(slot.name()))));
        }
        return term;
    }
}
