package io.powerlift.codegen.mapping;

import io.powerlift.analyzer.plan.Hints;
import io.powerlift.analyzer.value.Value;
import io.powerlift.codegen.java.Block;
import io.powerlift.codegen.java.Code;
import io.powerlift.runtime.row.FieldWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints a stage's {@code expect}. */
final class ExpectGenerator {
    private ExpectGenerator() {}

    static void generate(StageClass stage, Hints hints) {
        if (hints.isEmpty()) {
            return;
        }
        Block body = stage.type()
                .method(
                        "Announces a coming row's keys, which only makes large caches faster.",
                        "@Override\npublic void expect(" + stage.rowType() + " row)");
        List<Block> statements = new ArrayList<>();
        hints.searches().forEach(search -> statements.add(announce(stage, search)));
        hints.onward().forEach(onward -> statements.addAll(announce(stage, onward)));
        body.add(stage.pack("expect", statements));
    }

    private static Block announce(StageClass stage, Hints.Search search) {
        String lookup = stage.lookup(search.lookup());
        Block hint = new Block().assign(stage.file().type(FieldWriter.class) + " key", Code.call(lookup + ".key"));
        for (Value value : search.key()) {
            hint.statement(Code.call(
                    "key." + value.type().kind().accessor(), stage.expressions().value(value, lookup)));
        }
        return new Block().when(Code.call(lookup + ".wantsHints"), hint.statement(Code.call(lookup + ".expect")));
    }

    private static List<Block> announce(StageClass stage, Hints.Onward onward) {
        List<Block> statements = new ArrayList<>();
        onward.columns().forEach(column -> statements.add(stage.assignIfUsed(column)));
        String row = stage.row(onward.outlet().row());
        statements.add(new Block().statement(Code.call(stage.sink(onward.outlet()) + ".expect", Code.of(row))));
        return statements;
    }
}
