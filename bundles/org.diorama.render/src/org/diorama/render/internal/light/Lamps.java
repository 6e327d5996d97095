package org.diorama.render.internal.light;

import java.nio.FloatBuffer;
import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.graph.Illumination;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.Lighting;
import org.joml.Vector3d;

/**
 * The lamps that shine in a frame.
 *
 * @param shadowed those of them that cast shadows, in the order of their maps and traced channels
 */
public record Lamps(List<LampLight> all, List<LampLight> shadowed) {
    /** The most lamps that shine, as in lamps.glsl. */
    private static final int MOST = 32;

    private static final int MOST_SHADOWED = 15;
    private static final double NEAREST_PLANE = 0.02;

    /**
     * Returns the scene's shining lamps. If there are too many, the first in the scene count and the device gets a
     * notice.
     */
    public static Lamps of(Illumination light, Device device) {
        List<LampLight> shining = light.lamps().stream()
                .filter(lamp -> lamp.intensity() > 0 && lamp.range() > 0)
                .toList();
        List<LampLight> all = shining.stream().limit(MOST).toList();
        boolean casts = light.settings().shadows() != LightOptions.Shadows.NONE;
        List<LampLight> shadowed =
                all.stream().filter(lamp -> casts && lamp.shadows()).toList();
        if (shining.size() > MOST) {
            device.notice("Only the first " + MOST + " of " + shining.size() + " lamps shine.");
        }
        if (shadowed.size() > MOST_SHADOWED) {
            device.notice("Only the first " + MOST_SHADOWED + " of " + shadowed.size() + " lamps cast shadows.");
        }
        return new Lamps(all, shadowed.stream().limit(MOST_SHADOWED).toList());
    }

    /** Returns the distance within which nothing shadows a lamp. */
    static double nearPlane(LampLight lamp) {
        return Math.max(NEAREST_PLANE, lamp.radius());
    }

    public List<LampLight> direct() {
        return all.stream().filter(lamp -> lamp.gives().isDirect()).toList();
    }

    public List<LampLight> indirect() {
        return all.stream().filter(lamp -> lamp.gives().isIndirect()).toList();
    }

    /** Sets the uniforms of lamps.glsl to some of the lamps. */
    public Lighting lighting(List<LampLight> some, boolean hasMaps) {
        return some.isEmpty()
                ? Lighting.NONE
                : Lighting.NONE.with(
                        some.stream().anyMatch(LampLight::isRectangle) ? "LAMPS RECTANGLES" : "LAMPS",
                        (program, camera) -> {
                            FloatBuffer places = FloatBuffer.allocate(4 * some.size());
                            FloatBuffer lights = FloatBuffer.allocate(4 * some.size());
                            FloatBuffer cones = FloatBuffer.allocate(4 * some.size());
                            FloatBuffer shadows = FloatBuffer.allocate(4 * some.size());
                            FloatBuffer sides = FloatBuffer.allocate(4 * some.size());
                            for (LampLight lamp : some) {
                                Vec3 colour = lamp.colour().linear();
                                int index = shadowed.indexOf(lamp);
                                put(places, lamp.position().sub(camera.position()), lamp.range());
                                put(
                                        lights,
                                        new Vector3d(colour.x(), colour.y(), colour.z()).mul(lamp.intensity()),
                                        lamp.isRectangle()
                                                ? Math.sqrt(lamp.width() * lamp.height() / Math.PI)
                                                : lamp.radius());
                                putCone(cones, lamp);
                                put(sides, lamp.right().mul(lamp.width() / 2), lamp.height() / 2);
                                int firstMap = hasMaps && index >= 0 ? Texture.CUBE_FACES * index : -1;
                                put(shadows, new Vector3d(firstMap, nearPlane(lamp), index < 0 ? -1 : index + 1), 0);
                            }
                            program.setInt("lampCount", some.size())
                                    .setVectors("lampPlaces", places.array())
                                    .setVectors("lampLights", lights.array())
                                    .setVectors("lampCones", cones.array())
                                    .setVectors("lampSides", sides.array())
                                    .setVectors("lampShadows", shadows.array());
                        });
    }

    /** Appends the terms of a spot's soft edge, as glTF's KHR_lights_punctual defines it. */
    private static void putCone(FloatBuffer cones, LampLight lamp) {
        if (lamp.isSpot()) {
            double outer = Math.cos(Math.toRadians(lamp.angle() / 2));
            double inner = Math.cos(Math.toRadians(lamp.angle() / 2 * (1 - lamp.softness())));
            double scale = 1 / Math.max(1e-5, inner - outer);
            put(cones, lamp.direction().mul(scale), -outer * scale);
        } else {
            put(cones, new Vector3d(), 1);
        }
    }

    private static void put(FloatBuffer values, Vector3d first, double last) {
        values.put((float) first.x).put((float) first.y).put((float) first.z).put((float) last);
    }
}
