package io.powerlift.runtime.workflow.job;

import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.Secrets;
import java.util.List;
import java.util.function.Supplier;

/** What a task does. Parameters in its texts are still unexpanded. */
public sealed interface Action {
    record Start() implements Action {}

    record Session(SessionSetup setup) implements Action {}

    /** Values are copied into the worklet's variables before it runs, and out of them afterwards. */
    record Worklet(Graph graph, List<Copy> before, List<Copy> after) implements Action {}

    /** Shell commands, each in a shell of its own. Without the flag all are run, and the task succeeds. */
    record Command(String name, List<String> lines, boolean failIfAnyFails) implements Action {

        /** The same commands, with a parameter for each password that they spell out. */
        public Command withoutPasswords() {
            Supplier<String> parameters = PasswordStandIns.numbered(PasswordStandIns.PARAMETER, name);
            return new Command(
                    name,
                    lines.stream()
                            .map(line -> Secrets.replaced(line, parameters))
                            .toList(),
                    failIfAnyFails);
        }
    }

    record Decision(Condition condition) implements Action {}

    record Assignment(List<Assign> steps) implements Action {}

    /** Waits for a period, counted from the start of something. */
    record Delay(Level since, long seconds) implements Action {}

    /** Waits until a time, given as {@code MM/DD/YYYY HH24:MI:SS} or as the name of a date variable. */
    record WaitUntil(String time) implements Action {}

    record WaitForFile(String file, boolean delete) implements Action {}

    record WaitForEvent(String event, boolean pastEvents) implements Action {}

    record RaiseEvent(String event) implements Action {}

    /** Gives a status to this task, its parent or the whole workflow. All but FAILED also end what is running there. */
    record Control(Level level, Status status) implements Action {}

    record Email(String to, String subject, String text) implements Action {}

    /** Stands for a task that could not be generated. It fails if it is run. */
    record Unavailable(String reason) implements Action {}

    /** Gives one variable the value of another. */
    record Copy(String to, String from) {}

    record Assign(String variable, Formula formula) {}

    /** A task, or something that it is part of. */
    enum Level {
        THIS_TASK,
        PARENT,
        TOP_WORKFLOW
    }
}
