package io.powerlift.codegen.mapping;

import io.powerlift.analyzer.plan.GroupJoin;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.Invocation;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.codegen.expression.Environment;
import io.powerlift.codegen.expression.ExpressionGenerator;
import io.powerlift.codegen.expression.Local;
import io.powerlift.codegen.java.Block;
import io.powerlift.codegen.java.Code;
import io.powerlift.codegen.java.JavaClass;
import io.powerlift.codegen.java.JavaFile;
import io.powerlift.codegen.java.Names;
import io.powerlift.codegen.java.SettingsEmitter;
import io.powerlift.runtime.operator.Sample;
import io.powerlift.runtime.row.ControlledRow;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.JoinedGroup;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.SubtractingGroupRow;
import io.powerlift.runtime.value.DataType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One row class: a field for each slot in use, and the methods through which the engine sees them. */
final class RowClass {
    private static final String JOINED_NOTE =
            " As a JoinedGroup it may be joined in place of its rows, which is faster.";

    private final JavaFile file;
    private final RowShape shape;
    private final String name;
    private final Map<Slot, String> fields = new LinkedHashMap<>();
    private final Map<Slot, Fold> folds;

    RowClass(JavaFile file, RowShape shape, Set<Slot> used) {
        this.file = file;
        this.shape = shape;
        this.folds = shape.kind() instanceof RowShape.Grouped grouped ? grouped.folds() : Map.of();
        this.name = file.claimClass(
                Names.upperCamel(shape.name()) + (shape.kind() instanceof RowShape.Grouped ? "Group" : "Row"));
        Names names = new Names("in", "out", "key", "row", "rank", "rankIndex");
        Stream.concat(shape.key().stream().flatMap(Value::tree), shape.columns().stream())
                .forEach(value -> {
                    if (value instanceof Slot slot && used.contains(slot)) {
                        fields.computeIfAbsent(slot, key -> names.claim(Names.lowerCamel(slot.name())));
                    }
                });
    }

    String name() {
        return name;
    }

    /** How to reach each slot of a row of this class. */
    Map<Slot, Code> access(String row) {
        Map<Slot, Code> access = new HashMap<>();
        fields.forEach((slot, field) -> access.put(slot, finished(slot, row + "." + field)));
        if (shape.kind() instanceof RowShape.Ranked ranked) {
            access.put(ranked.rankIndex(), Code.of(row + ".rankIndex"));
        }
        return access;
    }

    private Code finished(Slot slot, String field) {
        Method finish = folds.containsKey(slot) ? folds.get(slot).finish() : null;
        return finish == null ? Code.of(field) : call(finish, List.of(Code.of(field)));
    }

    void print(RowClasses rows) {
        JavaClass row = file.top()
                .nestedClass(
                        shape.description() + (rows.joinOf(shape).isPresent() ? JOINED_NOTE : ""),
                        "static final class " + name + " extends " + superclass(rows));
        List<Slot> columns = shape.columns().stream()
                .filter(slot -> fields.containsKey(slot)
                        && (!folds.containsKey(slot) || folds.get(slot).isPlain()))
                .toList();
        List<Code> layout = new ArrayList<>(List.of(Code.of(name + "::new")));
        columns.forEach(
                slot -> layout.add(new SettingsEmitter(file).emit(slot.type().column(slot.name()))));
        row.constants()
                .assign(
                        "static final " + file.type(Layout.class) + "<" + name + "> LAYOUT",
                        Code.call(file.type(Layout.class) + ".of", layout));
        Map<Slot, Code> access = new HashMap<>();
        fields.forEach((slot, field) -> access.put(slot, finished(slot, field)));
        ExpressionGenerator expressions = new ExpressionGenerator(row, new RowEnvironment(access));
        Stream.concat(shape.columns().stream(), fields.keySet().stream())
                .distinct()
                .filter(fields::containsKey)
                .forEach(slot -> {
                    String declaration = file.nullable(javaType(slot)) + " " + fields.get(slot);
                    if (folds.containsKey(slot) && javaType(slot).isPrimitive()) {
                        row.fields()
                                .assign(
                                        declaration,
                                        expressions.nullValue(
                                                javaType(slot) == long.class ? DataType.INTEGER : DataType.DOUBLE));
                    } else {
                        row.fields().line(declaration + ";");
                    }
                });
        if (shape.kind() instanceof RowShape.Grouped grouped) {
            printFolds(row, rows.of(grouped.input()), "add", Fold::step);
            if (grouped.subtracts()) {
                printFolds(
                        row,
                        rows.of(grouped.input()),
                        "subtract",
                        fold -> fold.stepBack().orElseThrow());
            }
            printGrowth(row);
            if (columns.size() == fields.size()) {
                row.method("", "@Override\npublic boolean isPlain()").returns(Code.of("true"));
            }
            printReader(
                    row,
                    "readKey",
                    "key",
                    shape.key().stream().map(Slot.class::cast).toList());
            rows.joinOf(shape).ifPresent(join -> printJoin(row, join, rows.of(join.master()), expressions));
        } else if (shape.kind() instanceof RowShape.Controlled controlled) {
            row.method("", "@Override\npublic long transactionControl()")
                    .returns(expressions.value(controlled.control(), "control"));
        } else if (!(shape.kind() instanceof RowShape.Plain)) {
            printWriter(row, "writeKey", "key", shape.key(), expressions);
        }
        if (shape.kind() instanceof RowShape.Ranked ranked) {
            printWriter(row, "writeRank", "rank", List.of(ranked.rank()), expressions);
        }
        printReader(row, "read", "in", columns);
        printWriter(row, "write", "out", columns, expressions);
    }

