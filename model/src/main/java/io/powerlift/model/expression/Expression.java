package io.powerlift.model.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An expression as written. Each node knows the character offsets at which it starts and ends. */
public sealed interface Expression {
    int start();

    int end();

    /** This node and all below it, level by level. */
    default List<Expression> tree() {
        List<Expression> nodes = new ArrayList<>(List.of(this));
        for (int i = 0; i < nodes.size(); i++) {
            Expression node = nodes.get(i);
            if (node instanceof Unary unary) {
                nodes.add(unary.operand());
            } else if (node instanceof Binary binary) {
                nodes.addAll(List.of(binary.left(), binary.right()));
            } else if (node instanceof FunctionCall call) {
                nodes.addAll(call.arguments());
            } else if (node instanceof QualifiedCall call) {
                nodes.addAll(call.arguments());
            }
        }
        return nodes;
    }

    /** Text that holds only blanks and comments. */
    record Empty(int start, int end) implements Expression {}

    /** An unsigned number, as written. */
    record NumberLiteral(String digits, int start, int end) implements Expression {}

    record StringLiteral(String value, int start, int end) implements Expression {}

    /** A port, a keyword such as NULL, or a parameter with its dollar signs. */
    record Name(String name, int start, int end) implements Expression {}

    /** The argument of {@code COUNT(*)}. */
    record Star(int start, int end) implements Expression {}

    record Unary(Prefix operator, Expression operand, int start, int end) implements Expression {}

    record Binary(Operator operator, Expression left, Expression right, int start, int end) implements Expression {
        /** The operations of this one's precedence that lead up to it, first to last. They can be thousands. */
        public List<Binary> chain() {
            List<Binary> chain = new ArrayList<>();
            Expression next = this;
            while (next instanceof Binary link && link.operator.precedence() == operator.precedence()) {
                chain.add(link);
                next = link.left;
            }
            Collections.reverse(chain);
            return chain;
        }
    }

    record FunctionCall(String name, List<Expression> arguments, int start, int end) implements Expression {}

    /** A reference such as {@code :LKP.name(...)}. The qualifier is in upper case. */
    record QualifiedCall(String qualifier, String name, List<Expression> arguments, int start, int end)
            implements Expression {}
}
