package org.diorama.assets;

import java.util.List;
import org.diorama.base.Vec3;

/**
 * What makes a material another kind than the standard one: a fragment shader of its own, and the values for it. The
 * material's standard values stand in for it in shadows, bounced light, picking and export. Implement it as a record.
 */
public interface Technique {
    /** Where a technique puts its values, by the names of its shader's uniforms. */
    interface Uniforms {
        void set(String name, boolean value);

        void set(String name, double value);

        void set(String name, Vec3 value);

        /** @param isColour whether the image is in sRGB */
        void set(String name, Pixels image, Sampling sampling, boolean isColour);

        /** @param layers of a repeating array: squares of one size */
        void set(String name, List<Pixels> layers, boolean isColour);
    }

    /** Returns the file in shaders/ that takes the place of mesh.frag. */
    String shader();

    /** Called on the render thread for each draw. With the standard maps, it may use eight images. */
    void bind(Uniforms uniforms);

    /** Whether it changes with the scene's time, even where nothing is keyed. */
    default boolean isAnimated() {
        return false;
    }
}
