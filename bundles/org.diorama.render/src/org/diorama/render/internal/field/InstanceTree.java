package org.diorama.render.internal.field;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.assets.light.DistanceField;
import org.diorama.base.Bounds;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.InstancePose;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A hierarchy of boxes over the instances that cast shadows, sorted along a Morton curve (Lauterbach et al., "Fast BVH
 * Construction on GPUs", 2009). Nodes lie in depth-first order, so a shader needs no stack. Each is two texels: its
 * centre with the node that follows its subtree, and its half size with its field's entry, or -1. A leaf then has the
 * three rows of its transform into the field.
 */
final class InstanceTree {
    private static final int NODE = 8;
    private static final int LEAF = NODE + 12;
    private static final int HALF_SIZE = 4;
    private static final int ENTRY = 7;
    private static final int BITS_AN_AXIS = 14;
    private static final int INDEX_BITS = 20;
    private static final int INSTANCES_A_TASK = 1024;

    /**
     * The leaves as they go into the table, except that the node that follows each is not yet filled in. A hidden
     * instance has the entry -1.
     */
    private final float[] leaves;

    private InstanceTree(int instances) {
        leaves = new float[LEAF * instances];
    }

    /**
     * Returns the atlas's entries and then the nodes.
     *
     * @param origin the point of the world that positions are relative to
     * @param fields of each caster
     */
    static float[] build(Vector3dc origin, List<Batch> casters, List<DistanceField> fields, FieldAtlas atlas) {
        InstanceTree tree =
                new InstanceTree(casters.stream().mapToInt(Batch::count).sum());
        List<Runnable> tasks = new ArrayList<>();
        int placed = 0;
        for (int i = 0; i < casters.size(); i++) {
            Batch batch = casters.get(i);
            DistanceField field = fields.get(i);
            int first = placed;
            for (int from = 0; from < batch.count(); from += INSTANCES_A_TASK) {
                int start = from;
                tasks.add(() -> tree.place(origin, batch, field.bounds(), atlas.entryOf(field), first, start));
            }
            placed += batch.count();
        }
        tasks.parallelStream().forEach(Runnable::run);
        long[] keys = tree.sortedKeys();
        int firstNode = 4 * FieldAtlas.TEXELS_AN_ENTRY * atlas.count();
        float[] table = new float[firstNode + length(keys.length)];
        atlas.putEntries(FloatBuffer.wrap(table));
        if (keys.length > 0) {
            tree.put(table, firstNode, keys, 0, keys.length);
        }
        return table;
    }

    /** Returns the length in floats of a subtree with so many leaves. */
    private static int length(int count) {
        return Math.max(0, count * (LEAF + NODE) - NODE);
    }

    /** Writes one task's share of a batch, whose leaves start at the given one. */
    private void place(Vector3dc origin, Batch batch, Bounds bounds, int entry, int firstLeaf, int from) {
        Matrix4d toTree =
                new Matrix4d().translation(origin.negate(new Vector3d())).mul(batch.transform());
        double diagonal = bounds.size().length();
        Vector3d half = bounds.size().div(2 * diagonal);
        InstancePose pose = batch.pose();
        Matrix4d m = new Matrix4d();
        Vector3d centre = new Vector3d();
        for (int i = from; i < Math.min(batch.count(), from + INSTANCES_A_TASK); i++) {
            toTree.mulAffine(pose == null ? m.identity() : pose.transforms().matrix(i, m), m)
                    .translate(bounds.minX(), bounds.minY(), bounds.minZ())
                    .scale(diagonal)
                    .transformPosition(half, centre);
            boolean shows = Math.abs(m.determinant3x3()) > 1e-18 && centre.isFinite();
            int at = LEAF * (firstLeaf + i);
            texel(at, centre.x, centre.y, centre.z, 0);
            texel(
                    at + HALF_SIZE,
                    Math.abs(m.m00()) * half.x + Math.abs(m.m10()) * half.y + Math.abs(m.m20()) * half.z,
                    Math.abs(m.m01()) * half.x + Math.abs(m.m11()) * half.y + Math.abs(m.m21()) * half.z,
                    Math.abs(m.m02()) * half.x + Math.abs(m.m12()) * half.y + Math.abs(m.m22()) * half.z,
                    shows ? entry : -1);
            m.invertAffine();
            texel(at + NODE, m.m00(), m.m10(), m.m20(), m.m30());
            texel(at + NODE + 4, m.m01(), m.m11(), m.m21(), m.m31());
            texel(at + NODE + 8, m.m02(), m.m12(), m.m22(), m.m32());
        }
    }

    private void texel(int at, double x, double y, double z, double w) {
        leaves[at] = (float) x;
        leaves[at + 1] = (float) y;
        leaves[at + 2] = (float) z;
        leaves[at + 3] = (float) w;
    }

    /**
     * Returns the visible instances' Morton codes with their indices, sorted. Instances much larger than most go into a
     * subtree of their own, or they would swell every box above them.
     */
    private long[] sortedKeys() {
        int count = 0;
        double sizes = 0;
        float reach = 1e-9f;
        for (int at = 0; at < leaves.length; at += LEAF) {
            if (leaves[at + ENTRY] >= 0) {
                count++;
                sizes += size(at);
                reach = Math.max(
                        reach,
                        Math.max(Math.abs(leaves[at]), Math.max(Math.abs(leaves[at + 1]), Math.abs(leaves[at + 2]))));
            }
        }
        float scale = ((1 << BITS_AN_AXIS) - 1) / (2 * reach);
        long[] keys = new long[count];
        for (int at = 0, next = 0; at < leaves.length; at += LEAF) {
            if (leaves[at + ENTRY] >= 0) {
                long code = size(at) * count > 4 * sizes ? 1L << 3 * BITS_AN_AXIS : 0;
                for (int axis = 0; axis < 3; axis++) {
                    code |= spread((int) ((leaves[at + axis] + reach) * scale)) << axis;
                }
                keys[next++] = code << INDEX_BITS | at / LEAF;
            }
        }
        Arrays.sort(keys);
        return keys;
    }

    private void put(float[] table, int node, long[] keys, int from, int to) {
        if (to - from == 1) {
            System.arraycopy(leaves, LEAF * (int) (keys[from] & (1 << INDEX_BITS) - 1), table, node, LEAF);
        } else {
            long bit = Long.highestOneBit(keys[from] ^ keys[to - 1]);
            int found = Arrays.binarySearch(keys, from, to, keys[to - 1] & -bit);
            int split = found < 0 ? -found - 1 : found;
            int left = node + NODE;
            int right = left + length(split - from);
            put(table, left, keys, from, split);
            put(table, right, keys, split, to);
            for (int axis = 0; axis < 3; axis++) {
                float a = table[left + axis];
                float b = table[right + axis];
                float min = Math.min(a - table[left + HALF_SIZE + axis], b - table[right + HALF_SIZE + axis]);
                float max = Math.max(a + table[left + HALF_SIZE + axis], b + table[right + HALF_SIZE + axis]);
                table[node + axis] = (min + max) / 2;
                table[node + HALF_SIZE + axis] = (max - min) / 2;
            }
            table[node + ENTRY] = -1;
        }
        table[node + 3] = node + length(to - from) >> 2;
    }

    private float size(int leaf) {
        return leaves[leaf + HALF_SIZE] + leaves[leaf + HALF_SIZE + 1] + leaves[leaf + HALF_SIZE + 2];
    }

    /** Moves bit n to bit 3n. */
    private static long spread(int value) {
        long bits = (value | (long) value << 16) & 0xff0000ffL;
        bits = (bits | bits << 8) & 0xf00f00f00fL;
        bits = (bits | bits << 4) & 0xc30c30c30c3L;
        return (bits | bits << 2) & 0x249249249249L;
    }
}
