package io.powerlift.runtime.workflow.options;

import static io.powerlift.runtime.workflow.options.RunOption.ALLOW_COMMANDS;
import static io.powerlift.runtime.workflow.options.RunOption.FOLDER;
import static io.powerlift.runtime.workflow.options.RunOption.MAPPING;
import static io.powerlift.runtime.workflow.options.RunOption.SESSION;
import static io.powerlift.runtime.workflow.options.RunOption.SKIP_COMMANDS;
import static io.powerlift.runtime.workflow.options.RunOption.WORKFLOW;

import io.powerlift.runtime.usercode.ClassPath;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SessionFailure;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** A run's command line, completed from its profile. Whatever is wrong with it is found by {@link #parse}. */
public final class RunOptions {
    /** No options, and no profile. */
    public static final RunOptions NONE = new RunOptions(Map.of(), List.of(), List.of());

    private static final double HEAP_SHARE = 0.5;

    /** What a run needs for itself and for its chunks, whatever its operators hold. */
    private static final long PROGRAM_BYTES = 32 << 20;

    private final Map<RunOption, List<String>> values;
    private final List<String> arguments;
    private final List<String> profileExports;

    private RunOptions(Map<RunOption, List<String>> values, List<String> arguments, List<String> profileExports) {
        this.profileExports = profileExports;
        this.values = values;
        this.arguments = arguments;
    }

    /** Throws an {@link ExitException} for a mistake. */
    public static RunOptions parse(String... args) {
        return of(OptionParser.parse(options(), args));
    }

    /** For a command that runs nothing, and so must not be steered by {@code $POWERLIFT_PROFILE}. */
    public static RunOptions withoutProfile(Stream<String> args) {
        return parse(Stream.concat(Stream.of("--profile="), args).toArray(String[]::new));
    }

    /** What {@link #of} can read. */
    public static Options options() {
        Options options = new Options();
        for (RunOption option : RunOption.values()) {
            options.addOption(option.toOption());
        }
        return options;
    }

    public static RunOptions of(CommandLine line) {
        String profileFile = line.getOptionValue(
                RunOption.PROFILE.word(), Objects.requireNonNullElse(System.getenv("POWERLIFT_PROFILE"), ""));
        Profile profile = profileFile.isEmpty() ? Profile.NONE : Profile.read(Path.of(profileFile));
        Map<RunOption, List<String>> values = new EnumMap<>(RunOption.class);
        values.putAll(profile.options());
        for (List<RunOption> rivals :
                List.of(List.of(WORKFLOW, SESSION, MAPPING), List.of(ALLOW_COMMANDS, SKIP_COMMANDS))) {
            for (RunOption option : rivals) {
                if (line.hasOption(option.word())) {
                    values.keySet().removeAll(rivals);
                }
            }
        }
        for (Option given : line.getOptions()) {
            RunOption option = RunOption.named(given.getLongOpt()).orElseThrow();
            List<String> all = new ArrayList<>(values.getOrDefault(option, List.of()));
            all.add(option.isFlag() ? "true" : given.getValue());
            values.put(option, all);
        }
        RunOptions options = new RunOptions(values, line.getArgList(), profile.exports());
        options.check();
        return options;
    }

    /** A line for each option. */
    public static String help() {
        return Arrays.stream(RunOption.values()).map(RunOption::helpLine).collect(Collectors.joining());
    }

    /** The words that are not options, or else the profile's {@code exports}. */
    public List<String> arguments() {
        return arguments.isEmpty() ? profileExports : arguments;
    }

    /** For a generated jar, which takes no exports. */
    public void requireNoArguments() {
        if (!arguments.isEmpty()) {
            throw ExitException.usage("Unexpected argument: " + arguments.get(0) + ". --help lists the options.");
        }
    }

    public Selection selection() {
        return new Selection(
                value(FOLDER).orElse(""),
                value(WORKFLOW).orElse(""),
                value(SESSION).orElse(""),
                value(MAPPING).orElse(""));
    }

    public boolean has(RunOption option) {
        return values.containsKey(option);
    }

