package io.powerlift.analyzer.graph;

import io.powerlift.model.Field;
import io.powerlift.model.Instance;
import io.powerlift.model.Link;
import io.powerlift.model.Mapping;
import io.powerlift.model.Port;
import io.powerlift.model.PortType;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.model.Transformation;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Definitions for instances that lack one, with the ports that their links name. */
final class MissingDefinitions {
    private static final PortType ANY_TYPE = new PortType(PortType.Kind.STRING, 0, 0);

    private MissingDefinitions() {}

    static Table table(Instance instance, Mapping mapping) {
        List<Field> fields = ports(instance, mapping).stream()
                .map(port -> new Field(
                        port.name(),
                        "",
                        ANY_TYPE,
                        true,
                        false,
                        null,
                        new Field.Storage(0, 0, 0, "", "", ""),
                        "",
                        "",
                        false,
                        List.of(),
                        Settings.NONE,
                        port.origin()))
                .toList();
        return new Table(
                instance.definition(),
                instance.database(),
                "",
                "",
                fields,
                List.of(),
                null,
                Settings.NONE,
                instance.origin());
    }

    static Transformation transformation(Instance instance, Mapping mapping) {
        return new Transformation(
                instance.definition(),
                Transformation.Kind.UNKNOWN,
                instance.typeName(),
                false,
                ports(instance, mapping),
                List.of(),
                List.of(),
                null,
                Settings.NONE,
                instance.origin());
    }

    private static List<Port> ports(Instance instance, Mapping mapping) {
        Map<String, Set<Port.Role>> roles = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Link link : mapping.links()) {
            Map.of(Port.Role.OUTPUT, link.from(), Port.Role.INPUT, link.to()).forEach((role, end) -> {
                if (end.instance().equalsIgnoreCase(instance.name())
                        && end.typeName().equalsIgnoreCase(instance.typeName())) {
                    roles.computeIfAbsent(end.port(), name -> EnumSet.noneOf(Port.Role.class))
                            .add(role);
                }
            });
        }
        return roles.entrySet().stream()
                .map(port -> new Port(
                        port.getKey(), ANY_TYPE, port.getValue(), "", "", "", "", Settings.NONE, instance.origin()))
                .toList();
    }
}
