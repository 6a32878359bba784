package io.powerlift.runtime.spark.wire;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the stages that run in tasks ask of their session, answered beforehand on the driver. */
public final class Snapshot {
    private static final Set<String> CONSTANT =
            Set.of("name", "parameter", "expand", "count", "startTime", "workflowStartTime");

    private final SessionContext session;
    private final Map<String, @Nullable Object> answers = new HashMap<>();

    public Snapshot(SessionContext session) {
        this.session = session;
        answers.put("name[]", session.name());
        answers.put("startTime[]", session.startTime());
        answers.put("workflowStartTime[]", session.workflowStartTime());
        answers.put(
                "runOption[accept-misfits]", session.runOption("accept-misfits").orElse(null));
    }

    /** A session that notes its answers, and throws where a task could give none. */
    public SessionContext recorder() {
        return Sessions.answering((method, arguments) -> {
            if (method.getName().equals("now")) {
                return session.now();
            } else if (!CONSTANT.contains(method.getName())) {
                throw new UnsupportedOperationException(method.getName());
            }
            Object answer = Sessions.ask(session, method, arguments);
            answers.put(question(method, arguments), answer);
            return answer;
        });
    }

    /** The clock stands still in it, so that a task that runs again gives the same rows. */
    public Taken take() {
        answers.put("now[]", session.now());
        return new Taken(Portable.of(answers));
    }

    private static String question(Method method, Object[] arguments) {
        return method.getName() + Arrays.toString(arguments);
    }

    /** The answers. */
    public record Taken(Portable<Map<String, @Nullable Object>> answers) implements Serializable {
        public SessionContext open(Consumer<String> notices, Function<SequenceOptions, Sequence> sequences) {
            Map<String, @Nullable Object> known = answers.get();
            return Sessions.answering((method, arguments) -> {
                String question = question(method, arguments);
                if (known.containsKey(question)) {
                    Object answer = known.get(question);
                    return method.getReturnType() == Optional.class ? Optional.ofNullable(answer) : answer;
                } else if (method.getName().equals("notice")) {
                    notices.accept((String) arguments[0]);
                    return null;
                } else if (method.getName().equals("sequence")) {
                    return sequences.apply((SequenceOptions) arguments[0]);
                }
                throw new SessionFailure("A stage that runs in a Spark task asked its session for " + question
                        + ". Ask in the stage's constructor, or declare the stage serial.");
            });
        }
    }
}
