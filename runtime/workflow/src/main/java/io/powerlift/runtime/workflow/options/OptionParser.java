package io.powerlift.runtime.workflow.options;

import io.powerlift.runtime.value.Spelling;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** Reads a command line. Every mistake becomes a usage failure. */
public final class OptionParser {
    private OptionParser() {}

    public static CommandLine parse(Options options, String... words) {
        try {
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, words);
        } catch (UnrecognizedOptionException unknown) {
            String name = unknown.getOption().split("=", 2)[0];
            throw ExitException.usage(
                    options.hasLongOption(name)
                            ? name + " takes no value."
                            : "There is no option " + name + "." + Spelling.didYouMean(name, names(options)));
        } catch (MissingArgumentException missing) {
            Option option = missing.getOption();
            throw ExitException.usage("--" + option.getLongOpt() + " needs a value: " + option.getArgName() + ".");
        } catch (ParseException problem) {
            throw ExitException.usage(problem.getMessage() + ".");
        }
    }

    public static Option option(String name, String valueName, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(valueName)
                .desc(description)
                .get();
    }

    public static List<String> names(Options options) {
        return options.getOptions().stream()
                .map(option -> "--" + option.getLongOpt())
                .toList();
    }
}
