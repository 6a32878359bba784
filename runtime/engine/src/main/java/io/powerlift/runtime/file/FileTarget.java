package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.RejectFile;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A flat file that a target instance writes. A linked column that is no field of the layout is the FileName port.
 *
 * @param locations one for each partition. The first takes the rows, and the others are left without any.
 */
public record FileTarget(
        String name, List<Location> locations, WriteOptions options, RejectFile rejectFile, FileLayout layout)
        implements TargetBinding {
    @Override
    public <R extends Row> Target<R> open(Layout<R> rows, SessionContext session) {
        return new OpenFileTarget<>(this, rows, session);
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        List<Touch> touches = new ArrayList<>();
        Optional<Path> bound = session.boundFile(name);
        if (bound.isPresent()) {
            touches.add(new Touch(Touch.Kind.WRITES_FILE, bound.get().toString()));
        } else {
            for (Location location : locations) {
                touches.add(location.touch(Touch.Kind.WRITES_FILE, session));
            }
        }
        for (String command : List.of(options.headerCommand(), options.footerCommand())) {
            if (!command.isEmpty()) {
                touches.add(ShellCommand.touch(command, session));
            }
        }
        if (rejectFile.isWritten(session)) {
            touches.add(
                    new Touch(Touch.Kind.WRITES_FILE, rejectFile.path(session).toString()));
        }
        return touches;
    }
}
