package io.powerlift.analyzer.medium.xml;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Field;
import io.powerlift.model.Port;
import io.powerlift.runtime.xml.view.XmlView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;

/** The views of an XML source, target, Parser or Generator, and where each of its ports lies in a document. */
public final class XmlDefinition {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_.\\-·]*";
    private static final Pattern PATH = Pattern.compile("(?:N:)?N(?:/(?:N:)?N)*(?:/@(?:N:)?N)?".replace("N", NAME));
    private static final Pattern SCHEMA_TYPE = Pattern.compile("(\\w+)\\)*$");

    /** For a root element whose namespace has no prefix, while the elements in it have no namespace. */
    private static final String ROOT_PREFIX = "root";

    private final Node node;
    private final Map<String, String> namespaces = new TreeMap<>();
    private final Map<String, String> rowPaths = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> relationships = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private String rootPrefix = "";

    public XmlDefinition(Node node) {
        this.node = node;
        String views = node.settings().text("XML TABLE");
        if (views.isBlank()) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "The export does not describe the views of " + node.name()
                            + " in a form that Powerlift knows: it has no XMLTEXT of type TABLE.");
        }
        String adapter = node.settings().text("XML ADAPTER");
        if (!adapter.isBlank()) {
            EmbeddedDocument.children(EmbeddedDocument.parse("ADAPTER", adapter), "NAMESPACEINFO")
                    .forEach(this::addNamespace);
        }
        for (Element view : EmbeddedDocument.children(EmbeddedDocument.parse("TABLE", views), "GROUP")) {
            for (Element path : EmbeddedDocument.children(view, "GROUPSAT")) {
                rowPaths.put(
                        view.getAttribute("GROUPNAME"), path.getTextContent().strip());
            }
            for (Element column : EmbeddedDocument.children(view, "COLUMN")) {
                if (column.hasAttribute("RELATIONSHIP")) {
                    relationships.put(column.getAttribute("COLUMN_NAME"), column.getAttribute("RELATIONSHIP"));
                }
            }
        }
    }

    private void addNamespace(Element info) {
        String namespace = info.getAttribute("NAMESPACE");
        String prefix = info.getAttribute("PREFIX");
        if (namespace.isEmpty()) {
            return;
        }
        if (prefix.isEmpty() && info.getAttribute("ELEMENT-FORM-DEFAULT").equals("unqualified")) {
            rootPrefix = ROOT_PREFIX + ":";
            prefix = ROOT_PREFIX;
        }
        namespaces.put(prefix, namespace);
    }

    public Map<String, String> namespaces() {
        return namespaces;
    }

    /** The path of a view's row element. */
    public String rowPath(String view) {
        String path = rowPaths.get(view);
        if (path == null) {
            throw new Problem(
                    Code.PROPERTY_INVALID, "The XML definition has no view named '" + view + "'. Export it again.");
        }
        return resolve("", path, view);
    }

    /** The path of a port's element or attribute, or empty if it has none. */
    public String path(Port port) {
        String mapping = port.settings().text("XML Mapping").strip();
        if (!port.settings().text("PivotNumber", "0").equals("0")) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "The pivoted column " + port.name() + " is not supported. Give its element a view of its own.");
        }
        return mapping.isEmpty()
                ? ""
                : resolve(mapping.startsWith("/") ? "" : rowPath(port.group()), mapping, port.name());
    }

    /** Such as {@code dateTime}. */
    public String schemaType(Port port) {
        Matcher named = SCHEMA_TYPE.matcher(port.settings().text("XSDDatatype"));
        return field(port).map(Field::nativeType).orElseGet(() -> named.find() ? named.group(1) : "string");
    }

    public boolean isFileName(Port port) {
        return field(port).filter(Field::fileName).isPresent();
    }

    public boolean isKey(Port port) {
        return field(port)
                .map(Field::primaryKey)
                .orElseGet(() -> port.is(Port.Role.GENERATED_KEY) || port.name().startsWith("XPK_"));
    }

    public boolean isParentKey(Port port) {
        return relationships.containsKey(port.name())
                || field(port).map(Field::foreignKey).isPresent();
    }

    /** The primary key that a foreign key repeats: the one that it names, or else that of the nearest view around it. */
    public Port parentKey(Port port) {
        String relationship = relationships.getOrDefault(port.name(), "hierarchy");
        String row = rowPath(port.group());
        Optional<String> named = field(port).map(Field::foreignKey).map(Field.Reference::column);
        return node.ports().stream()
                .filter(other -> relationship.equalsIgnoreCase("hierarchy")
                        && isKey(other)
                        && named.map(other.name()::equalsIgnoreCase).orElse(true)
                        && row.startsWith(rowPath(other.group()) + "/"))
                .max(Comparator.comparingInt(other -> rowPath(other.group()).length()))
                .orElseThrow(() -> new Problem(
                        Code.NOT_SUPPORTED,
                        "The foreign key " + port.name() + " (" + relationship + ") points at no view around its own."
                                + " Only hierarchy relationships are supported."));
    }

    /** The paths in the order of the schema. */
    public List<String> inSchemaOrder(List<String> paths) {
        return new SchemaOrder(node.settings().text("XML SCHEMA")).sort(paths);
    }

    /** Fails unless the views lie in one document. */
    public static void requireOneRoot(List<XmlView> views) {
        if (views.stream().map(view -> view.path().split("/", -1)[0]).distinct().count() > 1) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "The views start from different root elements, as entity views do. Import the definition with hierarchy relationships.");
        }
    }

    private Optional<Field> field(Port port) {
        return node.endpoint()
                .table()
                .flatMap(table -> table.fields().stream()
                        .filter(field -> field.name().equals(port.name()))
                        .findFirst());
    }

    private String resolve(String base, String relative, String owner) {
        List<String> steps = new ArrayList<>();
        for (String step : (base + "/" + relative).split("/", -1)) {
            if (step.equals("..") && steps.size() > 1) {
                steps.remove(steps.size() - 1);
            } else if (!step.isEmpty() && !step.equals(".") && !step.equals("text()")) {
                steps.add(steps.isEmpty() && step.indexOf(':') < 0 ? rootPrefix + step : step);
            }
        }
        String path = String.join("/", steps);
        if (!PATH.matcher(path).matches()) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "The path '" + relative + "' of " + owner
                            + " is not supported. Use plain element and attribute names, without predicates or wildcards.");
        }
        for (String step : steps) {
            String prefix = step.substring(0, Math.max(step.indexOf(':'), 0)).replace("@", "");
            if (prefix.equals("xml")) {
                namespaces.put(prefix, XMLConstants.XML_NS_URI);
            } else if (!prefix.isEmpty() && !namespaces.containsKey(prefix)) {
                throw new Problem(
                        Code.PROPERTY_INVALID,
                        "The prefix " + prefix + " of " + owner + " has no namespace in the XML definition.");
            }
        }
        return path;
    }
}
