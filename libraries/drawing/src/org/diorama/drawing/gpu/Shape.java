package org.diorama.drawing.gpu;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;

/** Triangles, anticlockwise from outside. Engines keep one copy on the GPU for each of these, by its identity. */
public final class Shape {
    /** The most that libGDX can index. */
    public static final int MOST_VERTICES = 65_535;

    /** The arrays are never written. */
    public final Map<Attribute, float[]> attributes;

    public final int[] indices;
    public final Bounds bounds;

    public Shape(Map<Attribute, float[]> attributes, int[] indices) {
        this.attributes = new EnumMap<>(attributes);
        this.indices = indices;
        bounds = Bounds.of(values(Attribute.POSITION));
    }

    /** Returns an attribute's numbers, or none. */
    public float[] values(Attribute attribute) {
        return attributes.getOrDefault(attribute, new float[0]);
    }

    public int vertices() {
        return values(Attribute.POSITION).length / 3;
    }

    /** Returns the shape in parts of at most {@link #MOST_VERTICES}, each with this shape's index of its vertices. */
    public Map<Shape, int[]> split() {
        if (vertices() <= MOST_VERTICES) {
            return Map.of(this, IntStream.range(0, vertices()).toArray());
        }
        Map<Shape, int[]> parts = new LinkedHashMap<>();
        for (int corner = 0; corner < indices.length; ) {
            Map<Integer, Integer> copies = new LinkedHashMap<>();
            IntStream.Builder corners = IntStream.builder();
            for (; corner % 3 > 0 || corner < indices.length && copies.size() + 3 <= MOST_VERTICES; corner++) {
                corners.add(copies.computeIfAbsent(indices[corner], vertex -> copies.size()));
            }
            int[] sources = copies.keySet().stream().mapToInt(Integer::intValue).toArray();
            Map<Attribute, float[]> gathered = new EnumMap<>(attributes);
            gathered.replaceAll((attribute, values) -> gather(values, attribute.size, sources));
            parts.put(new Shape(gathered, corners.build().toArray()), sources);
        }
        return parts;
    }

    private static float[] gather(float[] values, int size, int[] sources) {
        float[] copy = new float[size * sources.length];
        for (int i = 0; i < sources.length; i++) {
            System.arraycopy(values, size * sources[i], copy, size * i, size);
        }
        return copy;
    }
}
