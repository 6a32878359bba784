package io.powerlift.runtime.spark.sequence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.spark.wire.Portable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TaskSequencesTest {
    private static final SequenceOptions ONE_TO_NINE = new SequenceOptions("F/SEQ", 1, 1, 2, 9, true, false, 0);

    private record Listed(Deque<Long> values) implements Sequence {
        @Override
        public long next() {
            return values.remove();
        }

        @Override
        public long peek() {
            return values.element();
        }
    }

    /** Another session took the 3 and the 5. */
    private final Allotment allotment =
            Allotment.draw(new Listed(new ArrayDeque<>(List.of(7L, 9L, 1L, 7L, 9L, 5L))), ONE_TO_NINE, 5);

    private final Numbering numbering = new Numbering(false, List.of(Portable.of(List.of(allotment))));

    @Test
    void everyAttemptGetsTheNumbersThatTheDriverDrew() {
        assertThat(allotment.runs()).hasSize(2);
        for (int attempt = 0; attempt < 2; attempt++) {
            TaskSequences task = new TaskSequences(numbering, 0);
            Sequence sequence = task.get(ONE_TO_NINE);

            assertThat(Stream.generate(sequence::next).limit(5)).containsExactly(7L, 9L, 1L, 7L, 9L);
            assertThat(sequence.peek()).isEqualTo(5);
            task.requireUsedUp();
        }
    }

    @Test
    void fewerOrMoreRowsThanWereCountedFailTheSession() {
        TaskSequences task = new TaskSequences(numbering, 0);
        Sequence sequence = task.get(ONE_TO_NINE);

        assertThatThrownBy(task::requireUsedUp).hasMessageContaining("F/SEQ are not the ones that Spark counted");
        assertThatThrownBy(() -> Stream.generate(sequence::next).limit(6).toList())
                .hasMessageContaining("F/SEQ are not the ones that Spark counted");
    }
}
