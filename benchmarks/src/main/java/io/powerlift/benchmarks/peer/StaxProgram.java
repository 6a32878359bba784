package io.powerlift.benchmarks.peer;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The {@code xml-source} workload as one would write it on Woodstox: one thread, and values are copied unchecked. */
public final class StaxProgram {
    private StaxProgram() {}

    public static void main(String[] arguments) throws IOException, XMLStreamException {
        try (InputStream bytes = Files.newInputStream(Path.of("SrcFiles/customer_orders.xml"));
                Writer customers = Files.newBufferedWriter(Path.of("TgtFiles/flat_customers.out"));
                Writer orders = Files.newBufferedWriter(Path.of("TgtFiles/flat_orders.out"))) {
            copy(XMLInputFactory.newFactory().createXMLStreamReader(bytes), customers, orders);
        }
    }

    private static void copy(XMLStreamReader in, Writer customers, Writer orders)
            throws IOException, XMLStreamException {
        long customer = 0;
        long order = 0;
        var line = new StringBuilder();
        while (in.hasNext()) {
            if (in.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            switch (in.getLocalName()) {
                case "Customer" -> line.append(++customer).append(',').append(in.getAttributeValue(null, "id"));
                case "Order" -> {
                    line.append(++order).append(',').append(customer);
                    line.append(',').append(in.getAttributeValue(null, "number"));
                    line.append(',').append(in.getAttributeValue(null, "status"));
                }
                case "Name", "Product", "Quantity", "Price" -> line.append(',').append(in.getElementText());
                case "Region" -> finish(line, in.getElementText(), customers);
                case "Date" -> finish(line, in.getElementText(), orders);
                default -> {}
            }
        }
    }

    private static void finish(StringBuilder line, String last, Writer out) throws IOException {
        out.append(line.append(',').append(last).append('\n'));
        line.setLength(0);
    }
}
