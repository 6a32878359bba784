package io.powerlift.codegen.mapping;

import io.powerlift.analyzer.plan.Hints;
import io.powerlift.analyzer.plan.LookupPlan;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.StagePlan;
import io.powerlift.codegen.java.Block;
import io.powerlift.codegen.java.JavaClass;
import io.powerlift.codegen.java.JavaFile;
import io.powerlift.codegen.java.Names;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.Joined;
import java.util.List;
import java.util.stream.Collectors;

/** Prints the stage that takes an operator's rows. */
final class StageGenerator {
    private final String className;
    private final StageClass stage;
    private final Block accept;

    StageGenerator(JavaFile file, RowClasses rows, Operator operator, StagePlan plan) {
        className = file.claimClass(Names.upperCamel(operator.name()) + "Stage");
        boolean joined = operator.kind() == Operator.Kind.JOIN;
        String names = operator.rows().stream().map(row -> rows.of(row).name()).collect(Collectors.joining(", "));
        String rowType = joined ? file.type(Joined.class) + "<" + names + ">" : names;
        JavaClass type = file.top()
                .nestedClass(
                        "What happens to each row that comes out of " + operator.name() + "."
                                + (plan.isSerial() ? " It sees the rows in order." : "")
                                + rows.groupJoinedTo(operator.rows().get(0))
                                        .map(group ->
                                                " The master may be all NULLs here. To do more than copy from it, or to add an output or"
                                                        + " a side effect, first remove JoinedGroup from "
                                                        + group.name() + ".")
                                        .orElse(""),
                        "static final class " + className + " extends " + file.type(Stage.class) + "<" + rowType + ">",
                        "row",
                        "context",
                        "session",
                        "cursor",
                        "e",
                        "ok",
                        "key",
                        "value",
                        "matched",
                        "previous");
        Block constructor = type.method("", className + "(" + file.type(StageContext.class) + " context)")
                .line("super(context);");
        accept = type.method("", "@Override\npublic void accept(" + rowType + " row)");
        stage = new StageClass(type, rows, plan, rowType, constructor, Generators::calleeMethod);
        stage.place(operator.rows().get(0), joined ? "row.master" : "row");
        if (joined) {
            stage.place(operator.rows().get(1), "row.detail");
        }
    }

    String className() {
        return className;
    }

    /** Prints the steps, and gives the lookups that they use. */
    List<LookupPlan> generate(Hints hints) {
        accept.add(new BranchGenerator(stage, Generators::step)
                .generate(stage.plan().root())
                .toBlock());
        ExpectGenerator.generate(stage, hints);
        return stage.lookups();
    }
}
