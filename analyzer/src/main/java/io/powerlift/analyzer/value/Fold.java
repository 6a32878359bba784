package io.powerlift.analyzer.value;

import io.powerlift.runtime.operator.ExactTotal;
import io.powerlift.runtime.operator.Totals;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The running part of an aggregate function. A group's state starts as NULL, and each row makes it
 * {@code step(state, operands...)}, which cannot fail. The value is the state, or {@code finish(state)}.
 *
 * @param name a word for the state in generated code, such as "sum"
 */
public record Fold(
        String name,
        Method step,
        List<Value> operands,
        @Nullable Method finish,
        Type type) implements Value {
    /** The step for a row flagged for delete, if there is one. Such a row still counts as its group's last. */
    public Optional<Method> stepBack() {
        return switch (step.getName()) {
            case "sum" -> Optional.of(Call.find(Totals.class, "subtract", step.getParameterTypes()));
            case "count" -> Optional.of(Call.find(Totals.class, "discount", step.getParameterTypes()));
            case "latest" -> Optional.of(step);
            default -> Optional.empty();
        };
    }

    /** What turns the value back into a state that is not the value itself, if anything can. */
    public Optional<Method> restore() {
        return step.getReturnType() == ExactTotal.class
                ? Optional.of(Call.find(ExactTotal.class, "totalOf", BigDecimal.class))
                : Optional.empty();
    }

    /** Whether the value can be stored in place of the state. */
    public boolean isPlain() {
        return finish == null || restore().isPresent();
    }

    @Override
    public Value withOperands(List<Value> operands) {
        return new Fold(name, step, operands, finish, type);
    }
}
