package org.diorama.render.internal.light;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.Fog;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.Murk;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The colours of the sun, the sky and the haze at a time of day. They are in linear light and already exposed, as an
 * eye adapts to dusk; a light of 1 makes a white surface that faces it 1.
 */
public final class Sky {
    /** The sines of the sun's elevation at which the tables below have their rows. */
    private static final double[] HEIGHTS = {-0.25, -0.08, 0, 0.08, 0.25, 0.55};

    private static final double[][] SUN = {
        {0, 0, 0}, {0, 0, 0}, {2.2, 0.7, 0.2}, {3.1, 1.65, 0.66}, {2.6, 1.85, 1.1}, {1.45, 1.36, 1.2}
    };
    private static final double[][] ZENITH = {
        {0.004, 0.008, 0.024}, {0.015, 0.035, 0.11}, {0.05, 0.1, 0.26},
        {0.08, 0.17, 0.42}, {0.09, 0.22, 0.56}, {0.1, 0.26, 0.66}
    };
    private static final double[][] HORIZON = {
        {0.016, 0.024, 0.05}, {0.1, 0.1, 0.18}, {0.36, 0.3, 0.38},
        {0.52, 0.48, 0.54}, {0.56, 0.62, 0.72}, {0.56, 0.68, 0.82}
    };
    /** The colour that is added to the horizon on the sun's side. */
    private static final double[][] GLOW = {
        {0, 0, 0}, {0.35, 0.09, 0.01}, {1.0, 0.27, 0}, {0.95, 0.4, 0.02}, {0.55, 0.3, 0.06}, {0.16, 0.12, 0.06}
    };
    /** The light that the whole sky casts on level ground. */
    private static final double[][] AMBIENT = {
        {0.035, 0.05, 0.095}, {0.09, 0.11, 0.2}, {0.22, 0.24, 0.37},
        {0.27, 0.32, 0.47}, {0.26, 0.34, 0.5}, {0.25, 0.32, 0.45}
    };

    private static final double GROUND_REFLECTANCE = 0.17;
    /**
     * So many metres of air at the lowest ground hide about two thirds of what lies behind. Larger scenes get clearer
     * air.
     */
    private static final double SHORTEST_HAZE = 9000;

    private final Sunlight sun;
    private final Vector3d direction;
    private final Bounds scene;
    private final boolean hazy;
    private final Fog fog;
    /** The water that the picture's own camera is in. */
    private Optional<Murk> murk = Optional.empty();

    private Vector3dc diver = new Vector3d();

    public Sky(Sunlight sun, Bounds scene, boolean hazy, Fog fog) {
        this.fog = fog;
        this.sun = sun;
        this.hazy = hazy;
        this.direction = sun.direction();
        this.scene = scene.isEmpty() ? new Bounds(0, 0, 0, 0, 0, 0) : scene;
    }

    /** Has a camera at a place see through the water that it is in. Mirror images and probes still see the air. */
    public void dive(Vector3dc eye, List<TerrainObject> terrains) {
        diver = eye;
        murk = terrains.stream()
                .flatMap(ground -> Murk.around(eye, ground.terrain(), ground.transform()).stream())
                .findFirst();
    }

    public Vector3d direction() {
        return direction;
    }

    /** Returns the sun's direct light, which fades as the sun's disc sinks. */
    public Vector3d sunLight() {
        Vec3 tint = sun.colour().linear();
        double risen = Numbers.clamp(direction.y / 0.02 + 0.5, 0, 1);
        return (sun.isMeasured() ? new Vector3d(1) : lookUp(SUN).mul(risen))
                .mul(tint.x(), tint.y(), tint.z())
                .mul(sun.intensity());
    }

    /** Returns the sun's direction, the colours and the fog, by the names of their uniforms in atmosphere.glsl. */
    public Map<String, Vector3d> colours() {
        double bright = sun.skyIntensity();
        Vector3d ambient = lookUp(AMBIENT).mul(bright);
        Vector3d bounce = sunLight()
                .mul(sun.gives().isIndirect() ? Math.max(0, direction.y) : 0)
                .add(ambient)
                .mul(GROUND_REFLECTANCE)
                .mul(1.08, 1, 0.86);
        return Map.of(
                "sunDirection",
                direction,
                "sunLight",
                sunLight(),
                "zenithColour",
                lookUp(ZENITH).mul(bright),
                "horizonColour",
                lookUp(HORIZON).mul(bright),
                "glowColour",
                lookUp(GLOW).mul(bright),
                "skyLight",
                ambient,
                "groundLight",
                bounce,
                "fog",
                new Vector3d(fog.density(), 1 / fog.height(), fog.level()),
                "fogColour",
                new Vector3d(fog.colour().linear().toArray()));
    }

    /** Returns the haze's density at the lowest ground, and its fall per metre. */
    public Vector2d air() {
        double reach = Math.max(SHORTEST_HAZE, 1.6 * scene.size().length());
        return new Vector2d(1 / reach, 1 / Math.max(reach / 16, scene.size().y));
    }

    /** Sets the uniforms of atmosphere.glsl. */
    public Program apply(Program program, PassCamera camera) {
        Vector2d air = air();
        double altitude = Math.max(0, camera.position().y() - scene.minY()) * air.y;
        colours().forEach(program::set);
        double eye = camera.position().y();
        program.set("fogEye", eye, camera.isMirrored() ? Math.max(0, camera.mirrorLevel() - eye) : 0);
        if (camera.isParallel()) {
            program.set("fog", 0, 0, 0);
        } else if (murk.isPresent() && !camera.isMirrored() && camera.position().distance(diver) < 0.5) {
            Vector3d light = lookUp(AMBIENT).mul(sun.skyIntensity()).fma(Math.max(0, direction.y), sunLight());
            program.set("fog", murk.get().fog(eye)).set("fogColour", murk.get().glowIn(light));
        }
        return program.set("night", sun.night()).set("haze", hazy && !camera.isParallel() ? air.x : 0, air.y, altitude);
    }

    private Vector3d lookUp(double[][] table) {
        int row = 1;
        while (row < HEIGHTS.length - 1 && direction.y > HEIGHTS[row]) {
            row++;
        }
        double share = (direction.y - HEIGHTS[row - 1]) / (HEIGHTS[row] - HEIGHTS[row - 1]);
        return new Vector3d(table[row - 1]).lerp(new Vector3d(table[row]), Numbers.clamp(share, 0, 1));
    }
}
