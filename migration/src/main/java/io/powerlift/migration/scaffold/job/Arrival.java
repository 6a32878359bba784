package io.powerlift.migration.scaffold.job;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.migration.scaffold.solve.Term;
import java.util.List;
import java.util.Map;

/** A row that has come to the input of an operator. */
record Arrival(Way way, Map<Slot, Term> columns, List<Term> key) {
    Term column(Slot slot) {
        return columns.getOrDefault(slot, Term.UNKNOWN);
    }
}
