package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.medium.Medium;
import io.powerlift.analyzer.plan.LookupPlan;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.cache.CacheFile;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.jdbc.TableLookup;
import io.powerlift.runtime.jdbc.call.LiveLookup;
import io.powerlift.runtime.session.Binding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Lookup caches and how it is searched, whether it is connected or called. */
final class LookupCache {
    private static final Map<String, LookupOptions.Policy> POLICIES = Map.of(
            "Use First Value", LookupOptions.Policy.FIRST,
            "Use Last Value", LookupOptions.Policy.LAST,
            "Use Any Value", LookupOptions.Policy.ANY,
            "Report Error", LookupOptions.Policy.REPORT_ERROR,
            "Use All Values", LookupOptions.Policy.ALL);

    private final NodeContext context;
    private final Node node;
    private final @Nullable PipelineSource pipeline;
    private final boolean isTable;
    private final List<ConditionTerm> terms;
    private final List<ConditionTerm> keyTerms;
    private final IdentityHashMap<Port, Slot> slots = new IdentityHashMap<>();
    private final LookupPlan plan;

    LookupCache(NodeContext context) {
        this.context = context;
        this.node = context.node();
        this.pipeline = PipelineSource.feeds(node) ? new PipelineSource(context) : null;
        this.isTable =
                pipeline == null && context.mapping().medium(node.endpoint()).readsPorts();
        this.terms = ConditionTerm.parse(node, "Lookup condition");
        if (terms.stream()
                .anyMatch(term ->
                        !term.left().is(Port.Role.LOOKUP) || !term.right().is(Port.Role.INPUT))) {
            throw new Problem(
                    Code.CONDITION_INVALID,
                    "Each term of a Lookup condition must compare a lookup port, on the left, with an input port.");
        }
        this.keyTerms = terms.stream()
                .sorted(Comparator.comparing(term -> term.comparison() != LookupOptions.Comparison.EQUAL))
                .toList();
        List<Port> ports = new ArrayList<>(node.ports(Port.Role.LOOKUP));
        if (pipeline != null) {
            ports.sort(pipeline.order());
        }
        for (Port port : ports) {
            slots.put(port, context.slot((pipeline == null ? port : pipeline.column(port)).name(), context.type(port)));
        }
        List<Value> key = key(term -> slot(term.left()));
        key.forEach(context.mapping().dataflow()::require);
        boolean cached = !isTable || node.settings().flag("Lookup caching enabled", true);
        String description = (cached ? "A row in the cache of " : "A row in the table of ") + node.name() + ".";
        this.plan = new LookupPlan(
                node.name(),
                node.settings().text("Lookup condition"),
                RowShape.keyed(
                        node.name(), description, ports.stream().map(this::slot).toList(), key),
                options(),
                cached,
                null);
        checkProperties();
    }

    LookupPlan plan() {
        return plan;
    }

    boolean isDynamic() {
        return node.settings().flag("Dynamic Lookup Cache", false);
    }

    Slot slot(Port lookupPort) {
        return Objects.requireNonNull(slots.get(lookupPort));
    }

    /** The input port that the condition compares a lookup port with. */
    Optional<Port> inputOf(Port lookupPort) {
        return terms.stream()
                .filter(term -> term.left().equals(lookupPort))
                .map(ConditionTerm::right)
                .findFirst();
    }

    /** Whether a named cache holds the port for other Lookups. An override need not select it. */
    boolean isShared(Port lookupPort) {
        return !cacheName().isEmpty() && lookupPort.is(Port.Role.OUTPUT) && !hasOverride();
    }

    /** The values to search for, given those of the input ports. */
    List<Value> search(Function<Port, Value> inputs) {
        return key(term -> inputs.apply(term.right()));
    }

