package org.diorama.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.base.Bounds;
import org.diorama.drawing.figures.NodeFigures;
import org.diorama.drawing.files.Panorama;
import org.diorama.drawing.files.Picture;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.Track;
import org.diorama.runtime.shading.GroundShade;
import org.diorama.runtime.shading.NoiseImage;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Murk;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The values that all looks share: the sun, the sky, the air, the lamps and where the shadows lie. */
public final class Daylight {
    private static final int MOST_LAMPS = 32;
    private static final int SHADE_SIDE = 257;
    private static final int SHADE_SIDE_WITHOUT_BAKE = 513;
    private static final Texels NOISE =
            new Picture(NoiseImage.SIZE, NoiseImage.SIZE, NoiseImage.rgba()).texels(Texels.Sampling.REPEATING);

    /** What a level's values stand in for, by the names of their uniforms: a morning, for a level that has no light. */
    private static final Map<String, double[]> USUAL = Map.ofEntries(
            Map.entry("sunDirection", new double[] {0.612, 0.612, 0.5}),
            Map.entry("sunLight", new double[] {1.45, 1.36, 1.2}),
            Map.entry("sunShare", new double[] {1}),
            Map.entry("sunAngle", new double[] {64}),
            Map.entry("zenithColour", new double[] {0.1, 0.26, 0.66}),
            Map.entry("horizonColour", new double[] {0.56, 0.68, 0.82}),
            Map.entry("glowColour", new double[] {0.16, 0.12, 0.06}),
            Map.entry("skyLight", new double[] {0.25, 0.32, 0.45}),
            Map.entry("groundLight", new double[] {0.21, 0.2, 0.17}),
            Map.entry("fog", new double[] {0, 1, 0}),
            Map.entry("fogColour", new double[3]),
            Map.entry("grade", new double[] {1, 1, 1}),
            Map.entry("turn", new double[1]),
            Map.entry("exposure", new double[1]),
            Map.entry("air", new double[] {1 / 9000.0, 1 / 560.0, 0}),
            Map.entry("shadows", new double[] {1}));

    private final Level level;
    private final Optional<Panorama> panorama;
    private final Optional<LevelNode> land;
    private final Bounds bounds;
    private final int shadeSide;
    private final Values values = new Values();
    private final Vector3d shadedFor = new Vector3d(Double.NaN);
    private final Matrix4d toShade = new Matrix4d();
    private List<Lamp> lamps = List.of();
    private List<Cascade> cascades = List.of();
    private double time;

    /**
     * @param bounds of all that casts shadows
     * @param isBaked whether the ground has shadows of its own
     */
    Daylight(Level level, Optional<Panorama> panorama, Bounds bounds, boolean isBaked) {
        this.level = level;
        this.panorama = panorama;
        this.bounds = bounds;
        shadeSide = isBaked ? SHADE_SIDE : SHADE_SIDE_WITHOUT_BAKE;
        land = level.nodes().stream().filter(node -> node.ground().isPresent()).findFirst();
        values.set("noiseMap", NOISE)
                .set("groundShade", new Texels(Texels.Format.FLOAT, 1, 1, 0, Texels.Sampling.SMOOTH))
                .set("hasGroundShade", land.isPresent())
                .set("lightShares", 1.0, 1.0)
                .set("showsSun", true);
        panorama.ifPresent(image -> values.set("blurredPanorama", image.blurred()));
    }

    /** Returns the names that every program of the level has defined. */
    public Set<String> defines() {
        return panorama.isPresent() ? Set.of("LAMPS", "PANORAMA") : Set.of("LAMPS");
    }

    /** Returns the unit vector to the sun. */
    public Vector3d toSun() {
        return new Vector3d(valueOf("sunDirection")).normalize();
    }

    /** Returns the sun's light, with which it lights white that faces it. */
    public Vector3d sunLight() {
        return new Vector3d(valueOf("sunLight")).mul(valueOf("sunShare")[0] * exposure());
    }

    /** Returns the mean light from all around. */
    public Vector3d ambientLight() {
        return panorama.map(image -> image.mean().mul(valueOf("grade")[0]))
                .orElseGet(() -> new Vector3d(valueOf("skyLight")).lerp(new Vector3d(valueOf("groundLight")), 0.3))
                .mul(exposure());
    }

    /** Sets the lamps that shine: those of the level and of the game. */
    public void setLamps(List<Lamp> all) {
        lamps = all.stream()
                .filter(lamp -> lamp.range() > 0 && lamp.light().lengthSquared() > 0)
                .toList();
    }

    /** Aims the shadow maps for a camera, and returns them. There are none while the sun casts no shadows. */
    public List<Cascade> aimShadows(Vector3dc eye, Vector3dc ahead) {
        double height = level.ground()
                .map(ground -> eye.y() - ground.heightAt(eye.x(), eye.z()))
                .orElse(Double.NaN);
        double clearance = Double.isNaN(height) ? Math.abs(eye.y() - Math.min(bounds.minY(), eye.y())) : height;
        boolean casts = valueOf("shadows")[0] > 0 && sunLight().lengthSquared() > 0;
        double across = bounds.isEmpty() ? 0 : bounds.size().length();
        cascades = casts ? Cascade.around(eye, ahead, toSun(), clearance, across) : List.of();
        return cascades;
    }

