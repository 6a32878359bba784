package io.powerlift.runtime.workflow.admin;

import io.powerlift.runtime.workflow.options.OptionParser;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** How a command finds the root: as a run does. */
final class RootOptions {
    private RootOptions() {}

    static Options options() {
        return new Options()
                .addOption(OptionParser.option("root", "DIR", "Sets $PMRootDir (default: the current folder)"))
                .addOption(OptionParser.option(
                        "profile", "FILE", "Takes the root from this file (default: $POWERLIFT_PROFILE)"));
    }

    static Path root(CommandLine line) {
        return RunOptions.parse(Stream.of("root", "profile")
                        .filter(line::hasOption)
                        .map(name -> "--" + name + "=" + line.getOptionValue(name))
                        .toArray(String[]::new))
                .root();
    }
}