    /** What the session binds for the Lookup, given the ports that it uses. */
    List<Supplier<Binding>> bindings(List<Port> used, boolean synchronizes) {
        List<Port> outputs = node.ports(Port.Role.LOOKUP).stream()
                .filter(port -> used.contains(port) || isShared(port))
                .toList();
        if (synchronizes
                && (!isTable || node.settings().text("Lookup table name").isBlank())) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "Synchronize Dynamic Cache needs a relational table to insert into. Name one, or switch it off.");
        }
        List<Supplier<Binding>> bindings = new ArrayList<>();
        if (plan.cached()) {
            bindings.add(() -> source(outputs));
        }
        if (!plan.cached() || synchronizes) {
            List<String> condition =
                    keyTerms.stream().map(term -> term.left().name()).toList();
            bindings.add(() -> new LiveLookup((TableLookup) source(outputs), condition, plan.options(), synchronizes));
        }
        if (isPersistent()) {
            // What is saved must not depend on what later transformations read.
            outputs.forEach(port -> context.mapping().dataflow().require(slot(port)));
            bindings.add(() -> cacheFile(outputs));
        }
        return bindings;
    }

    private SourceBinding source(List<Port> outputs) {
        if (pipeline != null) {
            return pipeline.binding();
        }
        // Whoever shares a named cache may need its first or last match.
        LookupOptions.Policy policy =
                cacheName().isEmpty() ? plan.options().onMultipleMatch() : LookupOptions.Policy.FIRST;
        return context.mapping()
                .medium(node.endpoint())
                .lookup(new Medium.LookupRequest(
                        node.endpoint(),
                        node.ports(Port.Role.LOOKUP),
                        terms.stream().map(ConditionTerm::left).toList(),
                        outputs,
                        policy));
    }

    private CacheFile cacheFile(List<Port> outputs) {
        boolean named = !cacheName().isEmpty();
        String definition = names(terms.stream().map(ConditionTerm::left));
        return new CacheFile(
                node.name(),
                named ? CacheFile.Kind.NAMED_LOOKUP : CacheFile.Kind.LOOKUP,
                pipeline == null ? node.name() : pipeline.instance(),
                node.settings().text("Lookup cache directory name", "$PMCacheDir"),
                named ? cacheName() : node.definitionPath().replace('/', '.'),
                named
                        ? definition
                        : definition + ";" + plan.options().onMultipleMatch() + ";" + names(outputs.stream()),
                node.settings().flag("Re-cache from lookup source", false));
    }

    private static String names(Stream<Port> ports) {
        return ports.map(port -> port.name().toUpperCase(Locale.ROOT)).collect(Collectors.joining(","));
    }

    private boolean isPersistent() {
        return plan.cached() && node.settings().flag("Lookup cache persistent", false);
    }

    private String cacheName() {
        return isPersistent() ? node.settings().text("Cache File Name Prefix").strip() : "";
    }

    private boolean hasOverride() {
        return isTable && !node.settings().text("Lookup Sql Override").isBlank();
    }

    private void checkProperties() {
        LookupOptions.Policy policy = plan.options().onMultipleMatch();
        if (isDynamic() && (!plan.cached() || policy == LookupOptions.Policy.ALL)) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "A dynamic cache needs caching, and a policy other than Use All Values. Change the properties.");
        }
        if (isDynamic() && terms.stream().anyMatch(term -> term.comparison() != LookupOptions.Comparison.EQUAL)) {
            throw new Problem(
                    Code.CONDITION_INVALID,
                    "The condition of a dynamic cache may only use =. Move other comparisons to a Lookup Source Filter.");
        }
        if (!plan.cached()
                && hasOverride()
                && policy != LookupOptions.Policy.ANY
                && policy != LookupOptions.Policy.ALL) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "An uncached Lookup takes an override only with Use Any Value or Use All Values. Enable caching.");
        }
    }

    private List<Value> key(Function<ConditionTerm, Value> side) {
        return keyTerms.stream()
                .map(term -> context.conversions().widen(side.apply(term), term.type(context)))
                .toList();
    }

    /** Case and NULL order are no properties of a table's lookup. */
    private LookupOptions options() {
        return new LookupOptions(
                keyTerms.stream().map(ConditionTerm::comparison).toList(),
                Properties.choice(node, "Lookup policy on multiple match", "Use Any Value", POLICIES),
                isTable || Properties.caseSensitive(node),
                !isTable && node.settings().text("Null ordering").contains("Lowest"));
    }
}
