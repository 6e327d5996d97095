package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.List;

/**
 * A row of the Outline that stands for a stretch of a long list, and holds its rows or shorter stretches. A native tree
 * takes time for each row of a list whenever it touches one of them, so none of its lists is allowed to be long.
 *
 * @param owner the row, or the tree's input, whose list it is
 * @param from the index in that list at which it starts
 * @param span how many items it holds, unless the list ends sooner
 */
record RowRange(Object owner, int from, int span) {
    /** The most rows that stand side by side. */
    static final int MOST_ROWS = 200;

    /** Returns the rows that stand directly under the owner of a list. */
    static List<Object> rowsOf(Object owner, List<?> list) {
        return split(owner, 0, list, spanFor(list.size()));
    }

    /** Returns the ranges that hold an item of a list, from the outermost in. A short list has none. */
    static List<RowRange> around(Object owner, int size, int index) {
        List<RowRange> ranges = new ArrayList<>();
        for (int span = spanFor(size); span > 1; span /= MOST_ROWS) {
            ranges.add(new RowRange(owner, index - index % span, span));
        }
        return ranges;
    }

    /** Returns its stretch of the owner's list. */
    <T> List<T> of(List<T> list) {
        return list.subList(Math.min(from, list.size()), Math.min(from + span, list.size()));
    }

    /** Returns the rows that stand directly under this one. */
    List<Object> rows(List<?> list) {
        return split(owner, from, of(list), span / MOST_ROWS);
    }

    private static int spanFor(int size) {
        int span = 1;
        while (size > (long) span * MOST_ROWS) {
            span *= MOST_ROWS;
        }
        return span;
    }

    private static List<Object> split(Object owner, int from, List<?> stretch, int span) {
        if (span == 1) {
            return new ArrayList<>(stretch);
        }
        List<Object> rows = new ArrayList<>();
        for (int start = 0; start < stretch.size(); start += span) {
            rows.add(new RowRange(owner, from + start, span));
        }
        return rows;
    }
}
