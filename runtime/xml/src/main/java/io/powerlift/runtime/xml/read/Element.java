package io.powerlift.runtime.xml.read;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.xml.view.Part;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamReader;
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
    private final Map<String, Element> childrenInAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** A sibling with the same local name, in another namespace. */
    private @Nullable Element namesake;

    /** Whether any document has held it so far. */
    boolean met;

    /** An element that stood in its place, with its name in another case or namespace. */
    private @Nullable QName lookalike;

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
            childrenInAnyCase.put(child.localName, child);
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

    /** Takes note of the reader's current element, which is none of its children. */
    void passOver(XMLStreamReader in) {
        Element child = childrenInAnyCase.get(in.getLocalName());
        if (child != null && !child.met) {
            child.lookalike = in.getName();
        }
    }

    /** Speaks once of each element that a whole document had only under another spelling. */
    void remarkOnLookalikes(SessionContext session) {
        if (!met && lookalike != null) {
            met = true;
            session.notice(
                    "The XML has no element " + new QName(namespace, localName) + ", so nothing is read for it. It has "
                            + lookalike + " there. Check the case of the name, and its namespace.");
        }
        for (Element child : children.values()) {
            child.remarkOnLookalikes(session);
        }
    }

    private static int[] numbers(List<Integer> list) {
        return list.stream().mapToInt(Integer::intValue).toArray();
    }
}
