package org.diorama.scene.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.model.scene.BackgroundKind;
import org.diorama.render.PortableShading;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Describes the sun, the sky and the environment for level.json. */
final class LevelLight {
    private static final int WIDEST_BACKGROUND = 2048;
    private static final int WIDEST_LIGHT = 256;

    private LevelLight() {}

    /** Gives the values that keys may change. */
    static void addValues(SceneGraph now, BiConsumer<String, double[]> values) {
        Sunlight sun = now.sun();
        LightOptions settings = now.illumination().settings();
        EnvironmentLight.Grade grade = now.illumination().environmentOrSky().grade();
        PortableShading.sky(sun, settings.fog())
                .forEach((name, value) -> values.accept(name, new double[] {value.x, value.y, value.z}));
        values.accept("sunShare", new double[] {sun.gives().isDirect() ? 1 : 0});
        values.accept("sunAngle", new double[] {sun.pathAngle() / Math.PI * 255});
        values.accept("shadows", new double[] {settings.shadows() == LightOptions.Shadows.NONE ? 0 : 1});
        values.accept("exposure", new double[] {settings.exposure()});
        values.accept("grade", new double[] {grade.brightness(), grade.contrast(), grade.saturation()});
        values.accept("turn", new double[] {grade.turn()});
        if (now.illumination().environmentOrSky().source() instanceof EnvironmentLight.Even even) {
            values.accept(
                    LevelTracks.NOT_CARRIED + "the environment",
                    even.colour().linear().toArray());
        }
    }

    /** Returns the haze's density at the lowest ground, its fall per metre, and the height of that ground. */
    static float[] air(SceneGraph scene) {
        Bounds all = scene.bounds();
        Vector2d haze = PortableShading.haze(all);
        return new float[] {(float) haze.x, (float) haze.y, all.isEmpty() ? 0 : (float) all.minY()};
    }

    /** Adds the members for what lies behind the scene and lights it, if that is not the sky. */
    static void describe(SceneGraph scene, Inventory inventory, LevelFiles files, Map<String, Object> level)
            throws IOException {
        EnvironmentLight environment = scene.illumination().environmentOrSky();
        EnvironmentLight.Source source = environment.source();
        if (inventory.background() == BackgroundKind.COLOUR) {
            level.put("backdrop", inventory.backdrop().linear().toArray());
        }
        if (!(source instanceof EnvironmentLight.Sky)) {
            Map<String, String> images = new TreeMap<>();
            images.put(
                    "light",
                    files.packed("light", "light", source, () -> pack(panoramaOf(source, true), WIDEST_LIGHT)));
            if (environment.background()) {
                images.put(
                        "background",
                        files.packed(
                                "light",
                                "background",
                                source,
                                () -> pack(panoramaOf(source, false), WIDEST_BACKGROUND)));
            }
            level.put("environment", images);
        }
    }

    private static byte[] pack(HdrImage image, int widest) {
        Rgbe packed = Rgbe.of(image, widest);
        return ByteBuffer.allocate(2 * Integer.BYTES + packed.bytes().length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(packed.width())
                .putInt(packed.height())
                .put(packed.bytes())
                .array();
    }

    /** @param lights whether a sun that shines by itself is to be left out */
    private static HdrImage panoramaOf(EnvironmentLight.Source source, boolean lights) {
        if (source instanceof EnvironmentLight.Panorama panorama) {
            return lights ? panorama.lighting() : panorama.image();
        }
        List<HdrImage> faces = source instanceof EnvironmentLight.Faces cube ? cube.images() : List.of();
        int height = faces.isEmpty() ? 1 : Math.min(2 * faces.get(0).height(), WIDEST_BACKGROUND / 2);
        FloatBuffer rgb = FloatBuffer.allocate(6 * height * height);
        for (int pixel = 0; pixel < 2 * height * height; pixel++) {
            double around = Math.PI * ((pixel % (2 * height) + 0.5) / height - 1);
            double down = Math.PI * (pixel / (2 * height) + 0.5) / height;
            Vec3 light = source instanceof EnvironmentLight.Even even
                    ? even.colour().linear()
                    : onCube(
                            faces,
                            new Vector3d(
                                    Math.sin(down) * Math.sin(around),
                                    Math.cos(down),
                                    Math.sin(down) * Math.cos(around)));
            rgb.put((float) light.x()).put((float) light.y()).put((float) light.z());
        }
        return new HdrImage(2 * height, height, rgb.array());
    }

    /** Reads a cubemap as OpenGL does. */
    private static Vec3 onCube(List<HdrImage> faces, Vector3d way) {
        int axis = way.maxComponent();
        double sign = Math.signum(way.get(axis));
        way.div(Math.abs(way.get(axis)));
        double across = axis == 0 ? -sign * way.z : axis == 1 ? way.x : sign * way.x;
        double down = axis == 1 ? sign * way.z : -way.y;
        HdrImage face = faces.get(2 * axis + (sign > 0 ? 0 : 1));
        return face.at(
                Math.min(face.width() - 1, (int) ((across + 1) / 2 * face.width())),
                Math.min(face.height() - 1, (int) ((down + 1) / 2 * face.height())));
    }
}
