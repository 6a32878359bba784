package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.expression.SpecialForm;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Derivation;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import io.powerlift.model.UserFunction;
import io.powerlift.model.Variable;
import io.powerlift.model.expression.Expression;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.ExpressionPrinter;
import io.powerlift.model.expression.SyntaxException;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ties a port or condition to all that its expression reads. */
final class ExpressionTracer {
    private static final Set<String> AGGREGATES = Arrays.stream(SpecialForm.values())
            .filter(SpecialForm::isAggregate)
            .map(SpecialForm::name)
            .collect(Collectors.toSet());
    private static final Set<String> GENERATORS = Set.of("SYSTIMESTAMP", "RAND", "UUID4");
    private static final Pattern CLOCK =
            Pattern.compile("(?i)SYSDATE|SESSSTARTTIME|WORKFLOWSTARTTIME|\\$\\$\\$SessStartTime");
    private static final Pattern KEYWORD = Pattern.compile("(?i)NULL|TRUE|FALSE|PROC_RESULT|SPOUTPUT|(DD|TC)_\\w+");
    private static final Pattern WORD = Pattern.compile("[^\\s()+\\-*/%,|<>=!^']+");

    private final RunTrace tracing;
    private final PortGraph web;
    private final Node node;
    private final Vertex result;
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<UserFunction, Map<String, Set<Relation>>> functions = new IdentityHashMap<>();

    /** Inside a user-defined function, collects how each of its arguments bears on its result. */
    private record Frame(Relation relation, Map<String, Set<Relation>> arguments, Relation inner) {
        Frame then(Relation step) {
            return new Frame(relation.after(step), arguments, inner.after(step));
        }
    }

    private ExpressionTracer(RunTrace tracing, Node node, Vertex result) {
        this.tracing = tracing;
        this.web = tracing.web;
        this.node = node;
        this.result = result;
    }

    /** A port that the expression computes. */
    static void value(RunTrace tracing, Node node, Vertex result, String text) {
        result.rule(text);
        new ExpressionTracer(tracing, node, result)
                .read(text, new Frame(Relation.IDENTITY, Map.of(), Relation.IDENTITY));
    }

    /** Something that the expression only decides on. */
    static void condition(RunTrace tracing, Node node, Vertex result, String text, Relation relation) {
        new ExpressionTracer(tracing, node, result).read(text, new Frame(relation, Map.of(), Relation.IDENTITY));
    }

    private void read(String text, Frame frame) {
        try {
            read(ExpressionParser.parse(text), frame);
        } catch (SyntaxException e) {
            result.unresolved("An expression of " + result.id() + " cannot be parsed. " + e.getMessage());
            WORD.matcher(text)
                    .results()
                    .flatMap(word -> node.port(word.group(), Port.Role.INPUT).stream())
                    .forEach(port ->
                            result.from(web.port(node, port), frame.relation().after(Relation.POSSIBLE)));
        }
    }

    private void read(Expression expression, Frame frame) {
        Frame computed = frame.then(Relation.TRANSFORMATION);
        if (expression instanceof Expression.Name name) {
            name(name.name(), frame);
        } else if (expression instanceof Expression.Unary unary) {
            read(unary.operand(), computed);
        } else if (expression instanceof Expression.Binary binary) {
            List<Expression.Binary> chain = binary.chain();
            read(chain.get(0).left(), computed);
            chain.forEach(link -> read(link.right(), computed));
        } else if (expression instanceof Expression.FunctionCall call) {
            function(call, computed);
        } else if (expression instanceof Expression.QualifiedCall call) {
            switch (call.qualifier()) {
                case "UDF" -> userFunction(call, computed);
                case "LKP" -> lookup(call, frame);
                case "SP", "EXT" -> procedure(call, frame);
                default -> unknown(call, frame);
            }
        }
    }

    private void name(String name, Frame frame) {
        Set<Relation> uses = frame.arguments().get(name.toUpperCase(Locale.ROOT));
        Optional<Port> port = node.port(name, Port.Role.INPUT);
        if (uses != null) {
            uses.add(frame.inner());
        } else if (port.isPresent()) {
            result.from(web.port(node, port.get()), frame.relation());
        } else if (CLOCK.matcher(name).matches()) {
            note(Note.Kind.GENERATED, name.toUpperCase(Locale.ROOT), frame);
        } else if (name.startsWith("$")) {
            parameter(name, frame);
        } else if (!KEYWORD.matcher(name).matches()) {
            result.unresolved(result.id() + " reads " + name + ", which is no port of " + node.name() + ".");
        }
    }

    private void parameter(String name, Frame frame) {
        Optional<Variable> variable = node.container().variable(name);
        variable.ifPresent(declared -> web.dependsOn(result, declared));
        if (variable.filter(Variable::isExpression).isEmpty()) {
            note(Note.Kind.PARAMETER, name, frame);
            return;
        }
        String code = tracing.expand(node, name);
        if (code.equalsIgnoreCase(name)) {
            result.unresolved("The expression of " + result.id() + " is in " + name
                    + ", which has no value. Give it with --param-file.");
        } else if (open.add(variable.get())) {
            read(code, frame);
            open.remove(variable.get());
        }
    }

