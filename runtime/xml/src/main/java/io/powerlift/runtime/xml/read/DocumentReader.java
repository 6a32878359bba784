package io.powerlift.runtime.xml.read;

import com.ctc.wstx.api.WstxInputProperties;
import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.xml.view.Part;
import io.powerlift.runtime.xml.view.XmlField;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Function;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.jspecify.annotations.Nullable;

/** Streams documents, one after another. A row leaves once all its values are known; each view keeps document order. */
public final class DocumentReader {
    private static final int MAX_DEPTH = 1000;
    private static final int MAX_VALUE_CHARACTERS = 100 << 20;
    private static final int MAX_WAITING_ROWS = 200_000;
    private static final byte[] UTF8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final XmlLayout layout;
    private final boolean emptyIsNull;
    private final Element root;
    private final SessionContext session;
    private final int[][] fieldsOfViews;
    private final XMLInputFactory factory = woodstox();

    public DocumentReader(XmlLayout layout, boolean emptyIsNull, SessionContext session) {
        this.layout = layout;
        this.emptyIsNull = emptyIsNull;
        this.session = session;
        root = new Element(Part.root(layout), null, layout, session);
        fieldsOfViews = layout.fieldsOfViews();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, MAX_VALUE_CHARACTERS);
        // Parsed lazily, a fault in a text would come as an unchecked exception.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    }

    /** On Spark, the first factory on the class path is that of Hadoop's renamed copy. */
    private static XMLInputFactory woodstox() {
        return ServiceLoader.load(XMLInputFactory.class, DocumentReader.class.getClassLoader()).stream()
                .filter(provider -> provider.type().getName().startsWith("com.ctc.wstx."))
                .findFirst()
                .orElseThrow()
                .get();
    }

