package io.powerlift.runtime.workflow.admin;

import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.TextTable;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.state.SavedState;
import io.powerlift.runtime.workflow.state.SavedState.Counter;
import io.powerlift.runtime.workflow.state.StateStore;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Shows and changes saved variables and sequence values. */
public final class StateTool {
    private static final List<String> ACTIONS = List.of("show", "set", "reset", "import");
    public static final String SYNOPSIS = "(show [KEY] | set KEY VALUE | reset [KEY] | import EXPORT...) [OPTIONS]";

    private final CommandLine line;
    private final StateStore store;
    private final Console console;

    public StateTool(CommandLine line, Console console) {
        this.line = line;
        this.store = new StateStore(RootOptions.root(line));
        this.console = console;
    }

    public static Options options() {
        return RootOptions.options().addOption(null, "force", false, "Lets set move a sequence back");
    }

    /** The function finds the sequences of exports. */
    public int run(Function<List<String>, List<SequenceOptions>> exports) {
        List<String> words = line.getArgList();
        String action = words.isEmpty() ? "" : words.get(0);
        String key = words.size() > 1 ? words.get(1) : "";
        if (action.equals("show") && words.size() <= 2) {
            SavedState state = store.read();
            console.result(describe(state, key)
                    .orElse("Nothing is saved" + (key.isEmpty() ? "" : " for " + key) + " in " + store.file() + ".\n"));
        } else if (action.equals("set") && words.size() == 3) {
            store.update(state -> set(state, key, words.get(2)));
        } else if (action.equals("reset") && words.size() <= 2) {
            store.update(state -> reset(state, key));
        } else if (action.equals("import")) {
            List<SequenceOptions> sequences = exports.apply(words.subList(1, words.size()));
            store.update(state -> adopt(state, sequences));
        } else {
            throw ExitException.usage("Usage: state " + SYNOPSIS
                    + (ACTIONS.contains(action) ? "" : Spelling.didYouMean(action, ACTIONS)));
        }
        return ExitCode.SUCCESS;
    }

    private void set(SavedState state, String key, String value) {
        Set<String> known = keys(state);
        if (!key.contains("/")) {
            throw ExitException.usage("A key is a full path, such as FOLDER/MAPPING/SEQUENCE or"
                    + " 'FOLDER/WORKFLOW/SESSION/$$Variable'. run --dry-run prints the keys of a job.");
        } else if (key.contains("$$")) {
            state.variables().put(key, new SavedState.Value(value.equalsIgnoreCase("<null>") ? null : value));
        } else {
            state.sequences().put(key, new Counter(nextValue(state, key, value), true));
        }
        console.result(
                "Set " + key + (known.contains(key) ? "." : ", a new key." + Spelling.didYouMean(key, known)) + "\n");
    }

    private BigInteger nextValue(SavedState state, String key, String value) {
        if (!value.matches("-?\\d+") || new BigInteger(value).bitLength() >= Long.SIZE) {
            throw ExitException.usage("A sequence's next value is a whole number of 64 bits, not '" + value
                    + "'. For a variable, put the key in single quotes, or the shell replaces its $$.");
        }
        BigInteger next = new BigInteger(value);
        Counter saved = state.sequences().get(key);
        if (saved != null && next.compareTo(saved.next()) < 0 && !line.hasOption("force")) {
            throw ExitException.failure(key + " stands at " + saved.next() + ", so " + next
                    + " would give out values again. If you mean that, add --force.");
        }
        return next;
    }

    private void reset(SavedState state, String key) {
        String before = describe(state, key).orElse("");
        if (before.isEmpty() && !key.isEmpty()) {
            throw new ExitException(
                    ExitCode.NOT_FOUND, "Nothing is saved for " + key + "." + Spelling.didYouMean(key, keys(state)));
        }
        state.variables().keySet().removeIf(each -> isUnder(each, key));
        state.sequences().keySet().removeIf(each -> isUnder(each, key));
        console.result(before.isEmpty() ? "Nothing was saved.\n" : "These values are forgotten:\n" + before);
    }

    /** A sequence that does not cycle never moves back, since runs under this root may have used its values. */
    private void adopt(SavedState state, List<SequenceOptions> sequences) {
        TextTable table = new TextTable("Sequence", ">Exported", ">Next");
        for (SequenceOptions sequence : sequences) {
            BigInteger exported = BigInteger.valueOf(sequence.currentValue());
            Counter saved = state.sequences().get(sequence.key());
            BigInteger next = saved == null || sequence.cycle() ? exported : exported.max(saved.next());
            state.sequences().put(sequence.key(), new Counter(next, true));
            table.row(sequence.key(), exported, next);
        }
        console.result(sequences.isEmpty() ? "The exports have no sequence whose value is saved.\n" : table.toString());
        console.notice("An export holds no saved values of variables. Carry those over with 'state set'.");
    }

    private static Optional<String> describe(SavedState state, String key) {
        TextTable table = new TextTable("Key", "Kind", "Value");
        state.sequences().forEach((each, counter) -> {
            if (isUnder(each, key)) {
                table.row(each, counter.confirmed() ? "sequence" : "sequence, not imported", counter.next());
            }
        });
        state.variables().forEach((each, value) -> {
            if (isUnder(each, key)) {
                boolean secret = SecretNames.suggestsSecret(each.substring(each.lastIndexOf('/') + 1));
                table.row(each, "variable", secret ? Secrets.MASK : Objects.requireNonNullElse(value.text(), "<null>"));
            }
        });
        return keys(state).stream().anyMatch(each -> isUnder(each, key))
                ? Optional.of(table.toString())
                : Optional.empty();
    }

    private static boolean isUnder(String key, String path) {
        String prefix = path.isEmpty() || path.endsWith("/") ? path : path + "/";
        return (key + "/").regionMatches(true, 0, prefix, 0, prefix.length());
    }

    private static Set<String> keys(SavedState state) {
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        keys.addAll(state.variables().keySet());
        keys.addAll(state.sequences().keySet());
        return keys;
    }
}
