package io.powerlift.reports.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.LayeringStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.math.KVectorChain;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * Where boxes of one width stand. ELK sees one edge for each pair of boxes, however many links that stands for.
 *
 * @param lanes for each edge, the corners of the gaps through which it passes the columns on its way
 */
public record BoxLayout(int width, int height, List<Point> boxes, List<List<Point>> lanes) {
    public static final int BOX_WIDTH = 208;

    /** Past this many boxes, quick strategies replace those that give the most compact picture. */
    private static final int MANY_BOXES = 200;

    /** Small graphs have few shapes, and most workflows are small. */
    private static final int FEW_BOXES = 12;

    private static final Map<Shape, BoxLayout> SMALL = new ConcurrentHashMap<>();

    static {
        // Registers ELK's options, which it does not do safely from several threads.
        LayoutMetaDataService.getInstance();
    }

    public record Point(int x, int y) {}

    /** From one box to another, by index. */
    public record Edge(int from, int to) {}

    private record Shape(List<Integer> heights, List<Edge> edges) {}

    static BoxLayout of(List<Integer> heights, List<Edge> edges) {
        var shape = new Shape(heights, edges);
        return heights.size() <= FEW_BOXES ? SMALL.computeIfAbsent(shape, BoxLayout::compute) : compute(shape);
    }

    private static BoxLayout compute(Shape shape) {
        ElkNode graph = graph(shape.heights().size() > MANY_BOXES);
        List<ElkNode> nodes = new ArrayList<>();
        for (int height : shape.heights()) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(BOX_WIDTH, height);
            nodes.add(node);
        }
        List<ElkEdge> edges = shape.edges().stream()
                .map(edge -> ElkGraphUtil.createSimpleEdge(nodes.get(edge.from()), nodes.get(edge.to())))
                .toList();
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        List<Point> boxes = nodes.stream()
                .map(node -> new Point((int) node.getX(), (int) node.getY()))
                .toList();
        TreeSet<Integer> columns = boxes.stream().map(Point::x).collect(Collectors.toCollection(TreeSet::new));
        return new BoxLayout(
                (int) graph.getWidth(),
                (int) graph.getHeight(),
                boxes,
                edges.stream().map(edge -> lanes(edge, columns)).toList());
    }

    private static ElkNode graph(boolean large) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(24));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 28.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 48.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 64.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 2.0);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        graph.setProperty(LayeredOptions.THOROUGHNESS, large ? 1 : 3);
        if (large) {
            graph.setProperty(LayeredOptions.LAYERING_STRATEGY, LayeringStrategy.LONGEST_PATH_SOURCE);
        }
        return graph;
    }

    private static List<Point> lanes(ElkEdge edge, TreeSet<Integer> columns) {
        List<Point> lanes = new ArrayList<>();
        KVectorChain route = ElkUtil.createVectorChain(edge.getSections().get(0));
        KVector from = route.getFirst();
        for (KVector to : route) {
            if (to.x - from.x >= BOX_WIDTH) {
                int free = 0;
                for (int x : columns.subSet((int) from.x, true, (int) to.x - BOX_WIDTH + 1, true)) {
                    if (x >= free) {
                        lanes.add(new Point(x, (int) to.y));
                        free = x + BOX_WIDTH;
                    }
                }
            }
            from = to;
        }
        return lanes;
    }
}
