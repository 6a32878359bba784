package io.powerlift.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final List<Integer> results = new ArrayList<>();

    @Test
    void resultsAreHandedOnInTheOrderOfThePieces() {
        run(-1);

        assertThat(results).isEqualTo(IntStream.range(0, 2000).boxed().toList());
    }

    @Test
    void nothingIsHandedOnAfterAPieceThatFails() {
        assertThatThrownBy(() -> run(700)).isInstanceOf(SessionFailure.class).hasMessage("The disk is full");

        assertThat(results).isEqualTo(IntStream.range(0, 700).boxed().toList());
    }

    private void run(int failing) {
        Iterator<Integer> pieces = IntStream.range(0, 2000).iterator();
        Turns.<Integer>run(8, () -> pieces.hasNext() ? pieces.next() : null, () -> (piece, awaitTurn) -> {
            awaitTurn.run();
            if (piece == failing) {
                throw new SessionFailure("The disk is full");
            }
            results.add(piece);
        });
    }
}