    private String superclass(RowClasses rows) {
        if (shape.kind() instanceof RowShape.Grouped grouped) {
            return file.type(grouped.subtracts() ? SubtractingGroupRow.class : GroupRow.class) + "<"
                    + rows.of(grouped.input()).name() + ">"
                    + rows.joinOf(shape)
                            .map(join -> "\n            implements " + file.type(JoinedGroup.class) + "<"
                                    + rows.of(join.master()).name() + ">")
                            .orElse("");
        }
        if (shape.kind() instanceof RowShape.Controlled) {
            return file.type(ControlledRow.class);
        }
        if (shape.kind() instanceof RowShape.Ranked) {
            return file.type(RankedRow.class);
        }
        return file.type(shape.kind() instanceof RowShape.Keyed ? KeyedRow.class : Row.class);
    }

    private Class<?> javaType(Slot slot) {
        Fold fold = folds.get(slot);
        return fold == null ? slot.type().kind().javaType() : fold.step().getReturnType();
    }

    private void printFolds(JavaClass row, RowClass input, String method, Function<Fold, Method> step) {
        ExpressionGenerator expressions = new ExpressionGenerator(row, new RowEnvironment(input.access("row")));
        List<Block> steps = new ArrayList<>();
        folds.forEach((slot, fold) -> {
            String field = fields.get(slot);
            if (field != null) {
                List<Code> arguments = new ArrayList<>(List.of(Code.of(field)));
                fold.operands().forEach(operand -> arguments.add(expressions.value(operand, slot.name())));
                steps.add(new Block().assign(field, call(step.apply(fold), arguments)));
            }
        });
        printOverride(row, method, input.name(), "row", steps);
    }

    private void printJoin(JavaClass row, GroupJoin join, RowClass master, ExpressionGenerator expressions) {
        printWriter(row, "writeJoinKey", "key", join.key(), expressions);
        Map<Slot, Code> access = master.access("row");
        List<Block> steps = new ArrayList<>();
        join.copies()
                .forEach((own, original) -> steps.add(new Block()
                        .assign(
                                Objects.requireNonNull(fields.get(own)),
                                Objects.requireNonNull(access.get(original)))));
        printOverride(row, "join", master.name(), "row", steps);
    }

    private void printGrowth(JavaClass row) {
        int bytes = fields.keySet().stream()
                .filter(slot -> javaType(slot) == Sample.class)
                .mapToInt(slot -> Sample.bytesPerValue(slot.type().kind().javaType()))
                .sum();
        if (bytes > 0) {
            row.method("", "@Override\npublic int bytesPerRow()").returns(Code.of(Integer.toString(bytes)));
        }
    }

    private void printReader(JavaClass row, String method, String reader, List<Slot> slots) {
        List<Block> steps = slots.stream()
                .map(slot -> new Block()
                        .assign(
                                Objects.requireNonNull(fields.get(slot)),
                                restored(
                                        slot,
                                        Code.call(reader + "."
                                                + slot.type().kind().accessor()))))
                .toList();
        printOverride(row, method, file.type(FieldReader.class), reader, steps);
    }

    private Code restored(Slot slot, Code value) {
        return Optional.ofNullable(folds.get(slot))
                .flatMap(Fold::restore)
                .map(restore -> call(restore, List.of(value)))
                .orElse(value);
    }

    private void printWriter(
            JavaClass row,
            String method,
            String writer,
            List<? extends Value> values,
            ExpressionGenerator expressions) {
        List<Block> steps = values.stream()
                .map(value -> new Block()
                        .statement(Code.call(
                                writer + "." + value.type().kind().accessor(), expressions.value(value, method))))
                .toList();
        printOverride(row, method, file.type(FieldWriter.class), writer, steps);
    }

    private static void printOverride(JavaClass row, String method, String type, String parameter, List<Block> steps) {
        row.method("", "@Override\npublic void " + method + "(" + type + " " + parameter + ")")
                .add(row.pack(method, type, parameter, steps));
    }

    private Code call(Method method, List<Code> arguments) {
        return Code.call(file.staticMethod(method.getDeclaringClass(), method.getName()), arguments);
    }

    /** A row class computes only conversions of fields, which call and hoist nothing. */
    private record RowEnvironment(Map<Slot, Code> access) implements Environment {
        @Override
        public Code slot(Slot slot) {
            return Objects.requireNonNull(access.get(slot));
        }

        @Override
        public Code invoke(Invocation invocation, List<Code> arguments) {
            throw new IllegalStateException("A row cannot call " + invocation.instance());
        }

        @Override
        public List<Local> locals() {
            return List.of();
        }
    }
}
