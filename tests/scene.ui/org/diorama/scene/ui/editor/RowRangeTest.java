package org.diorama.scene.ui.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowRangeTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 200, 201, 1000, 40_000, 40_001, 200_000})
    void everyItemShowsOnceInOrderUnderTheRangesSaidToHoldIt(int size) {
        List<Integer> list = IntStream.range(0, size).boxed().toList();
        List<Object> shown = new ArrayList<>();
        expand(RowRange.rowsOf("owner", list), list, List.of(), shown);
        assertEquals(list, shown);
    }

    private static void expand(List<Object> rows, List<Integer> list, List<RowRange> above, List<Object> shown) {
        assertTrue(rows.size() <= RowRange.MOST_ROWS);
        for (Object row : rows) {
            if (row instanceof RowRange range) {
                int first = shown.size();
                expand(
                        range.rows(list),
                        list,
                        Stream.concat(above.stream(), Stream.of(range)).toList(),
                        shown);
                assertEquals(shown.subList(first, shown.size()), range.of(list));
            } else {
                assertEquals(above, RowRange.around("owner", list.size(), (Integer) row));
                shown.add(row);
            }
        }
    }
}
