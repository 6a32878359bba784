package io.powerlift.migration.scaffold.job;

import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Term;

/**
 * How a row gets to a place.
 *
 * @param filters the part of the conditions that Filters and Routers set
 * @param inserts false once an Update Strategy may have changed the row's type
 */
record Way(Term conditions, Term filters, boolean inserts) {
    Way through(Term filter) {
        return new Way(Condition.all(conditions, filter), Condition.all(filters, filter), inserts);
    }
}
