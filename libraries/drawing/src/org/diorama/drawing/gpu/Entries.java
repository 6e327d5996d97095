package org.diorama.drawing.gpu;

import java.util.Arrays;

/** What one draw call is to show: an entry for each instance, which a vertex shader gets as {@code inInstanceData}. */
public final class Entries {
    /** How many vectors of four numbers an entry has. It is 0 for a mesh that is shown once or not at all. */
    public final int vectors;

    private float[] numbers = new float[0];
    private int count;
    private int version;

    public Entries(int vectors) {
        this.vectors = vectors;
    }

    public void clear() {
        count = 0;
        version++;
    }

    /** Adds a run of the entries in an array. */
    public void add(float[] entries, int first, int more) {
        int size = 4 * vectors;
        if (size * (count + more) > numbers.length) {
            numbers = Arrays.copyOf(numbers, Math.max(2 * numbers.length, size * (count + more)));
        }
        System.arraycopy(entries, size * first, numbers, size * count, size * more);
        count += more;
    }

    public int count() {
        return count;
    }

    /** The array may be longer than the entries. */
    public float[] numbers() {
        return numbers;
    }

    /** It rises whenever the entries are listed anew. */
    public int version() {
        return version;
    }
}
