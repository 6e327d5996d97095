package org.diorama.ui.form;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1+2*3          | m  | 7
            -(1,5 - 4) / 2 | m  | 1.25
            1 m + 50 cm    | m  | 1.5
            2e-3km         | m  | 2
            90°            | °  | 90
            0.5 /s         | /s | 0.5
            250ms          | s  | 0.25
            +=4            | m  | 14
            -= 50 cm       | m  | 9.5
            *=1+2          | m  | 30
            /=4            | m  | 2.5
            """)
    void readsSumsAndUnitsAndChangesOfTen(String text, String unit, double expected) {
        assertEquals(expected, Arithmetic.change(text, unit).apply(10.0), 1e-12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1+", "(1", "1/0", "2 3", "5 kg", "1,2,3", "NaN", "+=", "/=0"})
    void refusesTheRest(String text) {
        assertThrows(NumberFormatException.class, () -> Arithmetic.change(text, "m"));
    }
}
