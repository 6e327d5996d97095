package org.diorama.render;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldBaker;
import org.diorama.assets.light.FieldShape;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Content;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.LightOptions.Shadows;
import org.diorama.graph.LightRole;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Quality;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.View;
import org.diorama.render.frame.ViewMode;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Puts a scene and its light together, and renders it in linear floats. */
final class Stage {
    final List<SceneObject> objects = new ArrayList<>();
    final List<LampLight> lamps = new ArrayList<>();
    Sunlight sun = Scenes.DARK;
    EnvironmentLight environment;
    BounceVolume volume;
    Shadows shadows = Shadows.MAPS;
    Quality shadowQuality = Quality.MEDIUM;
    double exposure;
    double bloom;
    ViewMode mode = ViewMode.SHADED;
    int side = 96;

    /** A picture that knows where things show in it. */
    record Shot(HdrImage image, Viewpoint viewpoint) {
        Vec3 at(double x, double y, double z) {
            Vector3d place = viewpoint.project(new Vector3d(x, y, z), image.width(), image.height());
            return image.at((int) place.x, (int) place.y);
        }

        Ray ray(int x, int y) {
            return viewpoint.ray(x + 0.5, y + 0.5, image.width(), image.height());
        }

        /** The point of the plane y = 0 that a pixel shows. */
        Vector3d onFloor(int x, int y) {
            Ray ray = ray(x, y);
            return new Vector3d(ray.origin())
                    .fma(-ray.origin().y() / ray.direction().y(), ray.direction());
        }

        double mean() {
            return IntStream.range(0, image.rgb().length)
                    .mapToDouble(i -> image.rgb()[i])
                    .average()
                    .orElseThrow();
        }
    }

    static Material material(Vec3 colour, double metallic, double roughness) {
        return Material.BLANK.toBuilder()
                .baseColour(colour)
                .set(MaterialFactor.METALLIC, metallic)
                .set(MaterialFactor.ROUGHNESS, roughness)
                .build();
    }

    static Material matt(double red, double green, double blue) {
        return material(new Vec3(red, green, blue), 0, 1);
    }

    static LampLight lamp(double x, double y, double z, double radius, LightRole gives) {
        return new LampLight(
                "lamp",
                new Matrix4d().translation(x, y, z),
                Rgb.WHITE,
                1,
                1000,
                LampLight.ALL_ROUND,
                0,
                radius,
                gives,
                true);
    }

    /** Returns a point light with another intensity and range. */
    static LampLight shining(LampLight lamp, double intensity, double range) {
        return new LampLight(
                lamp.id(),
                lamp.transform(),
                lamp.colour(),
                intensity,
                range,
                lamp.angle(),
                lamp.softness(),
                lamp.radius(),
                lamp.gives(),
                lamp.shadows());
    }

    static EnvironmentLight even(Rgb colour) {
        return EnvironmentLight.of(new EnvironmentLight.Even(colour));
    }

    /** Skips the test on a driver that stops at 4.1, as that of macOS does. */
    static void assumeOpenGl43() {
        assumeTrue(RenderThread.graphics().hasCompute(), "It needs OpenGL 4.3");
    }

    /** Runs the work as on a driver that has no OpenGL 4.3. */
    static void withOpenGl41(org.junit.jupiter.api.function.Executable work) throws Throwable {
        RenderThread.shutdown();
        System.setProperty("diorama.opengl", "4.1");
        try {
            work.execute();
        } finally {
            System.clearProperty("diorama.opengl");
            RenderThread.shutdown();
        }
    }

    Stage add(SceneObject object) {
        objects.add(object);
        return this;
    }

    Stage box(Bounds box, Material material) {
        MeshAsset mesh = MeshAsset.of(Shape.BOX.mesh(new Vec3(box.size().x, box.size().y, box.size().z)), material);
        return add(new MeshObject("box " + objects.size(), new Matrix4d().translation(box.centre()), mesh));
    }

    Stage volume(Bounds box, Quality quality, int bounces) {
        Vec3 size = new Vec3(box.size().x, box.size().y, box.size().z);
        volume = new BounceVolume("volume", new Matrix4d().translation(box.centre()), size, quality, bounces, 1, true);
        return this;
    }

    SceneGraph scene() {
        var settings = new LightOptions("settings", exposure, bloom, true, shadows, shadowQuality, 1);
        List<Content> contents = new ArrayList<>(objects);
        contents.addAll(lamps);
        Stream.<Content>of(sun, settings, environment, volume)
                .filter(Objects::nonNull)
                .forEach(contents::add);
        SceneGraph scene = SceneGraph.of(contents);
        Map<FieldShape, DistanceField> fields = new HashMap<>();
        scene.illumination()
                .shapesFor(objects)
                .forEach(shape -> fields.put(shape, FieldBaker.bake(shape, Progress.NONE)));
        return scene.withFields(fields);
    }

    View view(Viewpoint viewpoint, double time) {
        return new View(scene(), viewpoint, time, side, side, Overlays.NONE, 1, false, mode);
    }

    Shot shoot(Viewpoint viewpoint) throws GraphicsException {
        return shoot(viewpoint, 0);
    }

    Shot shoot(Viewpoint viewpoint, double time) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return new Shot(renderer.renderLinear(view(viewpoint, time)), viewpoint);
        }
    }

    Frame frame(Viewpoint viewpoint) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(view(viewpoint, 0));
        }
    }
}
