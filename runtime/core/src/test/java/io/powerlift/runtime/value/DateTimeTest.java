package io.powerlift.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class DateTimeTest {
    @Test
    void theCalendarIsTheJdksInEveryMonth() {
        for (LocalDate first = LocalDate.of(1, 1, 1); first.getYear() <= 9999; first = first.plusMonths(1)) {
            int days = first.lengthOfMonth();

            assertThat(DateTime.of(first.getYear(), first.getMonthValue(), days, 0)
                            .epochDay())
                    .isEqualTo(first.toEpochDay() + days - 1);
            assertThat(DateTime.exists(first.getYear(), first.getMonthValue(), days + 1))
                    .isFalse();
        }
    }
}
