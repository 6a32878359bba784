package io.powerlift.cli;

import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.OptionParser;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** Declares and reads options. Every mistake becomes a usage failure. */
final class Arguments {
    private Arguments() {}

    static Option flag(String name, String description) {
        return Option.builder().longOpt(name).desc(description).get();
    }

    static Option option(String name, String valueName, String description) {
        return OptionParser.option(name, valueName, description);
    }

    /** An option that takes one of some words. The first is the default. */
    static Option choice(String name, String description, String... words) {
        return option(name, String.join("|", words), description + " (default: " + words[0] + ")");
    }

    /** The word given for a {@link #choice}. */
    static String chosen(CommandLine line, Option choice) {
        List<String> words = choices(choice);
        String word = line.getOptionValue(choice, words.get(0));
        if (!words.contains(word)) {
            throw ExitException.usage("--" + choice.getLongOpt() + " takes " + String.join(" or ", words) + ", not "
                    + word + "." + Spelling.didYouMean(word, words));
        }
        return word;
    }

    static List<String> choices(Option choice) {
        return List.of(choice.getArgName().split("\\|"));
    }

    static String required(CommandLine line, Option option) {
        String value = line.getOptionValue(option);
        if (value == null || value.isEmpty()) {
            throw ExitException.usage("--" + option.getLongOpt() + " " + option.getArgName() + " is required.");
        }
        return value;
    }

    /** The items of an option that may be repeated. */
    static List<String> list(CommandLine line, Option option) {
        return Stream.ofNullable(line.getOptionValues(option))
                .flatMap(Stream::of)
                .flatMap(value -> Stream.of(value.split(",", -1)))
                .map(String::strip)
                .toList();
    }

    static int number(Option option, String text, int least) {
        if (!text.matches("\\d{1,6}") || Integer.parseInt(text) < least) {
            throw ExitException.usage(
                    "--" + option.getLongOpt() + " takes a number from " + least + " to 999999, not " + text + ".");
        }
        return Integer.parseInt(text);
    }

    /** The run options that the command's own stand for: those of the same names, after the fixed ones. */
    static RunOptions forRun(CommandLine line, List<Option> passedOn, String... fixed) {
        Stream<String> given = Stream.of(line.getOptions())
                .filter(passedOn::contains)
                .map(option -> "--" + option.getLongOpt() + "=" + option.getValue());
        return RunOptions.withoutProfile(Stream.concat(Stream.of(fixed), given));
    }
}
