package io.powerlift.analyzer.snippet;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Port;
import io.powerlift.runtime.usercode.JavaTransformation;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Finds what compiled snippets do with the ports and with PowerCenter's methods. */
final class SnippetUses extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Draft draft;
    private final Trees trees;
    private final Node node;
    private final NavigableMap<Long, String> insertions = new TreeMap<>();
    private final Map<String, List<DataType>> expressions = new LinkedHashMap<>();
    private boolean setsRowType;
    private boolean endsTransactions;

    SnippetUses(Draft draft, Trees trees, Node node) {
        this.draft = draft;
        this.trees = trees;
        this.node = node;
    }

    /** What to add to the source, by offset. */
    NavigableMap<Long, String> insertions() {
        return insertions;
    }

    Map<String, List<DataType>> expressions() {
        return expressions;
    }

    boolean endsTransactions() {
        return endsTransactions;
    }

    boolean setsRowType() {
        return setsRowType;
    }

    /** A primitive cannot tell the NULL that passes through it from a 0 that was assigned, so assignments say so. */
    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
        Element target = element(assignment.getVariable());
        if (target != null
                && target.getKind() == ElementKind.FIELD
                && target.asType().getKind().isPrimitive()
                && isProvided(target)) {
            String name = target.getSimpleName().toString();
            if (node.portInRole(name, Port.Role.INPUT)
                    .filter(port -> port.is(Port.Role.OUTPUT))
                    .isPresent()) {
                insertions.merge(start(assignment.getExpression()), "assigned(\"" + name + "\", ", String::concat);
                insertions.merge(end(assignment.getExpression()), ")", String::concat);
            }
        }
        return super.visitAssignment(assignment, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        Element method = element(call.getMethodSelect());
        if (method != null && isProvided(method)) {
            node.reporter().check(() -> note(method.getSimpleName().toString(), call));
        }
        return super.visitMethodInvocation(call, null);
    }

    private void note(String method, MethodInvocationTree call) {
        switch (method) {
            case "commit", "rollBack" -> endsTransactions = true;
            case "setOutRowType" -> setsRowType = true;
            case "isNull" -> requirePort(call, Port.Role.INPUT);
            case "setNull" -> requirePort(call, Port.Role.OUTPUT);
            case "invokeJExpression" -> noteExpression(call, argumentTypes(call));
            case "defineJExpression" -> noteExpression(call, declaredTypes(call));
            default -> {}
        }
    }

    private void requirePort(MethodInvocationTree call, Port.Role role) {
        List<String> names = node.ports(role).stream().map(Port::name).toList();
        constant(call.getArguments().get(0))
                .filter(name -> !names.contains(name))
                .ifPresent(name -> {
                    throw problem(
                            Code.JAVA_INVALID,
                            call,
                            "There is no " + role.name().toLowerCase(Locale.ROOT) + " port " + name + "."
                                    + Spelling.didYouMean(name, names));
                });
    }

    private void noteExpression(MethodInvocationTree call, List<DataType> types) {
        String text = constant(call.getArguments().get(0))
                .orElseThrow(() ->
                        refusal(call, "with an expression that is not a constant. Pass what varies as arguments."));
        if (!expressions.computeIfAbsent(text, key -> types).equals(types)) {
            throw refusal(
                    call, "with one expression and arguments of other types than before. Make the two texts differ.");
        }
    }

    private List<DataType> argumentTypes(MethodInvocationTree call) {
        if (!(call.getArguments().get(1) instanceof NewArrayTree array) || array.getInitializers() == null) {
            throw refusal(call, "unless its arguments stand in the call. Write them as new Object[] {a, b}.");
        }
        return array.getInitializers().stream()
                .map(argument -> type(call, argument))
                .toList();
    }

    private DataType type(MethodInvocationTree call, ExpressionTree argument) {
        String type = String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), argument)));
        return switch (type.replace("java.lang.", "")) {
            case "String", "StringBuffer", "StringBuilder" -> DataType.STRING;
            case "int", "short", "byte", "Integer", "Short", "Byte" -> DataType.INTEGER;
            case "long", "Long" -> DataType.BIGINT;
            case "double", "float", "Double", "Float" -> DataType.DOUBLE;
            case "java.math.BigDecimal" -> DataType.DECIMAL;
            case "byte[]" -> DataType.BINARY;
            default ->
                throw refusal(call, "with an argument of the type " + type + ". Cast it to a string or a number.");
        };
    }

    /** The parameters are those that the call itself creates, or else its method since the last such call. */
    private List<DataType> declaredTypes(MethodInvocationTree call) {
        ExpressionTree parameters = call.getArguments().get(1);
        TreePath scope = getCurrentPath();
        while (!(scope.getLeaf() instanceof MethodTree) && !(scope.getLeaf() instanceof ClassTree)) {
            scope = scope.getParentPath();
        }
        List<DataType> types = new ArrayList<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitMethodInvocation(MethodInvocationTree other, @Nullable Void unused) {
                super.visitMethodInvocation(other, null);
                if (end(other) < start(call)
                        && other.getMethodSelect().toString().endsWith("defineJExpression")) {
                    types.clear();
                }
                return null;
            }

            @Override
            public @Nullable Void visitNewClass(NewClassTree created, @Nullable Void unused) {
                if (created.getIdentifier().toString().endsWith("JExprParamMetadata") && start(created) < end(call)) {
                    types.add(declaredType(call, created.getArguments().get(0).toString()));
                }
                return super.visitNewClass(created, null);
            }
        }.scan(parameters instanceof NewArrayTree ? parameters : scope.getLeaf(), null);
        return types;
    }

    private DataType declaredType(MethodInvocationTree call, String constant) {
        return switch (constant) {
            case "EDataType.INTEGER" -> DataType.INTEGER;
            case "EDataType.DOUBLE" -> DataType.DOUBLE;
            case "EDataType.STRING" -> DataType.STRING;
            case "EDataType.BYTE_ARRAY" -> DataType.BINARY;
            case "EDataType.DATE_AS_LONG" -> DataType.DATE;
            default -> throw refusal(call, "with a parameter whose type is not a constant such as EDataType.STRING.");
        };
    }

    private Optional<String> constant(ExpressionTree tree) {
        if (tree instanceof ParenthesizedTree bracketed) {
            return constant(bracketed.getExpression());
        } else if (tree instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
            return constant(sum.getLeftOperand())
                    .flatMap(left -> constant(sum.getRightOperand()).map(left::concat));
        }
        Object value = tree instanceof LiteralTree literal
                ? literal.getValue()
                : element(tree) instanceof VariableElement variable ? variable.getConstantValue() : null;
        return value instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** Whether it is a port or one of PowerCenter's methods, not something that the user declared. */
    private boolean isProvided(Element member) {
        String owner = String.valueOf(member.getEnclosingElement());
        return owner.equals(JavaTransformation.class.getName())
                || (owner.equals("Snippets") && !draft.isInSnippet(start(trees.getTree(member))));
    }

    private @Nullable Element element(Tree tree) {
        return trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    private Problem refusal(MethodInvocationTree call, String reason) {
        return problem(Code.NOT_SUPPORTED, call, call.getMethodSelect() + " is not supported " + reason);
    }

    private Problem problem(Code code, Tree tree, String message) {
        return draft.problem(code, start(tree), end(tree), message);
    }

    private long start(Tree tree) {
        return trees.getSourcePositions().getStartPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    private long end(Tree tree) {
        return trees.getSourcePositions().getEndPosition(getCurrentPath().getCompilationUnit(), tree);
    }
}
