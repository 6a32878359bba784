package io.powerlift.analyzer.session;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Planned;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.expression.Dialect;
import io.powerlift.analyzer.graph.Container;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.planning.MappingContext;
import io.powerlift.analyzer.transformation.Planners;
import io.powerlift.analyzer.transformation.Transactions;
import io.powerlift.analyzer.value.Type;
import io.powerlift.model.Catalog;
import io.powerlift.model.Instance;
import io.powerlift.model.Mapping;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Variable;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.session.VariableDeclaration;
import io.powerlift.runtime.usercode.ClassPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plans a mapping as one session runs it. */
public final class SessionPlanner {
    private SessionPlanner() {}

    /**
     * @param declared the session's settings, or {@link SessionSettings#NONE} for a mapping alone
     * @param expressionVariables the values of the parameters marked IsExprVar
     */
    public static Planned<SessionPlan> plan(
            Catalog.Found<Mapping> found,
            SessionSettings declared,
            Function<String, Optional<String>> expressionVariables) {
        return plan(found, declared, expressionVariables, false, ClassPath.NONE);
    }

    /**
     * @param traced whether the plan also prints the values of its first rows
     * @param classPath the libraries that Java transformations and procedures need
     */
    public static Planned<SessionPlan> plan(
            Catalog.Found<Mapping> found,
            SessionSettings declared,
            Function<String, Optional<String>> expressionVariables,
            boolean traced,
            ClassPath classPath) {
        Mapping mapping = found.definition();
        Reporter reporter = new Reporter(mapping);
        SessionSettings settings = declared.withConfigOf(found.catalog());
        MappingGraph graph = MappingGraph.of(found, settings, reporter);
        Optional<SessionPlan> plan = Optional.empty();
        if (!reporter.hasErrors()) {
            SessionView view = view(graph, settings);
            Transactions.check(graph, view);
            MappingContext context = new MappingContext(
                    graph, view, expressionVariables, Planners::of, new Media(view), traced, classPath);
            MappingPlan logic = context.plan(found.catalog().folderName(), mapping.name());
            if (view.targets().isEmpty()) {
                reporter.report(Code.TARGET_MISSING, "No target is linked, so the mapping does nothing. Link one.");
            }
            plan = reporter.attempt(() -> new SessionPlan(
                    logic,
                    Stream.concat(context.bindings().stream(), ErrorLogs.of(settings, reporter).stream())
                            .toList(),
                    options(settings),
                    errorThreshold(settings),
                    variables(graph, view.dialect())));
        }

        if (!mapping.markedValid() && !reporter.hasErrors()) {
            reporter.report(
                    Code.MARKED_INVALID,
                    "The Designer marked this mapping invalid, though no fault shows. Validate it there before you rely on it.");
        }
        return new Planned<>(plan.filter(any -> !reporter.hasErrors()), reporter.diagnostics());
    }

    private static SessionView view(MappingGraph graph, SessionSettings settings) {
        Dialect dialect = new Dialect(
                settings.settings().flag("Enable high precision", false),
                settings.config().text("DateTime Format String", Dialect.DEFAULT.dateFormat()));
        return new SessionView(
                settings,
                dialect,
                graph.nodes().stream()
                        .filter(node -> node.isQualifier() && node.isLive())
                        .map(Node::endpoint)
                        .toList(),
                graph.nodes().stream()
                        .filter(node -> node.is(Instance.Kind.TARGET) && node.isLive())
                        .map(Node::endpoint)
                        .toList());
    }

    private static SessionOptions options(SessionSettings session) {
        RowType rowType =
                switch (session.settings().text("Treat source rows as").toUpperCase(Locale.ROOT)) {
                    case "UPDATE" -> RowType.UPDATE;
                    case "DELETE" -> RowType.DELETE;
                    default -> RowType.INSERT;
                };
        int testRows = session.settings().flag("Enable Test Load", false)
                ? count(session.settings(), "Number of rows to test", "1")
                : 0;
        int errors = errorThreshold(session).isEmpty() ? count(session.config(), "Stop on errors", "0") : 0;
        return new SessionOptions(rowType, errors, testRows);
    }

    /** The parameter that gives Stop on errors, or empty if it is a number. */
    private static String errorThreshold(SessionSettings session) {
        String text = session.config().text("Stop on errors").strip();
        return text.startsWith("$") ? text : "";
    }

    private static int count(Settings settings, String name, String fallback) {
        String text = settings.text(name, fallback).strip();
        if (!text.matches("\\d{1,9}")) {
            throw new Problem(
                    text.startsWith("$") ? Code.NOT_SUPPORTED : Code.PROPERTY_INVALID,
                    name + " is '" + text + "'. Set it to a whole number.");
        }
        return Integer.parseInt(text);
    }

    private static List<VariableDeclaration> variables(MappingGraph graph, Dialect dialect) {
        Map<String, VariableDeclaration> declarations = new LinkedHashMap<>();
        for (Container container : graph.containers()) {
            for (Variable variable : container.definition().variables()) {
                String name = container.variablePrefix() + variable.name();
                declarations.putIfAbsent(
                        name,
                        new VariableDeclaration(
                                Type.of(variable.type(), dialect.highPrecision())
                                        .column(name),
                                VariableDeclaration.Kind.valueOf(variable.kind().name()),
                                variable.initialValue()));
            }
        }
        return List.copyOf(declarations.values());
    }
}
