package org.diorama.scene.export.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.Illumination;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.render.PortableShading;
import org.diorama.scene.export.Rgbe;
import org.joml.Vector2d;

/** Describes the sun, the sky, the environment and the lamps as the page takes them. */
final class WebLight {
    /** An object that is this much wider than high is a floor, around which shadow maps need not reach. */
    private static final double FLATNESS = 200;

    private WebLight() {}

    /** Returns the settings of the light that no key changes. */
    static Map<String, Object> describe(SceneGraph scene, WebFiles files) throws IOException {
        Illumination light = scene.illumination();
        Bounds all = overTime(scene, box -> true);
        Bounds standing =
                overTime(scene, box -> FLATNESS * box.size().y > box.size().length());
        Vector2d haze = PortableShading.haze(all);
        Map<String, Object> json = new HashMap<>();
        json.put("bounds", corners(all));
        json.put("standingBounds", corners(standing.isEmpty() ? all : standing));
        json.put("haze", List.of(haze.x, haze.y));
        json.put("noise", new WebImages(files).describe(PortableShading.noise(), false));
        json.put("shadows", light.settings().shadows() != LightOptions.Shadows.NONE);
        json.put("sunIsDirect", scene.sun().gives().isDirect());
        json.put(
                "lamps",
                light.lamps().stream()
                        .map(lamp -> Map.of(
                                "node", WebObjects.key(lamp.id()), "shadows", lamp.shadows(), "radius", lamp.radius()))
                        .toList());
        BounceVolume volume = light.volume();
        if (volume != null) {
            Vec3 size = volume.size();
            json.put(
                    "volume",
                    corners(new Bounds(
                                    -size.x() / 2,
                                    -size.y() / 2,
                                    -size.z() / 2,
                                    size.x() / 2,
                                    size.y() / 2,
                                    size.z() / 2)
                            .transformed(volume.transform())));
        }
        json.put("environment", describe(scene.illumination().environmentOrSky(), files));
        json.put(
                "cubeSide",
                light.environment() == null
                        ? 0
                        : scene.illumination().environmentOrSky().cubeSide());
        return json;
    }

    static void addValues(SceneGraph now, Map<String, double[]> values) {
        PortableShading.sky(now.sun(), now.illumination().settings().fog())
                .forEach((name, value) -> values.put("sky " + name, new double[] {value.x, value.y, value.z}));
        values.put("sky night", new double[] {now.sun().night()});
        EnvironmentLight.Grade grade = now.illumination().environmentOrSky().grade();
        values.put("sky grade", new double[] {grade.brightness(), grade.contrast(), grade.saturation()});
        values.put("sky turn", new double[] {grade.turn()});
        if (now.illumination().environmentOrSky().source() instanceof EnvironmentLight.Even even) {
            values.put("sky evenColour", even.colour().linear().toArray());
        }
        values.put("exposure", new double[] {now.illumination().settings().exposure()});
        for (LampLight lamp : now.illumination().lamps()) {
            String key = WebObjects.key(lamp.id());
            values.put(key + " colour", lamp.colour().linear().toArray());
            values.put(key + " intensity", new double[] {lamp.gives().isDirect() ? lamp.intensity() : 0});
            values.put(key + " range", new double[] {lamp.range()});
            values.put(key + " angle", new double[] {lamp.angle()});
            values.put(key + " softness", new double[] {lamp.softness()});
        }
    }

    private static Map<String, Object> describe(EnvironmentLight environment, WebFiles files) throws IOException {
        String source = environment.source() instanceof EnvironmentLight.Even ? "even" : "sky";
        List<HdrImage> images = List.of();
        if (environment.source() instanceof EnvironmentLight.Panorama panorama) {
            source = "panorama";
            // The first shows behind the scene, and the last lights it.
            images = Stream.of(environment.background() ? panorama.image() : panorama.lighting(), panorama.lighting())
                    .distinct()
                    .toList();
        } else if (environment.source() instanceof EnvironmentLight.Faces faces) {
            source = "faces";
            images = faces.images();
        }
        List<Map<String, Object>> entries = new ArrayList<>();
        for (HdrImage image : images) {
            Rgbe packed = Rgbe.of(
                    image,
                    (environment.background() && (entries.isEmpty() || source.equals("faces")) ? 2048 : 512)
                            / (source.equals("faces") ? 4 : 1));
            entries.add(Map.of(
                    "file", files.add("images/environment-" + entries.size() + ".rgbe", packed.bytes()),
                    "width", packed.width(),
                    "height", packed.height()));
        }
        boolean showsImage = environment.background() && !source.equals("sky");
        return Map.of("source", source, "background", showsImage, "images", entries);
    }

    /** Returns the union of the objects' bounds that count, wherever keys carry them. */
    private static Bounds overTime(SceneGraph scene, Predicate<Bounds> counts) {
        Bounds union = Bounds.EMPTY;
        for (SceneObject object : scene.objects()) {
            SceneNode node = scene.node(object.id()).orElseThrow();
            for (double time : scene.sampleTimes(node, 2)) {
                Bounds box = object.withTransform(scene.worldAt(node, time)).bounds();
                union = !box.isEmpty() && counts.test(box) ? union.union(box) : union;
            }
        }
        return union;
    }

    private static List<Double> corners(Bounds box) {
        return box.isEmpty() ? List.of(-1.0, -1.0, -1.0, 1.0, 1.0, 1.0) : box.corners();
    }
}
