package io.powerlift.runtime.workflow.session;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.workflow.history.TaskResult;
import io.powerlift.runtime.workflow.host.Log;
import io.powerlift.runtime.workflow.host.Mailer;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.job.Status;
import io.powerlift.runtime.workflow.job.TaskProperty;
import io.powerlift.runtime.workflow.parameter.Namespace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fills in an email's parameters and its percent codes. */
public final class EmailText {
    private static final Pattern CODE = Pattern.compile("%a<([^>]*)>|%[a-z]");

    private final Namespace names;
    private final Map<String, String> codes = new HashMap<>();
    private final List<Path> attachments = new ArrayList<>();
    private @Nullable Path log;

    /** For an Email task, which knows only {@code %a<file>}. */
    public EmailText(Namespace names) {
        this.names = names;
    }

    static EmailText afterSession(
            Namespace names, SessionSetup setup, SessionCounts counts, DateTime start, DateTime end, Log log) {
        EmailText text = new EmailText(names);
        text.log = log.file();
        TaskResult result = counts.result();
        long seconds =
                Duration.between(start.toLocalDateTime(), end.toLocalDateTime()).toSeconds();
        text.codes.put("%s", "Session name: " + names.place().name());
        text.codes.put("%e", result.status() == Status.SUCCEEDED ? "Completed" : "Failed");
        text.codes.put("%l", "Total Rows Loaded = " + result.get(TaskProperty.TGT_SUCCESS_ROWS));
        text.codes.put("%r", "Total Rows Rejected = " + result.get(TaskProperty.TGT_FAILED_ROWS));
        text.codes.put("%b", "Start Time: " + start);
        text.codes.put("%c", "Completion Time: " + end);
        text.codes.put(
                "%i",
                String.format(
                        Locale.ROOT,
                        "Elapsed time: %d:%02d:%02d (h:m:s)",
                        seconds / 3600,
                        seconds / 60 % 60,
                        seconds % 60));
        text.codes.put("%m", "Mapping name: " + setup.mappingName());
        text.codes.put("%n", "Folder: " + names.place().folder());
        text.codes.put("%w", "Workflow name: " + names.place().workflow());
        text.codes.put(
                "%t",
                counts.targets().entrySet().stream()
                        .map(target ->
                                target.getKey() + ": " + target.getValue().applied() + " loaded, "
                                        + target.getValue().rejected() + " rejected")
                        .collect(Collectors.joining("\n")));
        return text;
    }

    /** Codes are found before parameters are pasted in, so that a value's percent sign stays text. */
    public Mailer.Letter letter(Action.Email email) {
        attachments.clear();
        String subject = fill(email.subject());
        String text = fill(email.text().replace("\\n", "\n").replace("\\t", "\t"));
        return new Mailer.Letter(names.expand(email.to()), subject, text, List.copyOf(attachments));
    }

    private String fill(String template) {
        String text = CODE.matcher(template).replaceAll(code -> Matcher.quoteReplacement(replacement(code)));
        // Other unknown names are ordinary text in an email, but a password's stand-in must get its value.
        return names.withPasswords(names.expand(text));
    }

    private String replacement(MatchResult code) {
        Path file = code.group(1) != null
                ? names.input(code.group(1))
                : code.group().equals("%g") ? log : null;
        if (file == null) {
            return codes.getOrDefault(code.group(), code.group());
        }
        if (!Files.isRegularFile(file)) {
            return "(The attachment " + file + " does not exist.)";
        }
        attachments.add(file);
        return "";
    }
}
