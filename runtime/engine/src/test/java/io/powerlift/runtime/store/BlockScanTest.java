package io.powerlift.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class BlockScanTest {
    private final List<Bytes> seen = new ArrayList<>();

    @Test
    void aFunctionThatFailedIsNotCalledAgain() {
        IllegalStateException failure = new IllegalStateException();
        BlockScan<Integer> scan = new BlockScan<>(() -> () -> new Bytes(0), block -> {
            seen.add(block);
            if (seen.size() == 1) {
                throw failure;
            }
            return seen.size();
        });
        Supplier<Integer> first = scan.next();
        Supplier<Integer> second = scan.next();

        assertThatThrownBy(second::get).isSameAs(failure);
        assertThatThrownBy(first::get).isSameAs(failure);
        assertThat(seen).hasSize(1);
    }
}
