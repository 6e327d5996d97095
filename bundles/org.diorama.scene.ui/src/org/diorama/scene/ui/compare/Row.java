package org.diorama.scene.ui.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.merge.Change;

/** A line of the tree of changes: a change, or a part that holds some. Two rows are equal only if they are the same. */
final class Row {
    /** A native tree takes quadratic time for many siblings, so longer lists are split. */
    private static final int MOST_CHILDREN = 200;

    /** The groups of a comparison. */
    enum Group {
        CONFLICT,
        INCOMING,
        OUTGOING
    }

    final Group group;
    final String label;
    final Optional<Change> change;
    final List<Row> children;

    private Row(Group group, String label, Optional<Change> change, List<Row> children) {
        this.group = group;
        this.label = label;
        this.change = change;
        this.children = split(group, children);
    }

    /** Returns a heading over some changes, or nothing if there are none. */
    static Stream<Row> heading(Group group, String label, List<Change> changes) {
        String text = label + " (" + Numbers.count(changes.size()) + ")";
        return changes.isEmpty()
                ? Stream.empty()
                : Stream.of(new Row(group, text, Optional.empty(), rowsOf(group, changes, 0)));
    }

    /** Returns the rows of the changes at and under this one. */
    Stream<Row> leaves() {
        return change.isPresent() ? Stream.of(this) : children.stream().flatMap(Row::leaves);
    }

    /** Groups changes by the step of their paths at a depth. A part with a single row shares its line with that. */
    private static List<Row> rowsOf(Group group, List<Change> changes, int depth) {
        List<Row> rows = new ArrayList<>();
        Map<String, List<Change>> deeper = new LinkedHashMap<>();
        for (Change change : changes) {
            if (change.path().size() == depth) {
                rows.add(new Row(group, change.words().label(), Optional.of(change), List.of()));
            } else {
                deeper.computeIfAbsent(change.path().get(depth).key(), none -> new ArrayList<>())
                        .add(change);
            }
        }
        for (List<Change> within : deeper.values()) {
            String name = within.get(0).path().get(depth).label();
            List<Row> below = rowsOf(group, within, depth + 1);
            Row only = below.get(0);
            rows.add(
                    below.size() > 1
                            ? new Row(group, name, Optional.empty(), below)
                            : new Row(
                                    group,
                                    only.label.isEmpty() ? name : name + " > " + only.label,
                                    only.change,
                                    only.children));
        }
        return rows;
    }

    private static List<Row> split(Group group, List<Row> rows) {
        if (rows.size() <= MOST_CHILDREN) {
            return rows;
        }
        List<Row> ranges = new ArrayList<>();
        for (int first = 0; first < rows.size(); first += MOST_CHILDREN) {
            int end = Math.min(rows.size(), first + MOST_CHILDREN);
            String label = Numbers.count(first + 1L) + " to " + Numbers.count(end);
            ranges.add(new Row(group, label, Optional.empty(), rows.subList(first, end)));
        }
        return ranges;
    }
}