    private void function(Expression.FunctionCall call, Frame frame) {
        String name = call.name().toUpperCase(Locale.ROOT);
        List<Expression> arguments = call.arguments();
        if (GENERATORS.contains(name) || arguments.stream().anyMatch(Expression.Star.class::isInstance)) {
            note(Note.Kind.GENERATED, ExpressionPrinter.print(call), frame);
        }
        for (int i = 0; i < arguments.size(); i++) {
            Relation relation = !AGGREGATES.contains(name)
                    ? Relation.TRANSFORMATION
                    : i == (name.equals("PERCENTILE") ? 2 : 1) ? Relation.FILTER : Relation.AGGREGATION;
            read(arguments.get(i), frame.then(relation));
        }
    }

    /** A body is read once, however often it is called: functions that call others twice would multiply the work. */
    private void userFunction(Expression.QualifiedCall call, Frame frame) {
        UserFunction function =
                node.container().catalog().userFunction(call.name()).orElse(null);
        if (function == null || !open.add(function)) {
            unknown(call, frame);
            return;
        }
        web.dependsOn(result, function);
        function.arguments().forEach(argument -> web.dependsOn(result, argument));
        Map<String, Set<Relation>> uses = functions.get(function);
        if (uses == null) {
            uses = new HashMap<>();
            for (UserFunction.Argument argument : function.arguments()) {
                uses.put(argument.name().toUpperCase(Locale.ROOT), EnumSet.noneOf(Relation.class));
            }
            read(function.expression(), new Frame(frame.relation(), uses, Relation.IDENTITY));
            functions.put(function, uses);
        }
        open.remove(function);
        for (int i = 0;
                i < Math.min(call.arguments().size(), function.arguments().size());
                i++) {
            for (Relation use :
                    uses.getOrDefault(function.arguments().get(i).name().toUpperCase(Locale.ROOT), Set.of())) {
                read(call.arguments().get(i), frame.then(use));
            }
        }
    }

    /** Arguments are tied to the caller, not to the lookup's inputs, so that two calls do not share theirs. */
    private void lookup(Expression.QualifiedCall call, Frame frame) {
        Optional<Node> lookup = callee(call, other -> other.is(Transformation.Kind.LOOKUP));
        Optional<Port> returned = lookup.flatMap(callee -> Stream.concat(
                        callee.ports(Port.Role.RETURN).stream(),
                        callee.ports(Port.Role.LOOKUP).stream().filter(port -> port.is(Port.Role.OUTPUT)))
                .findFirst());
        if (lookup.isEmpty() || returned.isEmpty()) {
            unknown(call, frame);
            return;
        }
        result.from(web.port(lookup.get(), returned.get()), frame.relation());
        call.arguments().forEach(argument -> read(argument, frame.then(Relation.LOOKUP)));
    }

    /** An argument in the place of an output port is a variable port that receives it. */
    private void procedure(Expression.QualifiedCall call, Frame frame) {
        Optional<Node> found = callee(
                call,
                other -> other.is(Transformation.Kind.STORED_PROCEDURE)
                        || other.is(Transformation.Kind.EXTERNAL_PROCEDURE));
        if (found.isEmpty()) {
            unknown(call, frame);
            return;
        }
        Node procedure = found.get();
        result.from(web.part(procedure, OpaqueTracer.CODE), frame.relation().after(Relation.POSSIBLE));
        List<Port> ports = procedure.ports().stream()
                .filter(port -> !port.is(Port.Role.RETURN))
                .toList();
        for (int i = 0; i < call.arguments().size(); i++) {
            Expression argument = call.arguments().get(i);
            if (i < ports.size() && ports.get(i).is(Port.Role.OUTPUT) && argument instanceof Expression.Name name) {
                node.portInRole(name.name(), Port.Role.VARIABLE)
                        .ifPresent(port -> web.port(node, port).from(result, Relation.POSSIBLE));
            }
            if (i >= ports.size() || ports.get(i).is(Port.Role.INPUT)) {
                read(argument, frame.then(Relation.POSSIBLE));
            }
        }
    }

    private Optional<Node> callee(Expression.QualifiedCall call, Predicate<Node> kind) {
        Optional<Node> callee = tracing.graph.neighbour(node, call.name(), kind);
        callee.ifPresent(tracing::calls);
        return callee;
    }

    private void unknown(Expression.QualifiedCall call, Frame frame) {
        result.unresolved(result.id() + " calls :" + call.qualifier() + "." + call.name()
                + ", of which the exports hold no usable definition.");
        call.arguments().forEach(argument -> read(argument, frame.then(Relation.POSSIBLE)));
    }

    private void note(Note.Kind kind, String text, Frame frame) {
        result.from(Derivation.of(new Note(kind, text)), frame.relation());
    }
}