    /** The function makes a failure of a reason. */
    public Document open(InputStream bytes, String fileName, Function<String, SessionFailure> failure)
            throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(UTF8_MARK.length);
        try {
            // An editor that saves as UTF-8 adds the mark, and leaves the declaration as it was.
            if (Arrays.equals(in.readNBytes(UTF8_MARK.length), UTF8_MARK)) {
                return new Document(factory.createXMLStreamReader(in, "UTF-8"), fileName, failure);
            }
            in.reset();
            return new Document(factory.createXMLStreamReader(in), fileName, failure);
        } catch (XMLStreamException e) {
            throw failure.apply(reason(e, 1));
        }
    }

    public Document open(Reader characters, Function<String, SessionFailure> failure) {
        try {
            return new Document(factory.createXMLStreamReader(characters), "", failure);
        } catch (XMLStreamException e) {
            throw failure.apply(reason(e, 1));
        }
    }

    private static String reason(XMLStreamException error, int lastLine) {
        int line = error.getLocation() == null ? lastLine : error.getLocation().getLineNumber();
        String message = String.valueOf(error.getMessage()).lines().findFirst().orElse("");
        return "line " + line + ": " + message + (message.endsWith(".") ? "" : ".") + " Correct the XML.";
    }

    /** The text of an open element, which mostly comes in one piece. */
    private static final class Content {
        final @Nullable Content outer;
        private final boolean nil;
        private String first = "";
        private @Nullable StringBuilder pieces;

        Content(@Nullable Content outer, boolean nil) {
            this.outer = outer;
            this.nil = nil;
        }

        /** Gives the length so far. */
        int add(String piece) {
            if (first.isEmpty()) {
                first = piece;
                return piece.length();
            }
            if (pieces == null) {
                pieces = new StringBuilder(first);
            }
            return pieces.append(piece).length();
        }

        @Nullable
        String text() {
            return nil ? null : pieces == null ? first : pieces.toString();
        }
    }

    /** One document being read. */
    public final class Document {
        private final XMLStreamReader in;
        private final Function<String, SessionFailure> failure;
        private final Cell[] cells = new Cell[layout.fields().size()];
        private final List<ArrayDeque<ViewRow>> waiting = new ArrayList<>();
        private final ArrayDeque<ViewRow> ready = new ArrayDeque<>();

        /** The innermost open element that the layout names. */
        private @Nullable Element open;

        /** The open elements that hold a value; the innermost is first. */
        private @Nullable Content content;

        private long characters;

        /** How deep it is in elements that the layout does not name. */
        private int unknownDepth;

        private Document(XMLStreamReader in, String fileName, Function<String, SessionFailure> failure) {
            this.in = in;
            this.failure = failure;
            Cell name = new Cell();
            name.text = fileName;
            name.known = true;
            Arrays.fill(cells, name);
            layout.views().forEach(view -> waiting.add(new ArrayDeque<>()));
        }

        /** The next row, or null at the end. */
        public @Nullable ViewRow next() {
            try {
                while (ready.isEmpty() && in.hasNext()) {
                    switch (in.next()) {
                        case XMLStreamConstants.START_ELEMENT -> start();
                        case XMLStreamConstants.END_ELEMENT -> end();
                        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> characters();
                        default -> {}
                    }
                }
            } catch (XMLStreamException e) {
                throw failure.apply(reason(e, line()));
            }
            return ready.poll();
        }

        /** How much text its values have held so far. */
        public long charactersRead() {
            return characters;
        }

        private void start() {
            Element element = open == null ? requireRoot() : open.child(in.getNamespaceURI(), in.getLocalName());
            if (unknownDepth > 0 || element == null) {
                if (unknownDepth == 0 && open != null) {
                    open.passOver(in);
                }
                unknownDepth++;
                return;
            }
            open = element;
            element.met = true;
            if (element.scoped.length > 0 || element.views.length > 0) {
                openScope(element);
            }
            for (Element attribute : element.attributes) {
                set(attribute, in.getAttributeValue(attribute.namespace, attribute.localName));
            }
            if (element.fields.length > 0) {
                content = new Content(content, in.getAttributeCount() > 0 && isNil());
            }
            if (element.views.length > 0 || element.attributes.length > 0) {
                release();
            }
        }

        private Element requireRoot() {
            QName name = new QName(root.namespace, root.localName);
            if (!in.getName().equals(name)) {
                throw failAt("the root element is " + in.getName() + ", but the definition's is " + name
                        + ". Check the document and its namespace.");
            }
            return root;
        }

        private boolean isNil() {
            String nil = in.getAttributeValue(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "nil");
            return "true".equals(nil) || "1".equals(nil);
        }

        private void openScope(Element element) {
            for (int i = 0; i < element.scoped.length; i++) {
                int field = element.scoped[i];
                cells[field] = element.twins[i] == field ? newCell(element.counters[i]) : cells[element.twins[i]];
            }
            for (int view : element.views) {
                waiting.get(view).add(new ViewRow(view, cells.clone(), fieldsOfViews[view], line()));
                if (waiting.get(view).size() > MAX_WAITING_ROWS) {
                    throw failAt("more than " + MAX_WAITING_ROWS + " rows of "
                            + layout.views().get(view).name()
                            + " wait for a value outside their element. Give that value a view of its own.");
                }
            }
        }

        private static Cell newCell(@Nullable Sequence counter) {
            Cell cell = new Cell();
            if (counter != null) {
                cell.text = Long.toString(counter.next());
                cell.known = true;
            }
            return cell;
        }

        private void characters() {
            if (unknownDepth == 0 && open != null && open.fields.length > 0 && content != null) {
                if (content.add(in.getText()) > MAX_VALUE_CHARACTERS) {
                    throw failAt("a value is longer than the limit of " + MAX_VALUE_CHARACTERS + " characters.");
                }
            }
        }

        private void end() {
            if (unknownDepth > 0) {
                unknownDepth--;
                return;
            }
            Element element = Objects.requireNonNull(open);
            open = element.parent;
            if (element.fields.length > 0 && content != null) {
                set(element, content.text());
                content = content.outer;
            }
            for (int field : element.scoped) {
                cells[field].known = true;
            }
            if (open == null) {
                root.remarkOnLookalikes(session);
            }
            release();
        }

        private void set(Element part, @Nullable String text) {
            characters += text == null ? 0 : text.length();
            for (int index : part.fields) {
                Cell cell = cells[index];
                if (cell.known) {
                    XmlField field = layout.fields().get(index);
                    throw failAt(field.path() + " occurs again, but the column "
                            + field.column().name() + " holds one value. Give the element a view of its own.");
                }
                cell.text = emptyIsNull && "".equals(text) ? null : text;
                cell.known = true;
            }
        }

        private void release() {
            for (int view = 0; view < waiting.size(); view++) {
                ArrayDeque<ViewRow> rows = waiting.get(view);
                while (!rows.isEmpty() && rows.element().isComplete()) {
                    ready.add(rows.remove());
                }
            }
        }

        private int line() {
            return in.getLocation().getLineNumber();
        }

        private SessionFailure failAt(String reason) {
            return failure.apply("line " + line() + ": " + reason);
        }
    }
}
