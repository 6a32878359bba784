package io.powerlift.analyzer.program;

import io.powerlift.analyzer.diagnostic.Planned;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.session.SessionPlan;
import io.powerlift.analyzer.session.SessionPlanner;
import io.powerlift.model.Catalog;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Instance;
import io.powerlift.model.Mapping;
import io.powerlift.model.Session;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.runtime.session.VariableDeclaration;
import io.powerlift.runtime.usercode.ClassPath;
import io.powerlift.runtime.workflow.host.ServiceDirectory;
import io.powerlift.runtime.workflow.job.Aftermath;
import io.powerlift.runtime.workflow.job.Prelude;
import io.powerlift.runtime.workflow.job.Tracing;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plans a session with all that surrounds its mapping. */
final class SessionUnits {
    private final Function<Found<Mapping>, Optional<MappingPlan>> standards;
    private final boolean traced;
    private final ClassPath classPath;

    /** The function gives a mapping's logic without overrides, if that is wanted. */
    SessionUnits(Function<Found<Mapping>, Optional<MappingPlan>> standards, boolean traced, ClassPath classPath) {
        this.traced = traced;
        this.classPath = classPath;
        this.standards = standards;
    }

    /** The overrides are those of a workflow's instance, under whose name the session runs. */
    Planned<PlannedSession> session(
            Found<Session> found, String instance, SessionSettings overrides, Surroundings parent) {
        Session session = found.definition();
        Reporter reporter = new Reporter(session);
        Optional<Found<Mapping>> mapping = found.catalog().mapping(session.mapping());
        if (mapping.isEmpty()) {
            reporter.report(Definitions.missing("mapping", session.mapping()));
            return new Planned<>(Optional.empty(), reporter.diagnostics());
        }
        SessionSettings settings = session.settings().overriddenBy(overrides);
        boolean shared =
                session.reusable() && settings.equals(session.settings().overriddenBy(SessionSettings.NONE));
        Unit.Home home = shared ? new Unit.Home(found.catalog().folderName(), "") : parent.home();
        Surroundings setting = parent.inside(
                home, parent.place().session(instance), settings.settings().text("Parameter Filename"));
        return plan(
                session.name(),
                mapping.get(),
                // The configuration object is in the session's folder, which a shortcut's mapping is not.
                settings.withConfigOf(found.catalog()),
                found.catalog(),
                setting,
                parent,
                reporter);
    }

    Planned<PlannedSession> mapping(Found<Mapping> found, Surroundings parent) {
        String name = found.definition().name();
        Surroundings setting = parent.inside(parent.home(), parent.place().session(name), "");
        return plan(
                name, found, SessionSettings.NONE, found.catalog(), setting, parent, new Reporter(found.definition()));
    }

    private Planned<PlannedSession> plan(
            String name,
            Found<Mapping> mapping,
            SessionSettings settings,
            Catalog catalog,
            Surroundings setting,
            Surroundings parent,
            Reporter reporter) {
        Map<String, Optional<String>> asked = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Planned<SessionPlan> logic = SessionPlanner.plan(
                mapping, settings, parameter -> asked.computeIfAbsent(parameter, setting::given), traced, classPath);
        Components components = new Components(settings, catalog, reporter);
        Prelude before = components.before(settings.config());
        Aftermath onSuccess = components.after("success");
        Aftermath onFailure = components.after("failure");
        Settings properties = settings.settings();
        Optional<PlannedSession> planned = logic.plan()
                .filter(plan -> !reporter.hasErrors())
                .map(plan -> new PlannedSession(
                        asked.isEmpty() ? setting.home() : parent.home(),
                        name,
                        plan,
                        standards.apply(mapping),
                        tables(mapping.definition(), settings),
                        compiledValues(asked, plan),
                        properties.text("Parameter Filename"),
                        Actions.log(
                                properties.text("Session Log File directory"),
                                properties.text("Session Log File Name"),
                                ServiceDirectory.SESSION_LOGS,
                                name),
                        tracing(mapping.definition(), settings.config()),
                        before,
                        onSuccess,
                        onFailure));
        return new Planned<>(
                planned,
                Stream.concat(reporter.diagnostics().stream(), logic.diagnostics().stream())
                        .toList());
    }

    private static Map<String, String> compiledValues(Map<String, Optional<String>> asked, SessionPlan plan) {
        Map<String, String> values = new TreeMap<>();
        for (VariableDeclaration variable : plan.variables()) {
            Optional<String> given = asked.get(variable.column().name());
            if (given != null) {
                values.put(
                        variable.column().name(),
                        given.orElse(Objects.requireNonNullElse(variable.initialValue(), "")));
            }
        }
        return values;
    }

    private static Map<String, String> tables(Mapping mapping, SessionSettings settings) {
        Map<String, String> tables = new TreeMap<>();
        for (Instance instance : mapping.instances()) {
            boolean source = instance.kind() == Instance.Kind.SOURCE;
            String table = settings.override(instance.name(), instance.typeName())
                    .map(override -> instance.settings().overriddenBy(override.settings()))
                    .orElse(instance.settings())
                    .text(source ? "Source Table Name" : "Target Table Name", instance.definition());
            // A source has no binding of its own by which the session would know its name.
            if (source || (instance.kind() == Instance.Kind.TARGET && !table.equals(instance.name()))) {
                tables.put(instance.name(), table);
            }
        }
        return tables;
    }

    /** The session's override, or else the most that any transformation asks for. */
    private static Tracing tracing(Mapping mapping, Settings config) {
        String override = config.text("Override tracing", "None");
        Stream<String> levels = override.equalsIgnoreCase("None")
                ? mapping.transformations().stream().map(each -> each.settings().text("Tracing Level"))
                : Stream.of(override);
        return levels.map(level -> level.toLowerCase(Locale.ROOT))
                .map(level -> level.startsWith("verbose")
                        ? Tracing.VERBOSE
                        : level.equals("terse") ? Tracing.TERSE : Tracing.NORMAL)
                .max(Comparator.naturalOrder())
                .orElse(Tracing.NORMAL);
    }
}
