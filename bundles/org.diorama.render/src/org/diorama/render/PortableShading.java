package org.diorama.render;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.graph.Fog;
import org.diorama.graph.Sunlight;
import org.diorama.render.internal.light.Sky;
import org.diorama.runtime.shading.NoiseImage;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** What another renderer needs to run our sky and material shaders. It makes no OpenGL call. */
public final class PortableShading {
    private static final Pixels NOISE = new Pixels(NoiseImage.SIZE, NoiseImage.SIZE, NoiseImage.rgba());

    private PortableShading() {}

    /** Returns the colours, the direction and the fog that atmosphere.glsl takes, by the names of its uniforms. */
    public static Map<String, Vector3d> sky(Sunlight sun, Fog fog) {
        return new Sky(sun, Bounds.EMPTY, true, fog).colours();
    }

    /** Returns the haze's density at the lowest ground, and its fall per metre. */
    public static Vector2d haze(Bounds scene) {
        return new Sky(Sunlight.DEFAULT, scene, true, Fog.NONE).air();
    }

    /** Returns the image of atmosphere.glsl's noise map. */
    public static Pixels noise() {
        return NOISE;
    }

    /** Returns the bytes of the file with the given name in shaders/. */
    public static byte[] source(String name) throws IOException {
        try (InputStream in = PortableShading.class.getResourceAsStream("/shaders/" + name)) {
            if (in == null) {
                throw new IOException("The shader " + name + " is missing.");
            }
            return in.readAllBytes();
        }
    }
}
