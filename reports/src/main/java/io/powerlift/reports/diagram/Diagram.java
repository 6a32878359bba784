package io.powerlift.reports.diagram;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.reports.estate.Ref;
import io.powerlift.reports.estate.Snippet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A laid-out graph, as the page's script draws it.
 *
 * @param routes from box to box, in the order of the layout's lanes
 * @param links from port to port. Ports are numbered through all boxes; higher numbers stand for what is no
 *     port, such as the rows of an instance
 */
public record Diagram(Sizes sizes, BoxLayout layout, List<Box> boxes, List<Route> routes, List<Wire> links) {
    private static final Sizes SIZES = new Sizes(BoxLayout.BOX_WIDTH, 40, 18, 14);
    private static final int LEAST_HEIGHT = 72;

    /** @param mostRows the ports that a box shows at a time */
    public record Sizes(int boxWidth, int headHeight, int rowHeight, int mostRows) {}

    /**
     * An instance or a task.
     *
     * @param family the style classes that colour it
     * @param opens the mapping or worklet behind a task
     */
    public record Box(
            String name,
            String type,
            String family,
            List<Row> ports,
            List<Snippet> snippets,
            @Nullable Verdict verdict,
            @Nullable Ref opens) {

        @JsonProperty
        public int height() {
            int rows = Math.min(ports.size(), SIZES.mostRows() + 1);
            return Math.max(LEAST_HEIGHT, SIZES.headHeight() + rows * SIZES.rowHeight() + 1);
        }

        /** Its own snippets, then the expressions of its ports. */
        public List<Snippet> logic() {
            return Stream.concat(
                            snippets.stream(),
                            ports.stream()
                                    .filter(port -> !port.expression().isEmpty())
                                    .map(port -> new Snippet(Snippet.Kind.EXPRESSION, port.name(), port.expression())))
                    .toList();
        }
    }

    public record Row(String name, String type, String expression) {}

    /** @param dashed whether it is a call, or a link with a condition */
    public record Route(int from, int to, boolean dashed, String label) {}

    /** @param drawn whether it is a link or the result of a call, rather than a step inside a box */
    public record Wire(int from, int to, boolean drawn, Bearing bearing) {}

    /** What one port has to do with the next. */
    public enum Bearing {
        VALUE,
        /** It decides which rows or values arrive. */
        INFLUENCE,
        NONE
    }

    public List<Box> leftToRight() {
        return IntStream.range(0, boxes.size())
                .boxed()
                .sorted(Comparator.comparingInt(box -> layout.boxes().get(box).x()))
                .map(boxes::get)
                .toList();
    }

    static Diagram of(List<Box> boxes, List<Route> routes, List<Wire> links) {
        BoxLayout layout = BoxLayout.of(
                boxes.stream().map(Box::height).toList(),
                routes.stream()
                        .map(route -> new BoxLayout.Edge(route.from(), route.to()))
                        .toList());
        return new Diagram(SIZES, layout, boxes, routes, links);
    }
}
