package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Numbers from 0, joined into sets. The lowest number of a set stands for it. */
final class DisjointSets {
    private final int[] parents;

    DisjointSets(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    int find(int member) {
        int root = member;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    void join(int one, int other) {
        int a = find(one);
        int b = find(other);
        parents[Math.max(a, b)] = Math.min(a, b);
    }

    /** Groups the items from 0 up to a count by the set of a member that each has, in the order of first items. */
    List<int[]> group(int count, IntUnaryOperator memberOf) {
        int[] groupOf = new int[parents.length];
        List<IntList> groups = new ArrayList<>();
        for (int item = 0; item < count; item++) {
            int set = find(memberOf.applyAsInt(item));
            if (groupOf[set] == 0) {
                groups.add(new IntList());
                groupOf[set] = groups.size();
            }
            groups.get(groupOf[set] - 1).add(item);
        }
        return groups.stream().map(IntList::toArray).toList();
    }
}
