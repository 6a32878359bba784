package io.powerlift.runtime.jdbc.dialect;

import io.powerlift.runtime.jdbc.sql.Refusal;
import io.powerlift.runtime.jdbc.sql.Vendor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import net.sf.jsqlparser.expression.AnyComparisonExpression;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.DateTimeLiteralExpression;
import net.sf.jsqlparser.expression.DateUnitExpression;
import net.sf.jsqlparser.expression.DoubleValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.IntervalExpression;
import net.sf.jsqlparser.expression.JdbcParameter;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.SignedExpression;
import net.sf.jsqlparser.expression.StringValue;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.ExistsExpression;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.Select;
import org.jspecify.annotations.Nullable;

/** Translates the expressions of one query block. It refuses every kind of node that it does not know. */
final class Expressions {

    private final Crossing crossing;
    private final Scope scope;
    private final Queries queries;
    private final Conversions convert;
    private final Calls calls;
    private final Operators operators;
    private final ColumnNames columns;

    Expressions(Crossing crossing, Scope scope, Queries queries) {
        this.crossing = crossing;
        this.scope = scope;
        this.queries = queries;
        convert = new Conversions(crossing);
        calls = new Calls(crossing, convert);
        operators = new Operators(crossing, convert);
        columns = new ColumnNames(crossing, scope, calls, queries.allowsRowId());
    }

    Term of(Expression node) {
        if (node instanceof Column column) {
            return columns.translate(column);
        } else if (node instanceof Select select) {
            List<Term> selected = queries.translate(select, scope);
            return new Term(
                    select.toString(), selected.size() == 1 ? selected.get(0).kind() : Kind.OTHER);
        } else if (node instanceof LikeExpression like) {
            return like(like);
        } else if (node instanceof BinaryExpression binary) {
            return binary(binary);
        } else if (node instanceof ExpressionList<?> list) {
            List<Term> items = all(list);
            return new Term(
                    "(" + Term.join(", ", items) + ")",
                    items.size() == 1 ? items.get(0).kind() : Kind.OTHER);
        } else if (node instanceof SignedExpression signed && signed.getSign() != '~') {
            Term operand = convert.number(of(signed.getExpression()));
            return new Term(signed.getSign() + (operand.sql().startsWith("-") ? " " : "") + operand, operand.kind());
        } else if (node instanceof CaseExpression choice) {
            return choice(choice);
        }
        return constant(node)
                .or(() -> predicate(node).map(sql -> new Term(sql, Kind.OTHER)))
                .or(() -> new CallForms(crossing, scope, this).translate(node))
                .orElseThrow(() -> new Refusal("this expression", node));
    }

    /** For a clause that a statement may lack. */
    @Nullable
    Expression optional(@Nullable Expression node) {
        return node == null ? null : of(node).node();
    }

    List<Term> all(@Nullable List<? extends Expression> nodes) {
        return nodes == null ? List.of() : nodes.stream().map(this::of).toList();
    }

    /** A value that is stored in a column. */
    Term stored(Kind column, Expression node) {
        Term value = of(node);
        return column == Kind.TEXT
                        && (value.kind().hasFraction() || value.kind().isDate())
                        && crossing.translates()
                ? convert.text(value)
                : convert.toward(column, value);
    }

    /** SQL Server sorts NULL first, and the others last. */
    void order(OrderByElement element, Term key) {
        element.setExpression(key.node());
        if (element.getNullOrdering() == null && (crossing.isToH2() || crossing.from() == Vendor.SQL_SERVER)) {
            boolean first = element.isAsc() == (crossing.from() == Vendor.SQL_SERVER);
            element.setNullOrdering(
                    first ? OrderByElement.NullOrdering.NULLS_FIRST : OrderByElement.NullOrdering.NULLS_LAST);
        }
    }

    /** Walks down the left operands without recursion, since a chain of ORs may be thousands long. */
    private Term binary(BinaryExpression last) {
        Deque<BinaryExpression> chain = new ArrayDeque<>();
        Expression first = last;
        while (first instanceof BinaryExpression link && !(link instanceof LikeExpression)) {
            chain.push(link);
            first = link.getLeftExpression();
        }
        Term result = of(first);
        for (BinaryExpression link : chain) {
            result = operators.translate(
                    result, Crossing.upper(link.getStringExpression()), of(link.getRightExpression()));
        }
        return result;
    }

