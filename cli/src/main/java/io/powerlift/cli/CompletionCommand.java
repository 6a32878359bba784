package io.powerlift.cli;

import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.OptionParser;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Writes the completion script from the commands' own options, so that it is never out of date. */
final class CompletionCommand implements Command {
    private static final String SCRIPT = """
            if [ -n "${ZSH_VERSION:-}" ]; then autoload -U +X bashcompinit && bashcompinit; fi
            _powerlift() {
              local word=${COMP_WORDS[COMP_CWORD]} choices=
              case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
            %s  esac
              [ "$COMP_CWORD" != 1 ] || choices='%s --help --version'
              COMPREPLY=($(compgen -W "$choices" -- "$word"))
            }
            complete -o default -F _powerlift powerlift
            """;

    @Override
    public String synopsis() {
        return "> FILE";
    }

    @Override
    public List<String> examples() {
        return List.of("completion > ~/.local/share/bash-completion/completions/powerlift", "completion >> ~/.zshrc");
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public int run(CommandLine line, Console console) {
        if (!List.of("bash", "zsh").containsAll(line.getArgList())) {
            throw ExitException.usage("There is completion for bash and zsh only.");
        }
        var cases = new StringBuilder();
        for (Commands command : Commands.values()) {
            Options options = command.create().options();
            for (Option option : options.getOptions()) {
                if (option.hasArg() && Arguments.choices(option).size() > 1) {
                    cases.append(branch(
                            "'" + command.word() + " --" + option.getLongOpt() + " '*", Arguments.choices(option)));
                }
            }
            Set<String> names = new LinkedHashSet<>(OptionParser.names(options));
            names.add("--help");
            cases.append(branch("'" + command.word() + " '*' -'*", names));
        }
        console.out().print(SCRIPT.formatted(cases, String.join(" ", Commands.words())));
        return ExitCode.SUCCESS;
    }

    private static String branch(String pattern, Collection<String> choices) {
        return "    " + pattern + ") choices='" + String.join(" ", choices) + "' ;;\n";
    }
}
