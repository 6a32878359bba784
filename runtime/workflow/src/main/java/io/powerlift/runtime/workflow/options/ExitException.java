package io.powerlift.runtime.workflow.options;

import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.nio.file.Path;

/** A failure with an exit code of its own. The message is for the user. */
public final class ExitException extends SessionFailure {
    private static final long serialVersionUID = 1;

    private final int exitCode;

    public ExitException(int exitCode, String message) {
        super(message);
        this.exitCode = exitCode;
    }

    public static ExitException usage(String message) {
        return new ExitException(ExitCode.USAGE, message);
    }

    public static ExitException failure(String message) {
        return new ExitException(ExitCode.FAILED, message);
    }

    /** The attempt completes "Cannot ...", as in {@code "read the profile"}. */
    public static ExitException cannot(String attempt, Path file, IOException cause) {
        return failure("Cannot " + attempt + " " + file + ": " + FileErrors.reason(cause) + ".");
    }

    public int exitCode() {
        return exitCode;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