    /** The last value given; "true" for a flag. */
    public Optional<String> value(RunOption option) {
        List<String> all = values(option);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(all.size() - 1));
    }

    /** The same, by the option's name without its dashes. */
    public Optional<String> value(String word) {
        return RunOption.named(word).flatMap(this::value);
    }

    public List<String> values(RunOption option) {
        return values.getOrDefault(option, List.of());
    }

    /** The values of a {@code NAME=VALUE} option. Names ignore case, and the last value wins. */
    public Map<String, String> pairs(RunOption option) {
        Map<String, String> pairs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String pair : values(option)) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw ExitException.usage(option + " takes " + option.argument() + ", but found no name before an =."
                        + (option == RunOption.PARAM ? " Put it in single quotes, or the shell replaces $." : ""));
            }
            pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return pairs;
    }

    public ClassPath classPath() {
        try {
            return has(RunOption.CLASSPATH)
                    ? ClassPath.parse(value(RunOption.CLASSPATH).orElseThrow())
                    : ClassPath.NONE;
        } catch (SessionFailure e) {
            throw ExitException.usage(String.valueOf(e.getMessage()));
        }
    }

    public Path root() {
        return Path.of(value(RunOption.ROOT).orElse("")).toAbsolutePath().normalize();
    }

    /** Where the run keeps its state, history and files: the root, or a shadow run's folder in it. */
    public Path home() {
        Optional<String> schema = value(RunOption.SHADOW);
        return schema.isEmpty()
                ? root()
                : root().resolve("Shadow").resolve(schema.get().toLowerCase(Locale.ROOT));
    }

    public Optional<DateTime> fixedTime() {
        Optional<String> text = value(RunOption.NOW);
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(DateTime.of(LocalDateTime.parse(text.get().replace(' ', 'T'))));
        } catch (DateTimeException | RowError e) {
            throw malformed(RunOption.NOW, "a time such as '2024-03-05 10:15:00'");
        }
    }

    /** Whether this is a debug run, whose code is compiled to print its first rows. */
    public boolean traces() {
        Optional<String> text = value(RunOption.TRACE);
        if (text.isPresent() && !text.get().matches("[1-9]\\d{0,8}")) {
            throw malformed(RunOption.TRACE, "a number of rows");
        }
        return text.isPresent();
    }

    public int threads() {
        Optional<String> text = value(RunOption.THREADS);
        if (text.isPresent() && !text.get().matches("[1-9]\\d{0,3}")) {
            throw malformed(RunOption.THREADS, "a number from 1 to 9999");
        }
        return text.isEmpty() ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(text.get());
    }

    /** The bytes that the run's sessions may hold together. */
    public long memory() {
        Optional<String> text = value(RunOption.MEMORY);
        if (text.isEmpty()) {
            long heap = Runtime.getRuntime().maxMemory();
            return (long) (Math.max(heap - PROGRAM_BYTES, heap / 2) * HEAP_SHARE);
        }
        Matcher size = Pattern.compile("([1-9]\\d{0,14})([kmgt]?)b?")
                .matcher(text.get().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw malformed(RunOption.MEMORY, "a size such as 512m or 4g");
        }
        int power = size.group(2).isEmpty() ? 0 : "kmgt".indexOf(size.group(2)) + 1;
        return (long) (Long.parseLong(size.group(1)) * Math.pow(1024, power));
    }

    private void check() {
        selection();
        fixedTime();
        threads();
        memory();
        classPath();
        for (Map.Entry<String, String> file : pairs(RunOption.FILE).entrySet()) {
            requirePath(RunOption.FILE + " " + file.getKey() + "=", file.getValue());
        }
        for (String root : values(RunOption.ROOT)) {
            requirePath(RunOption.ROOT.toString(), root);
        }
        pairs(RunOption.MAP_PATH);
        for (String name : pairs(RunOption.PARAM).keySet()) {
            if (!name.contains("$")) {
                throw ExitException.usage("--param " + name + ": a parameter's name starts with $ or $$."
                        + " Put it in single quotes, or the shell replaces it: --param '$$Name=value'");
            }
        }
        if (has(RunOption.SHADOW) && !value(RunOption.SHADOW).orElseThrow().matches("[A-Za-z]\\w{0,29}")) {
            throw malformed(RunOption.SHADOW, "a schema's name of up to 30 letters, digits and underscores");
        }
        exclude(RunOption.SHADOW, ALLOW_COMMANDS);
        exclude(ALLOW_COMMANDS, SKIP_COMMANDS);
        exclude(RunOption.RESUME, RunOption.START_FROM);
        exclude(RunOption.TASK, RunOption.START_FROM);
        exclude(RunOption.TASK, RunOption.RESUME);
    }

    /** An empty path is the current folder, where a run would start its sequences and variables afresh. */
    private static void requirePath(String option, String path) {
        if (path.isEmpty()) {
            throw ExitException.usage(option + " has an empty path. Check that the shell variable behind it is set.");
        }
    }

    private void exclude(RunOption one, RunOption other) {
        if (has(one) && has(other)) {
            throw ExitException.usage("Give either " + one + " or " + other + ", not both.");
        }
    }

    private ExitException malformed(RunOption option, String expected) {
        return ExitException.usage(
                option + " takes " + expected + ", not '" + value(option).orElse("") + "'.");
    }
}
