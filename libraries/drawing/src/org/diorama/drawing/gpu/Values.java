package org.diorama.drawing.gpu;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.level.Track;
import org.joml.Vector3dc;

/** The values of uniforms, by their names. A shader's declaration says how its numbers are to be taken. */
public final class Values {
    private final Map<String, float[]> numbers = new HashMap<>();
    private final Map<String, Texels> textures = new HashMap<>();
    private int version;

    public Values set(String name, float... values) {
        if (!Arrays.equals(numbers.put(name, values), values)) {
            version++;
        }
        return this;
    }

    public Values set(String name, double... values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return set(name, floats);
    }

    public Values set(String name, boolean value) {
        return set(name, value ? 1f : 0f);
    }

    public Values set(String name, Vector3dc value) {
        return set(name, value.x(), value.y(), value.z());
    }

    /** Sets the track's value at a time. */
    public Values set(String name, Track track, double time) {
        return set(
                name,
                IntStream.range(0, track.size())
                        .mapToDouble(i -> track.at(time, i))
                        .toArray());
    }

    public Values set(String name, Texels texture) {
        if (textures.put(name, texture) != texture) {
            version++;
        }
        return this;
    }

    public Values setAll(Values others) {
        others.numbers.forEach(this::set);
        others.textures.forEach(this::set);
        return this;
    }

    /** Matrices go column by column. */
    public Map<String, float[]> numbers() {
        return numbers;
    }

    public Map<String, Texels> textures() {
        return textures;
    }

    public boolean has(String name) {
        return numbers.containsKey(name) || textures.containsKey(name);
    }

    /** It rises whenever a value changes. */
    public int version() {
        return version;
    }
}