    private Optional<Term> constant(Expression node) {
        Term term = null;
        if (node instanceof NullValue) {
            term = Term.NULL;
        } else if (node instanceof LongValue) {
            term = new Term(node.toString(), node.toString().length() <= 18 ? Kind.WHOLE : Kind.NUMBER);
        } else if (node instanceof DoubleValue) {
            term = new Term(node.toString(), Kind.NUMBER);
        } else if (node instanceof DateUnitExpression) {
            // The parser takes a column named YEAR or DAY for the unit.
            String word = node.toString();
            term = new Term(
                    word,
                    scope.find("", word)
                            .flatMap(source -> source.column(word))
                            .map(Term::kind)
                            .orElse(Kind.OTHER));
        } else if (node instanceof JdbcParameter marker) {
            term = new Term("?" + marker.getIndex(), Kind.OPEN);
        } else if (node instanceof StringValue text && text.toString().matches("(?is)N?'.*")) {
            term = new Term("'" + text.getValue() + "'", Kind.TEXT);
            if (text.getValue().isEmpty() && crossing.isFromOracle()) {
                crossing.rewrites("the empty string, which is NULL in Oracle");
                term = Term.NULL;
            } else if (text.getValue().contains("\\") && crossing.to() == Vendor.MYSQL) {
                crossing.rewrites("a backslash in a string");
            }
        } else if (node instanceof DateTimeLiteralExpression literal
                && literal.getType().name().matches("DATE|TIMESTAMP")) {
            term = DateFormats.literal(literal.getValue().replace("'", ""));
        } else if (node instanceof IntervalExpression && node.toString().matches("(?i)INTERVAL '-?\\d+' [A-Z]+")) {
            term = new Term(node.toString(), Kind.INTERVAL);
        }
        return Optional.ofNullable(term);
    }

    private Optional<String> predicate(Expression node) {
        String sql = null;
        if (node instanceof NotExpression not) {
            sql = "NOT " + of(not.getExpression());
        } else if (node instanceof IsNullExpression test) {
            sql = of(test.getLeftExpression()) + (test.isNot() || test.isUseNotNull() ? " IS NOT NULL" : " IS NULL");
        } else if (node instanceof ExistsExpression exists) {
            sql = (exists.isNot() ? "NOT EXISTS " : "EXISTS ") + of(exists.getRightExpression());
        } else if (node instanceof AnyComparisonExpression any) {
            sql = any.getAnyType() + " " + of(any.getSelect());
        } else if (node instanceof Between range) {
            List<Term> terms = convert.comparable(all(List.of(
                    range.getLeftExpression(), range.getBetweenExpressionStart(), range.getBetweenExpressionEnd())));
            sql = terms.get(0) + (range.isNot() ? " NOT" : "") + " BETWEEN " + terms.get(1) + " AND " + terms.get(2);
        } else if (node instanceof InExpression in && in.getRightExpression() instanceof ExpressionList<?> list) {
            List<Term> terms = new ArrayList<>(List.of(of(in.getLeftExpression())));
            terms.addAll(all(list));
            terms = convert.comparable(terms);
            sql = terms.get(0) + (in.isNot() ? " NOT IN (" : " IN (") + Term.join(", ", terms.subList(1, terms.size()))
                    + ")";
        } else if (node instanceof InExpression in) {
            Term left = of(in.getLeftExpression());
            Term right = of(in.getRightExpression());
            sql = left
                    + (in.isNot() ? " NOT IN " : " IN ")
                    + (in.getRightExpression() instanceof Select ? right : "(" + right + ")");
        }
        return Optional.ofNullable(sql);
    }

    /** H2 and PostgreSQL take a backslash for an escape unless another is named. */
    private Term like(LikeExpression like) {
        Term value = convert.text(of(like.getLeftExpression()));
        Term pattern = convert.text(of(like.getRightExpression()));
        if (like.getLikeKeyWord() != LikeExpression.KeyWord.LIKE) {
            throw new Refusal("the operator " + like.getLikeKeyWord());
        } else if (crossing.from() == Vendor.SQL_SERVER && pattern.sql().contains("[")) {
            throw new Refusal("a character class of LIKE", like);
        }
        String right = like.getEscape() != null
                ? pattern + " ESCAPE " + of(like.getEscape())
                : pattern.literal().filter(text -> !text.contains("\\")).isPresent()
                        ? pattern.sql()
                        : "REPLACE(" + pattern + ", CHR(92), REPEAT(CHR(92), 2))";
        return new Term(value + (like.isNot() ? " NOT LIKE " : " LIKE ") + right, Kind.OTHER);
    }

    private Term choice(CaseExpression choice) {
        Term subject = choice.getSwitchExpression() == null ? null : of(choice.getSwitchExpression());
        List<String> conditions = new ArrayList<>();
        List<Term> results = new ArrayList<>();
        for (WhenClause clause : choice.getWhenClauses()) {
            Term when = of(clause.getWhenExpression());
            conditions.add((subject == null ? when : operators.translate(subject, "=", when)).sql());
            results.add(of(clause.getThenExpression()));
        }
        if (choice.getElseExpression() != null) {
            results.add(of(choice.getElseExpression()));
        }
        return calls.choice(conditions, results);
    }
}
