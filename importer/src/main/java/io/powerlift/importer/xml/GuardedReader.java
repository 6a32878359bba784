package io.powerlift.importer.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import org.codehaus.stax2.XMLInputFactory2;
import org.jspecify.annotations.Nullable;

/** The parser as JAXB sees it: it reads no DTD or entity, stops at the limits, and shares the values. */
final class GuardedReader extends StreamReaderDelegate {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_ATTRIBUTES = 200;
    private static final int MAX_VALUE_LENGTH = 8_000_000;
    private static final int MAX_OBJECT_NODES = 1_000_000;
    private static final int MAX_OBJECT_CHARACTERS = 50_000_000;
    private static final XMLInputFactory FACTORY = factory();

    private final Charset charset;
    private final Pool pool;
    private int nodes;
    private int characters;

    GuardedReader(Reader text, Charset charset, Pool pool) throws XMLStreamException {
        this.charset = charset;
        this.pool = pool;
        setParent(FACTORY.createXMLStreamReader(new FilterReader(text) {
            @Override
            public int read(char[] chars, int offset, int length) throws IOException {
                if (characters > MAX_OBJECT_CHARACTERS) {
                    throw tooLarge(MAX_OBJECT_CHARACTERS + " characters");
                }
                int count = super.read(chars, offset, length);
                characters += count;
                return count;
            }
        }));
    }

    static @Nullable String declaredEncoding(String head) throws XMLStreamException {
        XMLStreamReader declaration = FACTORY.createXMLStreamReader(new StringReader(head));
        return declaration.getCharacterEncodingScheme();
    }

    /** Starts counting towards the limits on one object. */
    void startObject() {
        nodes = 0;
        characters = 0;
    }

    String tag() {
        return super.getLocalName();
    }

    int line() {
        return getLocation().getLineNumber();
    }

    /** Every element has one shape, so all are bound to one class, under one name. */
    @Override
    public String getLocalName() {
        return Element.BOUND_NAME;
    }

    @Override
    public String getNamespaceURI() {
        return "";
    }

    @Override
    public int next() throws XMLStreamException {
        int event = super.next();
        if (event == START_ELEMENT) {
            nodes += 1 + getAttributeCount();
            if (nodes > MAX_OBJECT_NODES) {
                throw tooLarge(MAX_OBJECT_NODES + " elements and attributes");
            }
        }
        return event;
    }

    @Override
    public String getAttributeValue(int index) {
        String value = super.getAttributeValue(index);
        if (value.indexOf(Encodings.INVALID) >= 0) {
            throw new ExportException(
                    line(),
                    tag() + " has bytes in " + getAttributeLocalName(index) + " that are not valid " + charset.name()
                            + ". Make the encoding on the first line name the one in which the file was saved.");
        }
        return pool.share(value);
    }

    private ExportException tooLarge(String limit) {
        int line = getParent() == null ? 1 : line();
        return new ExportException(line, "One object holds more than " + limit + ", which is the limit.");
    }

    private static XMLInputFactory factory() {
        // Named outright, since another parser on the class path would know none of these limits.
        var factory = new WstxInputFactory();
        // Or a fault in text would surface later, as an unchecked exception.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTES_PER_ELEMENT, MAX_ATTRIBUTES);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, MAX_VALUE_LENGTH);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, MAX_VALUE_LENGTH);
        // PowerCenter writes control characters as references, which XML 1.0 forbids.
        factory.setProperty(WstxInputProperties.P_ALLOW_XML11_ESCAPED_CHARS_IN_XML10, true);
        return factory;
    }
}
