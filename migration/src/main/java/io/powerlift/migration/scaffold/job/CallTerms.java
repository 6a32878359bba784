package io.powerlift.migration.scaffold.job;

import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Compiled;
import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Domain;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.migration.scaffold.solve.Wishes;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.value.DataType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns calls of functions into terms, and wishes for arguments that suit them. */
final class CallTerms {
    private final Wishes wishes;

    CallTerms(Wishes wishes) {
        this.wishes = wishes;
    }

    /** Made-up texts have neither blanks around them nor small letters, so many functions leave them as they are. */
    Term of(Call call, List<Term> operands) {
        if (operands.isEmpty()) {
            return Term.UNKNOWN;
        }
        Term first = operands.get(0);
        Optional<DateFormat> format = operands.stream()
                .skip(1)
                .findFirst()
                .filter(any -> call.operands().get(1) instanceof Compiled)
                .flatMap(Term::dateFormat);
        return switch (call.method().getName()) {
            case "toDate", "asDate" ->
                format.map(pattern -> shaped(new Condition.IsDate(first, pattern), new Term.ParsedDate(first, pattern)))
                        .orElse(Term.UNKNOWN);
            case "isDate" ->
                format.<Term>map(pattern -> new Condition.IsDate(first, pattern))
                        .map(test -> shaped(test, test))
                        .orElse(Term.UNKNOWN);
            case "toChar", "asString", "asPortString" ->
                format.<Term>map(pattern -> new Term.FormattedDate(first, pattern))
                        .orElse(first);
            case "isNumber" ->
                shaped(new Condition.Fits(first, Domain.NUMBER), new Condition.Fits(first, Domain.NUMBER));
            case "toInteger",
                    "toBigint",
                    "toFloat",
                    "toDecimal",
                    "toExactDecimal",
                    "asInteger",
                    "asBigint",
                    "asDouble",
                    "asDecimal",
                    "asPlainNumber" ->
                call.operands().get(0).type().kind() == DataType.STRING
                        ? shaped(new Condition.Fits(first, Domain.NUMBER), first)
                        : first;
            case "substr" -> part(Term.substring(operands));
            case "cut" ->
                first instanceof Cell
                        ? shaped(
                                new Condition.Fits(
                                        first, Domain.text(call.type().precision())),
                                first)
                        : first;
            case "concat" ->
                new Term.Concat(operands.stream()
                        .flatMap(part -> part instanceof Term.Concat inner ? inner.parts().stream() : Stream.of(part))
                        .limit(Domain.TEXT.length())
                        .toList());
            case "isSpaces" -> Condition.equal(first, new Term.Literal(" "));
            case "in", "inNumbers" -> Condition.in(first, operands.subList(1, operands.size()));
            case "inStrings" -> Condition.in(operands.get(1), operands.subList(2, operands.size()));
            case "ltrim",
                    "rtrim",
                    "upper",
                    "lower",
                    "initcap",
                    "lpad",
                    "rpad",
                    "fit",
                    "abs",
                    "round",
                    "trunc",
                    "toMultiple",
                    "toSecond" -> first;
            default -> Term.UNKNOWN;
        };
    }

    private Term part(Term part) {
        return part instanceof Term.Part ? shaped(new Condition.Fits(part, Domain.TEXT), part) : part;
    }

    private Term shaped(Term shape, Term result) {
        wishes.shape(shape);
        return result;
    }
}
