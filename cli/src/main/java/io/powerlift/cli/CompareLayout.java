package io.powerlift.cli;

import io.powerlift.migration.compare.FileShape;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.file.layout.Format;
import io.powerlift.runtime.workflow.options.ExitException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** The options by which {@code compare} learns how files are laid out. */
record CompareLayout(CommandLine line) {
    private static final Option HEADER =
            Arguments.flag("header", "The first line names the columns (default: if columns are asked for by name)");
    private static final Option COLUMNS =
            Arguments.option("columns", "NAME,...", "Names the columns of files that have no header");
    private static final Option DELIMITER =
            Arguments.option("delimiter", "TEXT", "What separates fields; \\t is a tab (default: a comma)");
    private static final Option QUOTE =
            Arguments.choice("quote", "The quotes around fields", "double", "single", "none");
    private static final Option WIDTHS =
            Arguments.option("widths", "N,...", "The bytes of each field of a fixed-width line");
    private static final Option CODE_PAGE =
            Arguments.option("code-page", "NAME", "The files' encoding (default: the target's, or UTF-8)");
    private static final Option SKIP_ROWS =
            Arguments.option("skip-rows", "N", "Passes over the first rows of each file");

    static final List<Option> OPTIONS = List.of(HEADER, COLUMNS, DELIMITER, QUOTE, WIDTHS, CODE_PAGE, SKIP_ROWS);

    /** The layout of files that have no definition. */
    FileShape plain(boolean needsNames) {
        List<String> names = Arguments.list(line, COLUMNS);
        List<Integer> widths = Arguments.list(line, WIDTHS).stream()
                .map(width -> Arguments.number(WIDTHS, width, 1))
                .toList();
        if (widths.isEmpty()) {
            return adjust(FileShape.plain(delimited(), names, needsNames && names.isEmpty()), true);
        }
        if (!names.isEmpty() && names.size() != widths.size()) {
            throw ExitException.usage("--columns must name as many columns as --widths has: " + widths.size() + ".");
        }
        List<String> numbers = IntStream.rangeClosed(1, widths.size())
                .mapToObj(Integer::toString)
                .toList();
        return adjust(
                FileShape.plain(new FixedWidth(widths, "", 0, ""), names.isEmpty() ? numbers : names, false), true);
    }

    /** A target's layout, with the options that may change it. */
    FileShape defined(FileShape shape) {
        return adjust(shape, false);
    }

    void requireNoFormat() {
        for (Option option : List.of(COLUMNS, DELIMITER, QUOTE, WIDTHS)) {
            if (line.hasOption(option)) {
                throw ExitException.usage(
                        "--" + option.getLongOpt() + " does not go with --export, which gives the layout.");
            }
        }
    }

    private FileShape adjust(FileShape shape, boolean mayRename) {
        String codePage = line.getOptionValue(CODE_PAGE, shape.layout().codePage());
        if (CodePage.find(codePage).isEmpty()) {
            throw ExitException.usage("There is no code page " + codePage + ".");
        }
        int skipped = Arguments.number(SKIP_ROWS, line.getOptionValue(SKIP_ROWS, "0"), 0);
        boolean header = shape.header() || line.hasOption(HEADER);
        boolean renamed = header && mayRename && !shape.layout().fields().isEmpty();
        return shape.with(codePage, renamed ? skipped + 1 : skipped, header && !renamed);
    }

    private Format delimited() {
        String delimiter = line.getOptionValue(DELIMITER, ",").replace("\\t", "\t");
        String quote = switch (Arguments.chosen(line, QUOTE)) {
            case "double" -> "\"";
            case "single" -> "'";
            default -> "";
        };
        if (delimiter.isEmpty() || delimiter.contains("\n") || delimiter.equals(quote)) {
            throw ExitException.usage("--delimiter takes text that is neither the quote nor a line end.");
        }
        return Delimited.of(delimiter, quote);
    }
}
