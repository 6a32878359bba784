package io.powerlift.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.powerlift.analyzer.diagnostic.Excerpt;
import io.powerlift.analyzer.expression.Dialect;
import io.powerlift.executor.Evaluator;
import io.powerlift.executor.SourceCompiler;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.TextFile;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Prints the values of expressions, one a line. */
final class EvalCommand implements Command {
    private static final Option FILE = Arguments.option("file", "FILE", "Evaluates each line of a UTF-8 file");
    private static final Option HIGH_PRECISION =
            Arguments.flag("high-precision", "Computes with decimals of 28 digits, not doubles");
    private static final Option FORMAT = Arguments.choice("format", "The form of the output", "text", "json");
    private static final JsonFactory JSON = new JsonFactory();

    @Override
    public String synopsis() {
        return "(EXPRESSION | --file FILE)";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "eval \"ADD_TO_DATE(TO_DATE('01/31/2024'), 'MM', 1)\"",
                "eval --high-precision -- \"-1 / 3\"",
                "eval --file expressions.txt --format json");
    }

    @Override
    public Options options() {
        return new Options().addOption(FILE).addOption(HIGH_PRECISION).addOption(FORMAT);
    }

    @Override
    public int run(CommandLine line, Console console) throws IOException {
        boolean fromFile = line.hasOption(FILE);
        if (line.getArgList().size() != (fromFile ? 0 : 1)) {
            throw ExitException.usage("Give either one expression, in quotes, or --file FILE.");
        }
        boolean json = Arguments.chosen(line, FORMAT).equals("json");
        Dialect dialect = new Dialect(line.hasOption(HIGH_PRECISION), Dialect.DEFAULT.dateFormat());
        List<Evaluator.Outcome> outcomes = new Evaluator(dialect, SourceCompiler.FAST)
                .evaluate(fromFile ? lines(Path.of(Arguments.required(line, FILE))) : line.getArgList());
        for (Evaluator.Outcome outcome : outcomes) {
            if (json || fromFile || outcome instanceof Evaluator.Result) {
                console.out().println(json ? json(outcome) : text(outcome));
            }
        }
        if (fromFile || outcomes.get(0) instanceof Evaluator.Result) {
            return ExitCode.SUCCESS;
        }
        Excerpt excerpt = outcomes.get(0) instanceof Evaluator.Refused refused
                ? refused.problem().excerpt()
                : null;
        String culprit = excerpt == null
                ? ""
                : "\n" + DiagnosticText.underlined(excerpt).indent(2).stripTrailing();
        throw new ExitException(ExitCode.FAILED, message(outcomes.get(0)) + culprit);
    }

    private static List<String> lines(Path file) {
        return TextFile.read(file, "file of expressions").lines().toList();
    }

    /** A string is in quotes, to tell it from NULL and to show its blanks. */
    private static String text(Evaluator.Outcome outcome) {
        if (!(outcome instanceof Evaluator.Result result)) {
            return "error: " + message(outcome).replaceAll("\\R", " ");
        }
        Object value = result.value();
        if (value instanceof Text) {
            return "'" + value.toString().replace("\n", "' || CHR(10) || '").replace("\r", "' || CHR(13) || '") + "'";
        }
        return value == null ? "NULL" : plain(value);
    }

    private static String json(Evaluator.Outcome outcome) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartObject();
            if (outcome instanceof Evaluator.Result result) {
                Object value = result.value();
                json.writeStringField("type", result.type().name().toLowerCase(Locale.ROOT));
                json.writeStringField("value", value == null ? null : plain(value));
            } else {
                json.writeStringField("error", message(outcome));
            }
            json.writeEndObject();
        }
        return text.toString();
    }

    private static String plain(Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value.toString();
    }

    private static String message(Evaluator.Outcome outcome) {
        return outcome instanceof Evaluator.Refused refused
                ? refused.problem().code() + ": " + refused.problem().getMessage()
                : ((Evaluator.Failed) outcome).message();
    }
}
