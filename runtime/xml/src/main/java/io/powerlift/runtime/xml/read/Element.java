package io.powerlift.runtime.xml.read;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.xml.view.Part;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/** A {@link Part} in the form that is quick to match and to fill. */
final class Element {
    final String namespace;
    final String localName;
    final int[] views;
    final int[] fields;
    final int[] scoped;

    /** For each scoped field, the numbers of its generated key, if it is one. */
    final @Nullable Sequence[] counters;

    /** For each scoped field, the first one with the same counter: a primary key and its foreign keys take one number. */
    final int[] twins;

    final Element[] attributes;
    final @Nullable Element parent;

    private final Map<String, Element> children = new HashMap<>();

    /** A sibling with the same local name, in another namespace. */
    private @Nullable Element namesake;

    Element(Part part, @Nullable Element parent, XmlLayout layout, SessionContext session) {
        this.parent = parent;
        QName name = part.name();
        // The parser interns names too, so they are found equal without a look at their characters.
        namespace = name.getNamespaceURI().intern();
        localName = name.getLocalPart().intern();
        views = numbers(part.views());
        fields = numbers(part.fields());
        scoped = numbers(part.scoped());
        counters = new Sequence[scoped.length];
        twins = new int[scoped.length];
        Map<String, Integer> firsts = new HashMap<>();
        for (int i = 0; i < scoped.length; i++) {
            SequenceOptions counter = layout.fields().get(scoped[i]).counter();
            twins[i] = scoped[i];
            if (counter != null) {
                counters[i] = session.sequence(counter);
                firsts.putIfAbsent(counter.key(), scoped[i]);
                twins[i] = firsts.getOrDefault(counter.key(), scoped[i]);
            }
        }
        attributes = part.attributes().values().stream()
                .map(attribute -> new Element(attribute, this, layout, session))
                .toArray(Element[]::new);
        for (Part inner : part.elements().values()) {
            Element child = new Element(inner, this, layout, session);
            child.namesake = children.put(child.localName, child);
        }
    }

    @Nullable
    Element child(String childNamespace, String childName) {
        Element child = children.get(childName);
        while (child != null && !child.namespace.equals(childNamespace)) {
            child = child.namesake;
        }
        return child;
    }

    private static int[] numbers(List<Integer> list) {
        return list.stream().mapToInt(Integer::intValue).toArray();
    }
}
