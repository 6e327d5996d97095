package org.diorama.assets;

import java.util.Map;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

/**
 * A technique's switches, numbers, vectors and colours, each under the name of its model feature and of its uniform.
 *
 * @param byName colours in sRGB
 */
public record UniformValues(Map<String, Object> byName) {
    public UniformValues {
        byName = Map.copyOf(byName);
    }

    public boolean isOn(String name) {
        return Boolean.TRUE.equals(byName.get(name));
    }

    public double number(String name) {
        return byName.get(name) instanceof Number number ? number.doubleValue() : 0;
    }

    /** Whole numbers become floats, and colours linear light. */
    public void bind(Technique.Uniforms uniforms) {
        byName.forEach((name, value) -> {
            if (value instanceof Boolean on) {
                uniforms.set(name, on);
            } else if (value instanceof Number number) {
                uniforms.set(name, number.doubleValue());
            } else if (value instanceof Rgb colour) {
                uniforms.set(name, colour.linear());
            } else if (value instanceof Vec3 vector) {
                uniforms.set(name, vector);
            }
        });
    }
}
