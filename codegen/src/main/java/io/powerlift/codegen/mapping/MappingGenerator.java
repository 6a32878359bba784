package io.powerlift.codegen.mapping;

import io.powerlift.analyzer.plan.HintPlanner;
import io.powerlift.analyzer.plan.Hints;
import io.powerlift.analyzer.plan.LookupPlan;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.Outlet;
import io.powerlift.analyzer.plan.StagePlan;
import io.powerlift.codegen.java.Block;
import io.powerlift.codegen.java.Code;
import io.powerlift.codegen.java.JavaFile;
import io.powerlift.codegen.java.Names;
import io.powerlift.codegen.java.SettingsEmitter;
import io.powerlift.codegen.java.SourceFile;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.SubtractingGroupRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prints the mapping's class, whose {@code define} declares the graph. */
public final class MappingGenerator {
    private final JavaFile file;
    private final SettingsEmitter settings;
    private final RowClasses rows;
    private final Names variables = new Names("flow");
    private final Map<StagePlan, String> stageVariables = new HashMap<>();
    private final Map<String, String> lookupVariables = new HashMap<>();
    private final Map<StagePlan, Hints> hints;
    private final Block define;

    private MappingGenerator(MappingPlan plan, String packageName, String className) {
        file = new JavaFile(
                packageName,
                className,
                "The mapping " + plan.name() + " of the folder " + plan.folder() + ".",
                Mapping.class);
        List.of(Stage.class, RankedRow.class, SubtractingGroupRow.class).forEach(file::inherit);
        settings = new SettingsEmitter(file);
        rows = new RowClasses(file, plan);
        hints = HintPlanner.of(plan);
        define = file.top().method("", "@Override\npublic void define(" + file.type(Flow.class) + " flow)");
    }

    public static SourceFile generate(MappingPlan plan, String packageName, String className) {
        MappingGenerator generator = new MappingGenerator(plan, packageName, className);
        for (List<Operator> group : plan.loadGroups()) {
            if (!generator.define.isEmpty()) {
                generator.define.statement(Code.call("flow.nextLoadGroup")).line("");
            }
            generator.lookupVariables.clear();
            group.forEach(generator::declare);
        }
        generator.rows.print();
        return generator.file.toSource();
    }

    private void declare(Operator operator) {
        StagePlan stage = operator.stage();
        if (stage == null) {
            define.statement(declaration(operator));
            return;
        }
        String output = variables.claim(Names.lowerCamel(operator.name()));
        define.assign("var " + output, declaration(operator));
        StageGenerator generator = new StageGenerator(file, rows, operator, stage);
        List<Code> arguments = new ArrayList<>(List.of(Code.of(output), Code.of(generator.className() + "::new")));
        generator
                .generate(Objects.requireNonNull(hints.get(stage)))
                .forEach(lookup -> arguments.add(Code.of(declare(lookup))));
        String variable = variables.claim(Names.lowerCamel(generator.className()));
        stageVariables.put(stage, variable);
        String kind = stage.onlyNumbers() ? "numbering" : stage.isSerial() ? "serial" : "parallel";
        define.assign("var " + variable, Code.call("flow." + kind, arguments));
    }

    private String declare(LookupPlan lookup) {
        return lookupVariables.computeIfAbsent(lookup.name(), name -> {
            String variable = variables.claim(Names.lowerCamel(name));
            List<Code> arguments = new ArrayList<>(
                    List.of(Code.string(name), rows.layout(lookup.row()), settings.emit(lookup.options())));
            if (lookup.dynamic() != null) {
                arguments.add(settings.emit(lookup.dynamic()));
            }
            define.assign(
                    "var " + variable,
                    Code.call(lookup.dynamic() == null ? "flow.lookup" : "flow.dynamicLookup", arguments));
            return variable;
        });
    }

    private Code declaration(Operator operator) {
        List<Code> inputs = operator.inputs().stream().map(this::rowsOf).toList();
        if (!operator.perTransaction()) {
            return declaration(operator, "flow", inputs);
        }
        String flow = variables.claim("transaction");
        String input = variables.claim("rows");
        Code inner = declaration(operator, flow, List.of(Code.of(input)));
        return Code.call(
                "flow.perTransaction",
                Code.string(operator.name()),
                inputs.get(0),
                Code.unary("(" + flow + ", " + input + ") -> ", inner));
    }

    private Code declaration(Operator operator, String flow, List<Code> inputs) {
        List<Code> arguments = new ArrayList<>(List.of(Code.string(operator.name())));
        switch (operator.kind()) {
            case UNION -> arguments.add(Code.call(file.type(List.class) + ".of", inputs));
            case SOURCE, AGGREGATE, AGGREGATE_SORTED, AGGREGATE_INCREMENTAL -> {
                arguments.addAll(inputs);
                arguments.add(rows.layout(operator.rows().get(0)));
            }
            default -> arguments.addAll(inputs);
        }
        if (operator.options() != null) {
            arguments.add(settings.emit(operator.options()));
        }
        return Code.call(flow + "." + Names.lowerCamel(operator.kind().name()), arguments);
    }

    private Code rowsOf(Outlet outlet) {
        return Code.call(
                stageVariables.get(outlet.stage()) + ".to", Code.string(outlet.name()), rows.layout(outlet.row()));
    }
}
