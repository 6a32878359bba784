package io.powerlift.codegen.mapping;

import io.powerlift.analyzer.plan.GroupJoin;
import io.powerlift.analyzer.plan.GroupJoins;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.codegen.java.Code;
import io.powerlift.codegen.java.JavaFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The row classes of one mapping: named when first needed, and printed last. */
final class RowClasses {
    private final JavaFile file;
    private final Set<Slot> used;
    private final List<GroupJoin> joins;
    private final Map<RowShape, RowClass> classes = new LinkedHashMap<>();

    RowClasses(JavaFile file, MappingPlan plan) {
        this.file = file;
        used = plan.used();
        joins = GroupJoins.in(plan);
    }

    boolean isUsed(Slot slot) {
        return used.contains(slot);
    }

    RowClass of(RowShape shape) {
        return classes.computeIfAbsent(shape, key -> new RowClass(file, shape, used));
    }

    Code layout(RowShape shape) {
        return Code.of(of(shape).name() + ".LAYOUT");
    }

    Optional<GroupJoin> joinOf(RowShape group) {
        return joins.stream().filter(join -> join.group().equals(group)).findFirst();
    }

    Optional<RowClass> groupJoinedTo(RowShape master) {
        return joins.stream()
                .filter(join -> join.master().equals(master))
                .findFirst()
                .map(join -> of(join.group()));
    }

    void print() {
        List.copyOf(classes.values()).forEach(row -> row.print(this));
    }
}
