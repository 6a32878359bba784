package io.powerlift.runtime.jdbc.dialect;

import io.powerlift.runtime.jdbc.sql.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.operators.relational.EqualsTo;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.AllTableColumns;
import net.sf.jsqlparser.statement.select.ExceptOp;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.GroupByElement;
import net.sf.jsqlparser.statement.select.IntersectOp;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.MinusOp;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.ParenthesedFromItem;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;
import net.sf.jsqlparser.statement.select.SetOperation;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Translates queries in place. */
final class Queries {
    private final Crossing crossing;
    private final Tables tables;
    private final boolean allowsRowId;
    private int aliases;

    Queries(Crossing crossing, boolean allowsRowId) {
        this.crossing = crossing;
        this.allowsRowId = allowsRowId;
        tables = new Tables(crossing);
    }

    boolean allowsRowId() {
        return allowsRowId;
    }

    /** Gives the query's columns, each as its name and kind. */
    List<Term> translate(Select select, @Nullable Scope outer) {
        Scope scope = new Scope(outer);
        define(select.getWithItemsList(), scope);
        if (select.getForClause() != null || select.getPivot() != null || select.getUnPivot() != null) {
            throw new Refusal("PIVOT, UNPIVOT or FOR XML", select);
        }
        if (select.getIsolation() != null || select.getOption() != null) {
            crossing.rewrites(
                    select.getIsolation() == null
                            ? "OPTION"
                            : select.getIsolation().toString().strip());
            select.setIsolation(null);
            select.setOption(null);
        }
        Expressions expressions = new Expressions(crossing, scope, this);
        List<Term> columns;
        if (select instanceof PlainSelect plain) {
            columns = block(plain, scope, expressions);
        } else if (select instanceof ParenthesedSelect bracketed) {
            columns = translate(bracketed.getSelect(), scope);
        } else if (select instanceof SetOperationList set) {
            columns = set(set, scope);
        } else {
            throw new Refusal("this query", select);
        }
        Scope.Source selected = new Scope.Source("", columns);
        for (OrderByElement element : orEmpty(select.getOrderByElements())) {
            Optional<Term> label = element.getExpression() instanceof Column name && name.getTableName() == null
                    ? selected.column(name.getColumnName())
                    : Optional.empty();
            expressions.order(element, label.orElseGet(() -> expressions.of(element.getExpression())));
        }
        return columns;
    }

    void define(@Nullable List<WithItem<?>> commonTables, Scope scope) {
        for (WithItem<?> item : orEmpty(commonTables)) {
            List<Term> columns = new ArrayList<>(translate(item.getSelect(), scope));
            List<SelectItem<?>> names = orEmpty(item.getWithItemList());
            for (int i = 0; i < Math.min(names.size(), columns.size()); i++) {
                columns.set(
                        i,
                        new Term(
                                crossing.identifier(names.get(i).toString()),
                                columns.get(i).kind()));
                names.set(i, new SelectItem<>(columns.get(i).node()));
            }
            scope.define(item.getAliasName(), columns);
            item.setAlias(new Alias(crossing.identifier(item.getAliasName()), false));
        }
    }

