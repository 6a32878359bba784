package io.powerlift.runtime.session;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.SessionFailure;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of one session. Safe to use from any thread. */
public interface SessionContext {
    String name();

    SessionOptions options();

    /** The binding of this name and kind. A missing one fails the session. */
    <B extends Binding> B binding(String name, Class<B> kind);

    /** Every binding of the session. */
    List<Binding> bindings();

    /**
     * The start value of a parameter or variable, boxed in its declared type's Java class; null is NULL. The
     * {@code $PM} names and session parameters are texts.
     */
    @Nullable
    Object parameter(String name);

    MappingVariable variable(String name);

    /** The text that the command line or a parameter file gives a parameter, as opposed to the export. */
    default Optional<String> givenParameter(String name) {
        return Optional.empty();
    }

    /** The same object for the same key throughout the session. */
    Sequence sequence(SequenceOptions options);

    /** Pastes parameters into a property's text. Names that have no value stay as they are. */
    String expand(String text);

    /** Pastes parameters into the name of a file or connection. A name that has no value fails the run. */
    String expandStrictly(String text);

    /** The whole number that a property gives, in digits or by a parameter. One below the least fails the session. */
    default int count(String property, String text, int least) {
        String digits = text.indexOf('$') < 0 ? text : expandStrictly(text).strip();
        try {
            int count = new BigDecimal(digits).intValueExact();
            if (count >= least) {
                return count;
            }
        } catch (NumberFormatException | ArithmeticException e) {
            // Refused below, like a number that is too small.
        }
        throw new SessionFailure(property + " is " + text + ", whose value is '" + digits
                + "'. Give it a whole number, " + least + " or more.");
    }

    /** Where a directory and file name of the export lie on this machine, with parameters expanded. */
    Path path(String directory, String file);

    /** Where to read what {@link #path} names. A shadow run writes to a folder of its own, and reads the real file until then. */
    default Path readable(Path path) {
        return path;
    }

    /** The wanted file or, if another task of the run has claimed it, one beside it that is named after this session. */
    default Path claim(Path wanted) {
        return wanted;
    }

    /** The file that the command line bound to an instance. */
    Optional<Path> boundFile(String instance);

    /** The same as it was typed, for an engine that takes URIs. */
    default Optional<String> boundName(String instance) {
        return boundFile(instance).map(Path::toString);
    }

    /** Notes that a file kept its old content because its load failed; {@link #requireFresh} then refuses it. */
    void markStale(Path file);

    void requireFresh(Path file);

    /** Starts a shell command of the export, with parameters expanded. Empty if the run passes over commands. */
    Optional<Process> startCommand(String command);

    DateTime now();

    DateTime startTime();

    DateTime workflowStartTime();

    int threads();

    /** The bytes that sorts, joins and caches may hold before they spill. */
    long memory();

    /** Whether stand-ins, such as the embedded database, are forbidden. */
    boolean production();

    /** A run option that belongs to a connector, such as {@code connections}. */
    Optional<String> runOption(String name);

    /** The session's one resource of a class, opened on first use and closed when the session ends. */
    <T extends AutoCloseable> T resource(Class<T> type, Supplier<T> opener);

    /** Whether the user asked the run to stop. */
    boolean stopRequested();

    SessionReport report();

    /** Writes to the session log. */
    void log(String message);

    /** Prints a line among the run's results, and writes it to the session log. */
    default void show(String line) {
        log(line);
    }

    /** Tells the user, once for a run, and writes to the session log. */
    void notice(String message);
}
