package io.powerlift.analyzer.lint;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks that what claims Sorted Input is fed by something that sorts on its keys. */
final class SortOrderCheck {
    private static final Pattern ORDER_BY = Pattern.compile("(?i)\\bORDER\\s+BY\\b");
    private static final Pattern CONSTANT = Pattern.compile("\\s*(\\d+|'[^']*')\\s*");
    private static final Pattern NAME = Pattern.compile("[^\\s=]+");

    private SortOrderCheck() {}

    static void check(Node node) {
        if (!node.settings().flag("Sorted Input", false)) {
            return;
        }
        if (node.is(Transformation.Kind.AGGREGATOR)) {
            check(node, node.ports(Port.Role.GROUP_BY));
        } else if (node.is(Transformation.Kind.JOINER)) {
            check(node, joinKeys(node, true));
            check(node, joinKeys(node, false));
        }
    }

    private static void check(Node node, List<Port> keys) {
        if (!IntStream.range(0, keys.size()).allMatch(place -> arrivesSorted(node, keys.get(place), place))) {
            node.reporter()
                    .report(
                            Code.SORT_NOT_GUARANTEED,
                            "Sorted Input is set, but nothing upstream sorts by "
                                    + keys.stream().map(Port::name).collect(Collectors.joining(", "))
                                    + ". A row out of order fails the session. Add a Sorter on these ports, in this order.");
        }
    }

    /** Whether an input port's value is the sort key in that place, from 0, of the rows that arrive. */
    private static boolean arrivesSorted(Node node, Port input, int place) {
        return node.source(input)
                .filter(from -> leavesSorted(from.node(), from.port(), place))
                .isPresent();
    }

    private static boolean leavesSorted(Node node, Port output, int place) {
        if (node.isQualifier()) {
            String sortedPorts =
                    node.settings().text("Number Of Sorted Ports", "0").strip();
            String query = node.settings().text("Sql Query");
            return ORDER_BY.matcher(query + " " + node.settings().text("Source Filter"))
                            .find()
                    || (query.isBlank()
                            && sortedPorts.matches("\\d{1,9}")
                            && place < Integer.parseInt(sortedPorts)
                            && node.portsLinkedOnward().indexOf(output) == place);
        }
        if (node.is(Instance.Kind.SOURCE)) {
            return false;
        }
        if (CONSTANT.matcher(output.expression()).matches()) {
            return true;
        }
        return switch (node.transformation().kind()) {
            case SORTER ->
                (node.ports(Port.Role.SORT_KEY).isEmpty() ? node.ports() : node.ports(Port.Role.SORT_KEY))
                                .indexOf(output)
                        == place;
            case AGGREGATOR, RANK -> node.ports(Port.Role.GROUP_BY).indexOf(output) == place;
            case JOINER ->
                node.settings().flag("Sorted Input", false)
                        ? arrivesSorted(node, output, place)
                        : !output.is(Port.Role.MASTER) && arrivesSorted(node, output, place);
            case ROUTER -> copies(node, output.reference(), place);
            case EXPRESSION ->
                output.is(Port.Role.INPUT)
                        ? arrivesSorted(node, output, place)
                        : copies(node, output.expression().strip(), place);
            default -> arrivesSorted(node, output, place);
        };
    }

    private static boolean copies(Node node, String input, int place) {
        return node.port(input, Port.Role.INPUT)
                .filter(port -> arrivesSorted(node, port, place))
                .isPresent();
    }

    private static List<Port> joinKeys(Node joiner, boolean master) {
        return NAME.matcher(joiner.settings().text("Join Condition"))
                .results()
                .flatMap(name -> joiner.port(name.group(), Port.Role.INPUT).stream())
                .filter(port -> port.is(Port.Role.MASTER) == master)
                .toList();
    }
}