    private List<Term> set(SetOperationList set, Scope scope) {
        List<SetOperation> operations = set.getOperations();
        long intersections =
                operations.stream().filter(IntersectOp.class::isInstance).count();
        if (crossing.isFromOracle() && intersections > 0 && intersections < operations.size()) {
            throw new Refusal("INTERSECT beside another set operator without brackets, since Oracle ranks them alike");
        }
        for (int i = 0; i < operations.size(); i++) {
            if (operations.get(i) instanceof MinusOp minus) {
                crossing.rewrites("MINUS");
                ExceptOp except = new ExceptOp();
                except.setAll(minus.isAll());
                operations.set(i, except);
            }
        }
        List<Select> parts = set.getSelects();
        List<Term> columns = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            List<Term> next = translate(parts.get(part), scope);
            if (part == 0) {
                columns.addAll(next);
            }
            for (int i = 0; i < Math.min(columns.size(), next.size()); i++) {
                columns.set(
                        i, new Term(columns.get(i).sql(), Conversions.common(List.of(columns.get(i), next.get(i)))));
            }
            if (parts.get(part).getFetch() != null) {
                parts.set(part, new ParenthesedSelect().withSelect(parts.get(part)));
            }
        }
        return columns;
    }

    private List<Term> block(PlainSelect select, Scope scope, Expressions expressions) {
        if (select.getOracleHierarchical() != null) {
            throw new Refusal("CONNECT BY");
        } else if (select.getIntoTables() != null || select.getQualify() != null) {
            throw new Refusal(select.getQualify() == null ? "SELECT INTO" : "QUALIFY");
        }
        if (select.getFromItem() != null) {
            select.setFromItem(from(select.getFromItem(), scope));
        }
        joins(select.getJoins(), scope);
        WhereClause where = new WhereClause(crossing, select, scope, expressions);
        scope.allowsRowNumber = true;
        List<Term> columns = selectList(select, scope, expressions, where.reordersTables());
        scope.allowsRowNumber = false;
        GroupByElement grouping = select.getGroupBy();
        if (grouping != null) {
            groupBy(grouping, expressions);
        }
        select.setHaving(expressions.optional(select.getHaving()));
        if (select.getDistinct() != null) {
            select.getDistinct().setUseUnique(false);
        }
        if (scope.numbersRows && (scope.aggregates || scope.hasWindow || grouping != null)) {
            throw new Refusal("ROWNUM beside an aggregate or window function");
        }
        where.finish();
        if (!scope.optional.isEmpty()) {
            throw new Refusal("(+) outside a WHERE clause");
        }
        return columns;
    }

    private static void groupBy(GroupByElement grouping, Expressions expressions) {
        if (!orEmpty(grouping.getGroupingSets()).isEmpty()) {
            throw new Refusal("GROUPING SETS");
        }
        ExpressionList<?> keys = grouping.getGroupByExpressionList();
        // A number is a constant to the export's database, and a column's place to the others.
        grouping.setGroupByExpressions(new ExpressionList<>(expressions.all(keys).stream()
                .map(key -> key.sql().matches("\\d+|'[^']*'|NULL")
                        ? new Term("CAST(" + key + " AS VARCHAR)", Kind.TEXT)
                        : key)
                .map(Term::node)
                .toList()));
    }

    private List<Term> selectList(PlainSelect select, Scope scope, Expressions expressions, boolean spellsOutStar) {
        List<Term> columns = new ArrayList<>();
        List<SelectItem<?>> items = new ArrayList<>();
        for (SelectItem<?> item : select.getSelectItems()) {
            Expression node = item.getExpression();
            if (node instanceof AllColumns) {
                String only =
                        node instanceof AllTableColumns star ? star.getTable().getName() : "";
                List<Scope.Source> sources = only.isEmpty()
                        ? scope.sources
                        : scope.find(only, "").stream().toList();
                sources.forEach(source -> columns.addAll(source.columns()));
                if (sources.isEmpty() || (only.isEmpty() && !spellsOutStar)) {
                    items.add(item);
                } else {
                    sources.forEach(source ->
                            items.add(new SelectItem<>(new Term(source.name() + ".*", Kind.OTHER).node())));
                }
            } else if (node instanceof EqualsTo) {
                throw new Refusal("an alias before =; write it after AS", item);
            } else {
                Term term = expressions.of(node);
                Alias alias = item.getAlias() == null
                        ? null
                        : crossing.alias(item.getAlias().getName());
                if (alias == null
                        && node instanceof Column column
                        && term.sql().contains("(")
                        && !term.sql().endsWith("\"")) {
                    alias = new Alias('"' + crossing.names().stored(column.getColumnName()) + '"', true);
                }
                String label = node instanceof Column ? term.sql().replaceFirst("^(\"[^\"]*\"|[^\".]*)\\.", "") : "";
                columns.add(new Term(alias == null ? label : alias.getName(), term.kind()));
                items.add(new SelectItem<>(term.node(), alias));
            }
        }
        select.setSelectItems(items);
        return columns;
    }

    void joins(@Nullable List<Join> joins, Scope scope) {
        Expressions expressions = new Expressions(crossing, scope, this);
        for (Join join : orEmpty(joins)) {
            if (join.isApply()) {
                throw new Refusal("APPLY");
            }
            join.setJoinHint(null);
            join.setFromItem(from(join.getFromItem(), scope));
            join.setOnExpressions(expressions.all(List.copyOf(join.getOnExpressions())).stream()
                    .map(Term::node)
                    .toList());
            if (!scope.optional.isEmpty()) {
                throw new Refusal("(+) in a JOIN");
            }
        }
    }

    /** Adds the item's tables to the scope, and gives what takes its place. */
    FromItem from(FromItem item, Scope scope) {
        if (item.getPivot() != null || item.getUnPivot() != null || item.getSampleClause() != null) {
            throw new Refusal("PIVOT, UNPIVOT or SAMPLE", item);
        }
        if (item instanceof Table table
                && Crossing.upper(table.getFullyQualifiedName()).matches("(SYS\\.)?DUAL|SYSIBM\\.SYSDUMMY1")) {
            PlainSelect row = new PlainSelect().addSelectItem(new Term("'X'", Kind.TEXT).node(), new Alias("DUMMY"));
            return derived(
                    new ParenthesedSelect().withSelect(row),
                    item.getAlias() == null ? new Alias("DUAL") : item.getAlias(),
                    List.of(new Term("DUMMY", Kind.TEXT)),
                    scope);
        } else if (item instanceof Table table) {
            Optional<List<Term>> common =
                    table.getSchemaName() == null ? scope.commonTable(table.getName()) : Optional.empty();
            if (common.isPresent()) {
                tables.declare(table);
                scope.sources.add(new Scope.Source(
                        table.getAlias() == null
                                ? table.getName()
                                : table.getAlias().getName(),
                        common.get()));
            } else {
                scope.sources.add(tables.resolve(table));
            }
        } else if (item instanceof ParenthesedSelect query) {
            return derived(query, query.getAlias(), translate(query, scope.withoutSources()), scope);
        } else if (item instanceof ParenthesedFromItem nested && nested.getAlias() == null) {
            nested.setFromItem(from(nested.getFromItem(), scope));
            joins(nested.getJoins(), scope);
        } else {
            throw new Refusal("this source of rows", item);
        }
        return item;
    }

    /** PostgreSQL before 16 needs an alias. */
    private FromItem derived(ParenthesedSelect query, @Nullable Alias given, List<Term> columns, Scope scope) {
        if (given != null && given.getAliasColumns() != null) {
            throw new Refusal("column names after a table's alias", given);
        }
        Alias alias = crossing.alias(given == null ? "UNNAMED_" + ++aliases : given.getName());
        query.setAlias(alias);
        scope.sources.add(new Scope.Source(alias.getName(), columns));
        return query;
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
