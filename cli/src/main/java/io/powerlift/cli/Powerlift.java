package io.powerlift.cli;

import io.powerlift.cli.Console.Style;
import io.powerlift.codegen.project.Version;
import io.powerlift.executor.CompilationFailure;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;

/** The command line as a function: words and streams in, exit code out. */
public final class Powerlift {
    private Powerlift() {}

    public static int run(List<String> words, Console console) {
        try {
            int exitCode = dispatch(words, console);
            return console.out().checkError() ? fail(console, "The output could not be written in full.") : exitCode;
        } catch (ExitException failure) {
            fail(console, String.valueOf(failure.getMessage()));
            if (failure.exitCode() == ExitCode.USAGE) {
                String command = Commands.words().contains(words.get(0)) ? words.get(0) + " " : "";
                console.err().println("See: powerlift " + command + "--help");
            }
            return failure.exitCode();
        } catch (CompilationFailure failure) {
            return fail(console, String.valueOf(failure.getMessage()));
        } catch (IOException problem) {
            return fail(console, describe(problem));
        } catch (UncheckedIOException problem) {
            return fail(console, describe(Objects.requireNonNull(problem.getCause())));
        } catch (InvalidPathException problem) {
            return fail(console, FileErrors.describe(problem));
        } catch (OutOfMemoryError problem) {
            return fail(console, "Java ran out of memory. Give it more, as in POWERLIFT_OPTS=-Xmx8g.");
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError bug) {
            if (console.variable("POWERLIFT_DEBUG").isPresent()) {
                bug.printStackTrace(console.err());
            }
            return fail(console, "This is a fault in Powerlift: " + bug + "\nPOWERLIFT_DEBUG=1 shows where.");
        }
    }

    private static int dispatch(List<String> words, Console console) throws IOException {
        if (words.isEmpty()) {
            console.err().print(Help.overview(console));
            return ExitCode.USAGE;
        }
        String first = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (first.equals("--version")) {
            console.out().println("powerlift " + Version.current());
        } else if (first.equals("help") || asksForHelp(List.of(first))) {
            console.out()
                    .print(rest.isEmpty() ? Help.overview(console) : Help.of(Commands.named(rest.get(0)), console));
        } else if (first.startsWith("-")) {
            throw ExitException.usage("A command must come before " + first + "."
                    + Spelling.didYouMean(first, List.of("--help", "--version")));
        } else if (asksForHelp(rest)) {
            console.out().print(Help.of(Commands.named(first), console));
        } else {
            Command command = Commands.named(first).create();
            return command.run(command.parse(rest), console);
        }
        return ExitCode.SUCCESS;
    }

    private static boolean asksForHelp(List<String> words) {
        List<String> options = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
        return options.contains("--help") || options.contains("-h");
    }

    private static int fail(Console console, String message) {
        console.out().flush();
        console.err().println(console.styled(Style.RED, "error: ") + message);
        return ExitCode.FAILED;
    }

    /** These exceptions' own messages are only the path. */
    static String describe(IOException problem) {
        if (problem instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist.";
        } else if (problem instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied.";
        } else if (problem instanceof FileAlreadyExistsException existing) {
            return existing.getFile() + " is in the way.";
        }
        return Objects.requireNonNullElse(problem.getMessage(), problem.toString());
    }
}
