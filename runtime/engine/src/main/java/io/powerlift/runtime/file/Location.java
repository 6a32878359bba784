package io.powerlift.runtime.file;

import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import java.nio.file.Path;

/**
 * Where data comes from or goes to, with parameters still unexpanded.
 *
 * @param name a file's name, or a command
 */
public record Location(Kind kind, String directory, String name) {
    /** A list names one data file on each line. */
    public enum Kind {
        FILE,
        LIST,
        COMMAND,
        COMMAND_LIST
    }

    public static Location file(String directory, String name) {
        return new Location(Kind.FILE, directory, name);
    }

    public boolean isCommand() {
        return kind == Kind.COMMAND || kind == Kind.COMMAND_LIST;
    }

    public Path path(SessionContext session) {
        return session.path(directory, name);
    }

    Binding.Touch touch(Binding.Touch.Kind use, SessionContext session) {
        return isCommand()
                ? ShellCommand.touch(name, session)
                : new Binding.Touch(use, path(session).toString());
    }
}
