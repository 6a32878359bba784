package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.MappingVariable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VariableUpdatesTest {
    private final MappingVariable variable = new MappingVariable() {
        private Object current = 5L;

        @Override
        public Object get() {
            return current;
        }

        @Override
        public void set(Object value) {
            current = value;
        }
    };

    @Test
    void setVariableActsOnInsertsAndUpdatesButNotOnNull() {
        assertThat(VariableUpdates.setVariable(variable, at(RowType.UPDATE), 2)).isEqualTo(2);
        assertThat(VariableUpdates.setVariable(variable, at(RowType.DELETE), 9)).isEqualTo(2);
        assertThat(VariableUpdates.setVariable(variable, at(RowType.INSERT), NULL_INTEGER))
                .isEqualTo(2);
    }

    @Test
    void extremesMoveOneWayAndOnInsertsOnly() {
        assertThat(VariableUpdates.setMaxVariable(variable, at(RowType.INSERT), 3))
                .isEqualTo(5);
        assertThat(VariableUpdates.setMaxVariable(variable, at(RowType.UPDATE), 9))
                .isEqualTo(5);
        assertThat(VariableUpdates.setMaxVariable(variable, at(RowType.INSERT), 8))
                .isEqualTo(8);
        assertThat(VariableUpdates.setMinVariable(variable, at(RowType.INSERT), 1))
                .isEqualTo(1);
        assertThat(variable.get()).isEqualTo(1L);
    }

    @Test
    void aCountRisesOnInsertsAndFallsOnDeletes() {
        assertThat(Stream.of(RowType.INSERT, RowType.UPDATE, RowType.DELETE, RowType.REJECT)
                        .map(type -> VariableUpdates.setCountVariable(variable, at(type))))
                .containsExactly(6L, 6L, 5L, 5L);
    }

    private static Cursor at(RowType type) {
        Cursor cursor = new Cursor() {
            @Override
            public void reject(String instance, String port, String reason, RowText data) {}
        };
        cursor.setRowType(type);
        return cursor;
    }
}
