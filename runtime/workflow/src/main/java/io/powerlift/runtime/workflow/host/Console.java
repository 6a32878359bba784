package io.powerlift.runtime.workflow.host;

import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Speaks to the user: results on stdout, all else on stderr. It keeps the values of password parameters to itself. */
public final class Console {
    private static final long PROGRESS_DELAY_NANOS = 500_000_000;
    private static final int MIN_SECRET_LENGTH = 3;

    private final PrintStream out;
    private final PrintStream err;
    private final boolean terminal;
    private final long created = System.nanoTime();
    private final Set<String> told = new HashSet<>();

    /** The longest first, since one may hold another. */
    private volatile List<String> secrets = List.of();

    private @Nullable ProgressLine progress;

    public Console(PrintStream out, PrintStream err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    @SuppressWarnings("SystemConsoleNull") // It is null off a terminal, in all but Java 22 to 24.
    public static Console standard() {
        return new Console(System.out, System.err, System.console() != null);
    }

    public synchronized void result(String text) {
        endProgress();
        out.print(hide(text));
        out.flush();
    }

    /** Says it, unless it has been said. */
    public synchronized void notice(String message) {
        if (told.add(message)) {
            endProgress();
            err.println(hide(message));
        }
    }

    /** Shows a bar on a terminal, once the run has taken long enough for one to help. */
    public synchronized void progress(String label, long done, long total) {
        if (terminal && System.nanoTime() - created > PROGRESS_DELAY_NANOS) {
            if (progress == null) {
                progress = new ProgressLine(err, label);
            }
            progress.update(label, done, total);
        }
    }

    public synchronized void endProgress() {
        if (progress != null) {
            progress.close();
            progress = null;
        }
    }

    /** Hides the value from now on, if the name suggests a password. */
    public synchronized void guard(String name, String value) {
        if (SecretNames.suggestsSecret(name) && value.length() >= MIN_SECRET_LENGTH && !secrets.contains(value)) {
            List<String> all = new ArrayList<>(secrets);
            all.add(value);
            all.sort(Comparator.comparingInt(String::length).reversed());
            secrets = all;
        }
    }

    public String hide(String text) {
        String hidden = text;
        for (String secret : secrets) {
            hidden = hidden.replace(secret, Secrets.MASK);
        }
        return hidden;
    }
}
