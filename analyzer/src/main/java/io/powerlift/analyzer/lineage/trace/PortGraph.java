package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Derivation;
import io.powerlift.analyzer.lineage.Edge;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.PortId;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.Rule;
import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.model.Port;
import io.powerlift.runtime.value.Secrets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ports and rows of one mapping, each tied to what it is made from. */
final class PortGraph {
    private final Map<PortId, Vertex> vertices = new LinkedHashMap<>();
    private final IdentityHashMap<Object, List<Vertex>> dependents = new IdentityHashMap<>();

    /** A port, or the rows of an instance or group. */
    static final class Vertex {
        private final PortId id;
        private final Set<Tie> upstream = new LinkedHashSet<>(2);
        private final List<Vertex> downstream = new ArrayList<>(1);
        private @Nullable Derivation own;
        private String rule = "";

        private Vertex(PortId id) {
            this.id = id;
        }

        PortId id() {
            return id;
        }

        void from(Vertex source, Relation relation) {
            if (upstream.add(new Tie(source, relation))) {
                source.downstream.add(this);
            }
        }

        void from(Derivation origin, Relation relation) {
            if (own == null) {
                own = new Derivation();
            }
            own.add(origin, relation);
        }

        void note(Note.Kind kind, String text) {
            from(Derivation.of(new Note(kind, text)), Relation.IDENTITY);
        }

        void unresolved(String reason) {
            note(Note.Kind.UNRESOLVED, reason);
        }

        void rule(String expression) {
            rule = shown(expression);
        }

        String shown(String expression) {
            return ExpressionPasswords.replaced(id.port(), expression.strip(), () -> Secrets.MASK);
        }

        boolean lacksOrigin() {
            return (own == null || own.lacksOrigin())
                    && upstream.stream().noneMatch(tie -> tie.relation().isDirect());
        }
    }

    /** All that lies upstream of a vertex. */
    record Ancestry(Derivation derivation, List<Rule> rules) {}

    private record Tie(Vertex vertex, Relation relation) {}

    Vertex port(Node node, Port port) {
        return vertex(node, port.name());
    }

    Vertex rows(Node node) {
        return vertex(node, "");
    }

    /** A part of an instance that is no port. */
    Vertex part(Node node, String name) {
        return vertex(node, "[" + name + "]");
    }

    /** Records that a change to an object of the model is a change to this vertex. */
    void dependsOn(Vertex vertex, Object definition) {
        dependents.computeIfAbsent(definition, any -> new ArrayList<>(1)).add(vertex);
    }

    Set<Object> definitions() {
        return dependents.keySet();
    }

    List<Edge> edges() {
        return vertices.values().stream()
                .flatMap(to -> to.upstream.stream().map(tie -> new Edge(tie.vertex().id, to.id, tie.relation())))
                .toList();
    }

    Ancestry ancestry(Vertex start) {
        Derivation derivation = new Derivation();
        Set<Rule> rules = new LinkedHashSet<>();
        Set<Tie> seen = new HashSet<>();
        Deque<Tie> pending = new ArrayDeque<>(List.of(new Tie(start, Relation.IDENTITY)));
        while (!pending.isEmpty()) {
            Tie at = pending.remove();
            Vertex vertex = at.vertex();
            if (vertex.own != null) {
                derivation.add(vertex.own, at.relation());
            }
            if (!vertex.rule.isEmpty() && at.relation().isDirect()) {
                rules.add(new Rule(vertex.id, vertex.rule));
            }
            for (Tie tie : vertex.upstream) {
                Tie next = new Tie(tie.vertex(), at.relation().after(tie.relation()));
                if (seen.add(next)) {
                    pending.add(next);
                }
            }
        }
        return new Ancestry(derivation, List.copyOf(rules));
    }

    /** The vertices that a change to an object of the model can reach. */
    Set<PortId> reach(Object definition) {
        Set<PortId> reached = new HashSet<>();
        Deque<Vertex> pending = new ArrayDeque<>(dependents.getOrDefault(definition, List.of()));
        while (!pending.isEmpty()) {
            Vertex vertex = pending.remove();
            if (reached.add(vertex.id)) {
                pending.addAll(vertex.downstream);
            }
        }
        return reached;
    }

    private Vertex vertex(Node node, String name) {
        return vertices.computeIfAbsent(new PortId(node.name(), node.instance().typeName(), name), Vertex::new);
    }
}
