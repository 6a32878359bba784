package io.powerlift.analyzer.transformation.usercode;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.HostedCall;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Variable;
import io.powerlift.runtime.http.HttpCall;
import io.powerlift.runtime.procedure.Signature;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An HTTP transformation. Its input/output ports pass by, and its other ports travel as text. */
public final class HttpPlanner implements NodePlanner {
    private static final Pattern SECRET_HEADER = Pattern.compile("(?i)authorization|cookie|secret|token|password|key$");

    /** What becomes of each port. One whose default value is a secret is no input, and only its header is named. */
    private record Wiring(
            List<Port> inputs,
            List<Port> sent,
            List<Port> received,
            List<HttpCall.Field> fields,
            String secretHeader) {}

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        HttpCall.Method method = method(node);
        String url = node.settings().text("HTTPMetaData").strip();
        Wiring wiring = wiring(node, method, url);
        StepBuilder step = context.receive(wiring.inputs());
        List<Value> values =
                wiring.sent().stream().map(port -> onWire(context, step, port)).toList();
        List<Slot> raw = wiring.received().stream()
                .map(port -> Handover.raw(context, port, wireKind(context, port)))
                .toList();
        Place after = step.finish(new HostedCall(values, null, List.of(new HostedCall.Exit("", raw, null))));
        step.passOn(after);
        Handover.output(context, after, wiring.received(), raw);
        boolean urlHoldsSecret = !Secrets.masked(url).equals(url);
        if (urlHoldsSecret || !wiring.secretHeader().isEmpty()) {
            node.reporter()
                    .report(
                            Code.SECRET_LEFT_OUT,
                            "The export holds a secret, which stays out of the code. Give " + connection(node)
                                    + (urlHoldsSecret ? ".url" : ".token") + " in the --connections file.");
        }
        HttpCall call = new HttpCall(
                node.name(),
                connection(node),
                method,
                urlHoldsSecret ? "" : url,
                exportedOrigin(node, url),
                wiring.fields(),
                wiring.secretHeader(),
                new Signature(columns(context, wiring.sent()), columns(context, wiring.received()), List.of(), false));
        context.mapping().bind(node, () -> call);
    }

    private static Wiring wiring(Node node, HttpCall.Method method, String url) {
        String secretHeader = "";
        List<HttpCall.Field> fields = new ArrayList<>();
        List<Port> sent = new ArrayList<>();
        List<Port> received = new ArrayList<>();
        List<Port> inputs = new ArrayList<>(node.ports(Port.Role.INPUT));
        for (Port port : node.ports()) {
            Optional<HttpCall.Role> role = role(node, port, method, url);
            String httpName = port.settings().text("HTTP_NAME", port.name());
            if (role.equals(Optional.of(HttpCall.Role.HEADER)) && holdsSecret(node, port, httpName)) {
                if (!secretHeader.isEmpty()) {
                    throw new Problem(
                            Code.NOT_SUPPORTED, "Two headers hold secrets as default values. Give one by a parameter.");
                }
                secretHeader = httpName;
                inputs.remove(port);
            } else if (role.isPresent()) {
                fields.add(new HttpCall.Field(port.name(), role.get(), httpName));
                (port.is(Port.Role.INPUT) ? sent : received).add(port);
            }
        }
        if (fields.stream().filter(field -> field.role() == HttpCall.Role.BODY).count() > 1) {
            throw new Problem(
                    Code.PROPERTY_INVALID, "A SIMPLE method sends one port as its body. Remove the other input ports.");
        }
        return new Wiring(inputs, sent, received, fields, secretHeader);
    }

    private static HttpCall.Method method(Node node) {
        String text = node.settings().text("HTTPMethodType", "GET");
        return Stream.of(HttpCall.Method.values())
                .filter(method -> method.name().replace('_', ' ').equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new Problem(Code.NOT_SUPPORTED, "The HTTP method " + text + " is not supported."));
    }

    private static Optional<HttpCall.Role> role(Node node, Port port, HttpCall.Method method, String url) {
        if (!port.is(Port.Role.INPUT)) {
            return Optional.of(
                    port.name().equalsIgnoreCase("HTTPOUT")
                            ? HttpCall.Role.RESPONSE_BODY
                            : HttpCall.Role.RESPONSE_HEADER);
        } else if (port.settings().flag("HEADER", false) || port.group().equalsIgnoreCase("HEADER")) {
            return Optional.of(HttpCall.Role.HEADER);
        } else if (node.settings().flag("HTTPUseParameterizedURL", false) && standsIn(url, port)) {
            return Optional.of(HttpCall.Role.IN_URL);
        } else if (port.name().equalsIgnoreCase("URL")) {
            return Optional.of(HttpCall.Role.URL);
        } else if (port.is(Port.Role.OUTPUT)) {
            return Optional.empty();
        }
        return Optional.of(
                method == HttpCall.Method.GET || method == HttpCall.Method.POST
                        ? HttpCall.Role.PARAMETER
                        : HttpCall.Role.BODY);
    }

    private static boolean standsIn(String url, Port port) {
        return Pattern.compile("(?i)(?<!\\$)\\$" + Pattern.quote(port.name()) + "(?!\\w)")
                .matcher(url)
                .find();
    }

    private static boolean holdsSecret(Node node, Port port, String httpName) {
        return SECRET_HEADER.matcher(httpName).find()
                && node.source(port).isEmpty()
                && port.defaultValue().contains("'")
                && !port.defaultValue().contains("$$");
    }

    private static DataType wireKind(NodeContext context, Port port) {
        return context.type(port).kind() == DataType.BINARY ? DataType.BINARY : DataType.STRING;
    }

    private static Value onWire(NodeContext context, StepBuilder step, Port port) {
        return step.hold(
                port.name(), context.conversions().widen(step.value(port), Type.of(wireKind(context, port))), "");
    }

    private static List<Column> columns(NodeContext context, List<Port> ports) {
        return ports.stream()
                .map(port -> new Column(
                        port.name(), wireKind(context, port), port.type().precision(), 0))
                .toList();
    }

    private static String connection(Node node) {
        return node.endpoint().extension().stream()
                .flatMap(extension -> extension.connections().stream())
                .map(SessionSettings.Connection::name)
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse(node.name());
    }

    /** The server in the initial value of the parameter that the URL starts with. */
    private static String exportedOrigin(Node node, String url) {
        Matcher parameter = Pattern.compile("\\$\\$\\w+").matcher(url);
        String initial = parameter.lookingAt()
                ? node.container()
                        .variable(parameter.group())
                        .map(Variable::initialValue)
                        .orElse("")
                : "";
        Matcher origin =
                Pattern.compile("(?i)(https?://)(?:[^/?#]*@)?([^/?#]*)").matcher(initial);
        return origin.lookingAt() ? origin.group(1) + origin.group(2) : "";
    }
}
