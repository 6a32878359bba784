package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.store.Turns;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.Part;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * Writes documents in UTF-8. An element that is neither a row nor a value is written only if something lies in it. Values
 * come as UTF-8 and the tags are known beforehand, so a StAX writer would spend most of its time on changing encodings.
 */
public final class DocumentWriter {
    private static final int PIECE_BYTES = 1 << 19;

    /** Once the rows of one parent have filled so much, the rest of them are shared among the threads. */
    private static final int SHARING_BYTES = 1 << 20;

    private static final int SLICE_BYTES = PIECE_BYTES / 2;

    private final XmlOptions options;
    private final Supplier<Children> readers;
    private final Children mainReader;
    private final int threads;
    private final Tag root;
    private final Bytes namespaces = new Bytes(128);

    /** Finds the rows of a view that lie in a row. */
    public interface Children {
        Iterator<TextRow> of(int view, TextRow parent);
    }

    /** Each thread finds children through a reader of its own. */
    public DocumentWriter(XmlLayout layout, XmlOptions options, Supplier<Children> readers, int threads) {
        this.options = options;
        this.readers = readers;
        this.threads = threads;
        mainReader = readers.get();
        root = new Tag(Part.root(layout), null, options.lineEnd());
        Map<String, String> declared = new TreeMap<>(layout.namespaces());
        declared.putIfAbsent("xsi", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
        declared.forEach((prefix, namespace) -> {
            namespaces.add(Text.of(prefix.isEmpty() ? " xmlns=\"" : " xmlns:" + prefix + "=\""));
            namespaces.add(Escapes.of(Text.of(namespace), /* inAttribute= */ true));
            namespaces.add('"');
        });
    }

    /** Writes the document whose root element has this row. The sink gets pieces of whole characters, one at a time, in buffers that are used again. */
    public void write(TextRow row, Consumer<Bytes> sink) {
        new Document(mainReader, sink, /* shares= */ threads > 1).write(row);
    }

    /** An element or attribute, with its markup. */
    private static final class Tag {
        final @Nullable Tag parent;
        final int depth;
        final int field;
        final int view;
        final Text indent;
        final Text asAttribute;
        final Text start;
        final Text end;

        /** For an element that can hold only text, its indent and its whole start tag. */
        final @Nullable Text asLeaf;

        final Tag[] attributes;
        final Tag[] elements;

        Tag(Part part, @Nullable Tag parent, String lineEnd) {
            this.parent = parent;
            depth = parent == null ? 0 : parent.depth + 1;
            field = part.fields().isEmpty() ? -1 : part.fields().get(0);
            view = part.views().isEmpty() ? -1 : part.views().get(0);
            indent = Text.of(lineEnd.isEmpty() ? "" : lineEnd + "  ".repeat(depth));
            QName name = part.name();
            String qualified = (name.getPrefix().isEmpty() ? "" : name.getPrefix() + ":") + name.getLocalPart();
            asAttribute = Text.of(" " + qualified + "=\"");
            start = Text.of("<" + qualified);
            end = Text.of("</" + qualified + ">");
            attributes = inner(part.attributes(), lineEnd);
            elements = inner(part.elements(), lineEnd);
            asLeaf = attributes.length + elements.length == 0 ? Text.of(indent + "<" + qualified + ">") : null;
        }

        private Tag[] inner(Map<QName, Part> parts, String lineEnd) {
            return parts.values().stream()
                    .map(part -> new Tag(part, this, lineEnd))
                    .toArray(Tag[]::new);
        }

        @Nullable
        Text text(TextRow row) {
            return field < 0 ? null : row.markup[field];
        }
    }

    private final class Document {
        private final Children reader;
        private final boolean shares;
        private final Bytes out = new Bytes(1 << 10);
        private Consumer<Bytes> sink;
        private long sent;

        /** How many of the elements around the current place have their start tag. */
        private int started;

        /** Whether the last start tag can still take attributes. */
        private boolean inTag;

        /** Whether the innermost started element holds others. */
        private boolean hasChildren;

        /** The depth of the element that holds text, in which indenting would change that text. */
        private int textDepth = Integer.MAX_VALUE;

        Document(Children reader, Consumer<Bytes> sink, boolean shares) {
            this.reader = reader;
            this.shares = shares;
            this.sink = sink;
        }

        void write(TextRow row) {
            if (!options.encoding().isEmpty()) {
                out.add(Text.of("<?xml version=\"1.0\" encoding=\"" + options.encoding() + "\" standalone=\"no\"?>"
                        + options.lineEnd()));
            }
            element(root, row, true);
            out.add(Text.of(options.lineEnd()));
            sink.accept(out);
        }

        private void element(Tag tag, TextRow row, boolean always) {
            Text text = tag.text(row);
            if (always || (tag.field >= 0 && options.elements().writes(text))) {
                start(tag);
            }
            for (Tag attribute : tag.attributes) {
                Text value = attribute.text(row);
                if (options.attributes().writes(value)) {
                    start(tag);
                    out.add(attribute.asAttribute);
                    out.add(value == null ? Text.EMPTY : value);
                    out.add('"');
                }
            }
            if (text != null && started > tag.depth) {
                leaveTag();
                out.add(text);
                textDepth = Math.min(textDepth, started);
            }
            for (Tag inner : tag.elements) {
                if (inner.view >= 0) {
                    rows(inner, row);
                } else if (!leaf(inner, row)) {
                    element(inner, row, false);
                }
            }
            if (started > tag.depth) {
                end(tag);
            }
        }

        /** Takes the short way for the usual element, which holds just a value and lies in one that has started. */
        private boolean leaf(Tag tag, TextRow row) {
            Text text = tag.text(row);
            if (tag.asLeaf == null
                    || text == null
                    || text.size() == 0
                    || started != tag.depth
                    || started >= textDepth) {
                return false;
            }
            leaveTag();
            out.add(tag.asLeaf);
            out.add(text);
            out.add(tag.end);
            hasChildren = true;
            return true;
        }

        private void rows(Tag tag, TextRow parent) {
            Iterator<TextRow> rows = reader.of(tag.view, parent);
            long start = sent + out.size();
            for (long count = 1; rows.hasNext(); count++) {
                row(tag, rows.next());
                long bytes = sent + out.size() - start;
                if (shares && bytes > SHARING_BYTES && rows.hasNext()) {
                    share(tag, rows, 1 + count * SLICE_BYTES / bytes);
                }
            }
        }

        private void row(Tag tag, TextRow row) {
            element(tag, row, true);
            if (out.size() > PIECE_BYTES) {
                send();
            }
        }

        private void send() {
            sink.accept(out);
            sent += out.size();
            out.setSize(0);
        }

        /** Writes the remaining siblings in slices, on all threads. Each starts from the state that any sibling leaves. */
        private void share(Tag tag, Iterator<TextRow> rows, long rowsPerSlice) {
            send();
            Turns.<List<TextRow>>run(threads, () -> slice(rows, rowsPerSlice), () -> {
                Document part = new Document(readers.get(), sink, /* shares= */ false);
                part.started = started;
                part.hasChildren = hasChildren;
                part.textDepth = textDepth;
                return (slice, awaitTurn) -> {
                    part.sink = piece -> {
                        awaitTurn.run();
                        sink.accept(piece);
                    };
                    slice.forEach(row -> part.row(tag, row));
                    part.send();
                };
            });
        }

        private static @Nullable List<TextRow> slice(Iterator<TextRow> rows, long count) {
            List<TextRow> slice = new ArrayList<>();
            while (slice.size() < count && rows.hasNext()) {
                slice.add(rows.next());
            }
            return slice.isEmpty() ? null : slice;
        }

        /** Starts the element and those around it, unless they have been. */
        private void start(Tag tag) {
            if (started > tag.depth) {
                return;
            }
            if (tag.parent != null && started < tag.depth) {
                start(tag.parent);
            }
            leaveTag();
            indent(tag);
            out.add(tag.start);
            if (tag.parent == null) {
                out.add(namespaces.toText());
            }
            started++;
            inTag = true;
            hasChildren = false;
        }

        private void end(Tag tag) {
            leaveTag();
            if (hasChildren) {
                indent(tag);
            }
            out.add(tag.end);
            started--;
            hasChildren = true;
            if (started < textDepth) {
                textDepth = Integer.MAX_VALUE;
            }
        }

        private void leaveTag() {
            if (inTag) {
                out.add('>');
                inTag = false;
            }
        }

        private void indent(Tag tag) {
            if (started > 0 && started < textDepth) {
                out.add(tag.indent);
            }
        }
    }
}
