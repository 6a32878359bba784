package io.powerlift.runtime.workflow.options;

import io.powerlift.runtime.connector.TextFiles;
import io.powerlift.runtime.value.SessionFailure;
import java.nio.file.Path;

/** Reads a file that a person wrote. */
public final class TextFile {
    private TextFile() {}

    /** As {@link TextFiles#read}, failing with an exit code. */
    public static String read(Path file, String description) {
        try {
            return TextFiles.read(file, description);
        } catch (SessionFailure e) {
            throw ExitException.failure(String.valueOf(e.getMessage()));
        }
    }
}
