package io.powerlift.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;

/**
 * What a command knows of its process. Results go to {@code out}; progress, notices and errors to {@code err}.
 *
 * @param terminal whether a person is watching
 */
public record Console(
        InputStream in, PrintStream out, PrintStream err, Map<String, String> environment, boolean terminal) {
    enum Style {
        BOLD(1),
        RED(31),
        YELLOW(33),
        CYAN(36);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    /** The text in a style on a terminal, and plain anywhere else. */
    String styled(Style style, String text) {
        boolean colour = terminal && variable("NO_COLOR").isEmpty() && !"dumb".equals(environment.get("TERM"));
        return colour ? "\033[" + style.code + "m" + text + "\033[0m" : text;
    }

    Console plain() {
        return new Console(in, out, err, environment, false);
    }

    /** The same streams, as the runtime takes them. */
    io.powerlift.runtime.workflow.host.Console forRun() {
        return new io.powerlift.runtime.workflow.host.Console(out, err, terminal);
    }

    /** An environment variable, unless it is unset or empty. */
    Optional<String> variable(String name) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }
}