    /** Returns the values for a camera at a place. The shaders take all positions from there. */
    public Values from(Vector3dc eye) {
        double[] air = valueOf("air");
        double[] texels = new double[Cascade.MAPS.size()];
        for (int i = 0; i < cascades.size(); i++) {
            Cascade cascade = cascades.get(i);
            String map = Cascade.MAPS.get(i);
            Matrix4d toMap = new Matrix4d()
                    .translation(0.5, 0.5, 0.5)
                    .scale(0.5)
                    .mul(cascade.projection())
                    .mul(cascade.toView());
            values.set(
                    "to" + Character.toUpperCase(map.charAt(0)) + map.substring(1),
                    toMap.translate(eye).get(new double[16]));
            texels[i] = 2 * cascade.reach() / Cascade.SIDE;
        }
        setLampsFrom(eye);
        setFogFrom(eye);
        return values.set("shadowTexels", texels)
                .set("toGroundShade", toShade.translate(eye, new Matrix4d()).get(new double[16]))
                .set("haze", air[0], air[1], Math.max(0, eye.y() - air[2]) * air[1])
                .set("fogEye", eye.y(), 0);
    }

    /** @param windTime goes on where the level's time ends or starts again */
    void play(double levelTime, double windTime) {
        time = levelTime;
        USUAL.keySet().forEach(name -> values.set(name, valueOf(name)));
        values.set("sunDirection", toSun())
                .set("exposure", exposure())
                .set(
                        "toSource",
                        new Matrix3d()
                                .rotationY(-Math.toRadians(valueOf("turn")[0]))
                                .get(new double[9]))
                .set("sceneTime", levelTime)
                .set("windTime", windTime);
        if (land.isPresent() && !(shadedFor.distance(toSun()) < 1e-3)) {
            shadedFor.set(toSun());
            shadeGround(land.get());
        }
    }

    private void shadeGround(LevelNode node) {
        HeightField casters = NodeFigures.terrainOf(node).orElseThrow().casters();
        GroundShade shade = GroundShade.of(casters, node.transform(), shadedFor, shadeSide);
        Texels map = values.textures().get("groundShade");
        if (map == null || map.width != shade.width()) {
            map = new Texels(Texels.Format.FLOAT, shade.width(), shade.depth(), 0, Texels.Sampling.SMOOTH);
        }
        map.write().asFloatBuffer().put(shade.heights());
        values.set("groundShade", map);
        toShade.set(shade.toMap());
    }

    private void setFogFrom(Vector3dc eye) {
        Optional<Murk> murk = land.flatMap(
                node -> NodeFigures.terrainOf(node).flatMap(terrain -> Murk.around(eye, terrain, node.transform())));
        Vector3d light = ambientLight().fma(Math.max(0, toSun().y), sunLight()).div(exposure());
        values.set("fog", murk.map(water -> water.fog(eye.y())).orElse(new Vector3d(valueOf("fog"))))
                .set("fogColour", murk.map(water -> water.glowIn(light)).orElse(new Vector3d(valueOf("fogColour"))));
    }

    /** Sets the uniforms of lamps.glsl to the lamps whose light comes nearest. */
    private void setLampsFrom(Vector3dc eye) {
        List<Lamp> nearest = lamps.stream()
                .sorted(Comparator.comparingDouble(lamp -> lamp.position().distance(eye) - lamp.range()))
                .limit(MOST_LAMPS)
                .toList();
        float[] places = new float[4 * MOST_LAMPS];
        float[] lights = new float[4 * MOST_LAMPS];
        float[] cones = new float[4 * MOST_LAMPS];
        for (int i = 0; i < nearest.size(); i++) {
            Lamp lamp = nearest.get(i);
            double edge = lamp.isSpot() ? 1 / Math.max(1e-5, Math.cos(lamp.inner()) - Math.cos(lamp.outer())) : 0;
            put(places, i, lamp.position().sub(eye, new Vector3d()), lamp.range());
            put(lights, i, lamp.light(), 0);
            put(
                    cones,
                    i,
                    lamp.direction().mul(edge, new Vector3d()),
                    lamp.isSpot() ? -Math.cos(lamp.outer()) * edge : 1);
        }
        values.set("lampCount", (double) nearest.size())
                .set("lampPlaces", places)
                .set("lampLights", lights)
                .set("lampCones", cones);
    }

    private double exposure() {
        return Math.pow(2, valueOf("exposure")[0]);
    }

    private double[] valueOf(String name) {
        double[] value = USUAL.getOrDefault(name, new double[1]).clone();
        Track track = level.values().get(name);
        for (int i = 0; track != null && i < Math.min(value.length, track.size()); i++) {
            value[i] = track.at(time, i);
        }
        return value;
    }

    private static void put(float[] vectors, int index, Vector3dc first, double last) {
        for (int axis = 0; axis < 3; axis++) {
            vectors[4 * index + axis] = (float) first.get(axis);
        }
        vectors[4 * index + 3] = (float) last;
    }
}
