package io.powerlift.analyzer.medium.xml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.w3c.dom.Element;

/** The order in which a schema wants elements and attributes. */
final class SchemaOrder {
    private final List<Element> globals;

    SchemaOrder(String schema) {
        globals = schema.isBlank() ? List.of() : EmbeddedDocument.children(EmbeddedDocument.parse("SCHEMA", schema));
    }

    /** What the schema does not name goes last, in the order given. */
    List<String> sort(List<String> paths) {
        Map<String, int[]> places = new HashMap<>();
        paths.forEach(path -> places.put(path, places(path)));
        return paths.stream()
                .distinct()
                .sorted(Comparator.comparing(places::get, Arrays::compare))
                .toList();
    }

    private int[] places(String path) {
        String[] steps = path.split("/", -1);
        int[] places = new int[steps.length];
        Arrays.fill(places, Integer.MAX_VALUE);
        List<Element> members = globals.stream()
                .filter(global -> global.getLocalName().equals("element"))
                .toList();
        for (int i = 0; i < steps.length; i++) {
            String name = EmbeddedDocument.localName(steps[i].replace("@", ""));
            int place = members.stream()
                    .map(SchemaOrder::name)
                    .toList()
                    .indexOf((steps[i].startsWith("@") ? "@" : "") + name);
            if (place < 0) {
                break;
            }
            places[i] = place;
            List<Element> inner = new ArrayList<>();
            collect(members.get(place), inner, new HashSet<>());
            members = inner;
        }
        return places;
    }

    private static String name(Element member) {
        return (member.getLocalName().equals("attribute") ? "@" : "")
                + EmbeddedDocument.localName(member.getAttribute(member.hasAttribute("ref") ? "ref" : "name"));
    }

    /** Adds the elements and attributes that lie directly in a declaration, following its references. */
    private void collect(Element declaration, List<Element> members, Set<Element> seen) {
        if (!seen.add(declaration)) {
            return;
        }
        String kind = declaration.getLocalName();
        String named = declaration.getAttribute(
                declaration.hasAttribute("ref") ? "ref" : kind.equals("extension") ? "base" : "type");
        for (Element global : globals) {
            if (global.getLocalName().equals(declaration.hasAttribute("ref") ? kind : "complexType")
                    && global.getAttribute("name").equals(EmbeddedDocument.localName(named))) {
                collect(global, members, seen);
            }
        }
        for (Element child : EmbeddedDocument.children(declaration)) {
            if (child.getLocalName().equals("element") || child.getLocalName().equals("attribute")) {
                members.add(child);
            } else {
                collect(child, members, seen);
            }
        }
    }
}
