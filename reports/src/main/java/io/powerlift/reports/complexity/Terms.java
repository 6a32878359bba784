package io.powerlift.reports.complexity;

import io.powerlift.model.expression.Expression;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What an expression holds, in upper case and with repeats.
 *
 * @param calls the functions; a call of a lookup, procedure or user's function is {@code :LKP} and so on
 */
record Terms(List<String> calls, List<String> names) {

    static Terms of(String text) {
        var terms = new Terms(new ArrayList<>(), new ArrayList<>());
        try {
            ExpressionParser.parse(text).tree().forEach(terms::add);
        } catch (SyntaxException e) {
            // It holds nothing. Its diagnostic says why.
        }
        return terms;
    }

    private void add(Expression node) {
        if (node instanceof Expression.Name name) {
            names.add(name.name().toUpperCase(Locale.ROOT));
        } else if (node instanceof Expression.FunctionCall call) {
            calls.add(call.name().toUpperCase(Locale.ROOT));
        } else if (node instanceof Expression.QualifiedCall call) {
            calls.add(":" + call.qualifier());
        }
    }
}
