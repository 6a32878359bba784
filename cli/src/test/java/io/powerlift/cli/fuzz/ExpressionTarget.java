package io.powerlift.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.expression.Dialect;
import io.powerlift.analyzer.expression.ExpressionBinder;
import io.powerlift.analyzer.expression.Scope;
import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.analyzer.value.Constants;
import io.powerlift.executor.Evaluator;
import io.powerlift.executor.SourceCompiler;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.ExpressionPrinter;
import io.powerlift.model.expression.SyntaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** An expression is refused with a reason, or it prints as itself, and becomes Java that compiles and runs. */
final class ExpressionTarget implements Target {
    @Override
    public Stream<byte[]> seeds() throws IOException {
        return Target.utf8(Files.readAllLines(Path.of("src/test/resources/expression-cases.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1)[2]));
    }

    @Override
    public void test(byte[] input, Path scratch) {
        String text = new String(input, UTF_8);
        ExpressionPasswords.masked("", text);
        Dialect dialect = new Dialect(input.length % 2 == 0, Dialect.DEFAULT.dateFormat());
        try {
            String printed = ExpressionPrinter.print(ExpressionParser.parse(text));
            assertThat(ExpressionPrinter.print(ExpressionParser.parse(printed))).isEqualTo(printed);
            Constants.valueOf(new ExpressionBinder(dialect, new Scope() {}).bind(text));
        } catch (SyntaxException | Problem refused) {
            return;
        }
        if (Target.oneIn(64, input)) {
            new Evaluator(dialect, SourceCompiler.STRICT).evaluate(List.of(text));
        }
    }
}
