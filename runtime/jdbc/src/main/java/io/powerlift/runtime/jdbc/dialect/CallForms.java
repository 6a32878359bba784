package io.powerlift.runtime.jdbc.dialect;

import io.powerlift.runtime.jdbc.sql.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.AnalyticType;
import net.sf.jsqlparser.expression.CastExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.ExtractExpression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.TimeKeyExpression;
import net.sf.jsqlparser.expression.TranscodingFunction;
import net.sf.jsqlparser.expression.TrimFunction;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.Select;

/** Takes apart each way of writing a call: plain, over a window, or with keywords as CAST and EXTRACT have. */
final class CallForms {
    private static final Set<String> AGGREGATES = Set.of("COUNT", "SUM", "AVG", "MIN", "MAX");

    private final Crossing crossing;
    private final Scope scope;
    private final Expressions expressions;
    private final Conversions convert;
    private final Calls calls;

    CallForms(Crossing crossing, Scope scope, Expressions expressions) {
        this.crossing = crossing;
        this.scope = scope;
        this.expressions = expressions;
        convert = new Conversions(crossing);
        calls = new Calls(crossing, convert);
    }

    Optional<Term> translate(Expression node) {
        Term term = null;
        if (node instanceof Function function) {
            term = function(function);
        } else if (node instanceof AnalyticExpression analytic) {
            term = window(analytic);
        } else if (node instanceof CastExpression cast && cast.isImplicitCast()) {
            term = convert.moment(expressions.of(cast.getLeftExpression()));
        } else if (node instanceof CastExpression cast && cast.toString().matches("(?is)CAST.*")) {
            term = convert.cast(
                    expressions.of(cast.getLeftExpression()),
                    cast.getColDataType().toString());
        } else if (node instanceof TranscodingFunction cast
                && cast.getColDataType() != null
                && cast.getTranscodingName() == null
                && cast.toString().matches("(?is)CONVERT.*")) {
            crossing.rewrites("CONVERT");
            term = convert.cast(
                    expressions.of(cast.getExpression()), cast.getColDataType().toString());
        } else if (node instanceof TrimFunction trim
                && trim.getTrimSpecification() == null
                && trim.getFromExpression() == null) {
            term = calls.translate("TRIM", "", List.of(expressions.of(trim.getExpression())), "");
        } else if (node instanceof ExtractExpression extract) {
            Term date = expressions.of(extract.getExpression());
            term = crossing.translates()
                    ? calls.translate("DATEPART", "", List.of(new Term(extract.getName(), Kind.OTHER), date), "")
                    : new Term(extract.toString(), Kind.WHOLE);
        } else if (node instanceof TimeKeyExpression clock) {
            term = calls.translate(
                    Crossing.upper(clock.getStringValue())
                            .replaceAll("\\s+", "_")
                            .replace("()", ""),
                    "",
                    List.of(),
                    "");
        } else if (node instanceof AllColumns all && all.toString().equals("*")) {
            term = new Term("*", Kind.OTHER);
        }
        return Optional.ofNullable(term);
    }

    private Term function(Function function) {
        String name = Crossing.upper(function.getName());
        String quantifier = function.isDistinct() || function.isUnique() ? "DISTINCT " : "";
        String plain = function.getName() + "(" + Objects.toString(function.getParameters(), "") + ")";
        if (!function.toString()
                .replaceFirst("^([^(]*\\()(DISTINCT|UNIQUE|ALL) ", "$1")
                .equals(plain)) {
            throw new Refusal("this form of " + name, function);
        }
        scope.aggregates |= AGGREGATES.contains(name);
        return calls.translate(name, quantifier, expressions.all(function.getParameters()), "");
    }

    private Term window(AnalyticExpression call) {
        if (call.getType() != AnalyticType.OVER
                || call.getKeep() != null
                || call.getFilterExpression() != null
                || call.getWindowName() != null
                || call.getNullHandling() != null
                || call.isIgnoreNullsOutside()
                || call.getFuncOrderBy() != null) {
            throw new Refusal("this form of " + Crossing.upper(call.getName()), call);
        }
        scope.hasWindow = true;
        List<Term> arguments = call.isAllColumns() && call.getExpression() == null
                ? List.of(new Term("*", Kind.OTHER))
                : expressions.all(Stream.of(call.getExpression(), call.getOffset(), call.getDefaultValue())
                        .filter(Objects::nonNull)
                        .toList());
        List<String> clauses = new ArrayList<>();
        ExpressionList<?> partition = call.getPartitionExpressionList();
        if (partition != null && !partition.isEmpty()) {
            clauses.add("PARTITION BY " + Term.join(", ", expressions.all(partition)));
        }
        if (call.getOrderByElements() != null && !call.getOrderByElements().isEmpty()) {
            call.getOrderByElements()
                    .forEach(element -> expressions.order(element, expressions.of(element.getExpression())));
            clauses.add(Select.orderByToString(call.getOrderByElements()).strip());
        }
        if (call.getWindowElement() != null) {
            clauses.add(call.getWindowElement().toString());
        }
        return calls.translate(
                Crossing.upper(call.getName()),
                call.isDistinct() ? "DISTINCT " : "",
                arguments,
                " OVER (" + String.join(" ", clauses) + ")");
    }
}
