package org.diorama.scene.material;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Vec3;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.Sun;
import org.diorama.render.GraphicsException;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.View;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One interior-mapped box, whose rooms show nothing but their images, and an exact solver for it. */
final class TestBuilding {
    static final int SIDE = 255;

    /** The images of the inner faces hold u, v and a fifth of their ordinal plus one. */
    enum Face {
        CEILING,
        FLOOR,
        BACK,
        SIDE,
        WALL
    }

    /** @param cell of the room */
    record Seen(Face face, double u, double v, Vector3d cell, boolean isThroughWindow) {}

    final Scene scene = SceneParts.newScene();
    final Sun sun = Scenes.all(scene, Sun.class).get(0);
    final InteriorMaterial material = Scenes.named(SceneFactory.eINSTANCE.createInteriorMaterial(), "Rooms");
    final MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Building");

    private final Path folder;
    private final Vec3 size;
    private final SceneCompiler compiler = new SceneCompiler();

    TestBuilding(Path folder, Vec3 size) throws IOException {
        this.folder = folder;
        this.size = size;
        sun.setIntensity(0);
        sun.setSkyIntensity(0);
        LightSettings settings = Scenes.named(SceneFactory.eINSTANCE.createLightSettings(), "Settings");
        settings.setBloom(0);
        settings.setAmbientOcclusion(false);
        // The id seeds which rooms are lit, so a new one would give another picture in each run.
        node.setId("building");
        node.setMesh(SceneParts.addShape(scene, "Box", ShapeKind.BOX, size));
        node.setMaterial(material);
        scene.getMaterials().add(material);
        scene.getNodes().addAll(List.of(node, settings));
        set("outsideWall:false; lightVariation:false; furniture:false; backAtlas:false; sideAtlas:false; blinds:0");
        set("cornerShade:0; reflection:0; glassDiffuse:0; roomBrightness:1; roomSize:4 3 5");
        set("lightMultiplier:#000000; lightAddition:#ffffff; lightColour:#ffffff");
        for (Face face : List.of(Face.CEILING, Face.FLOOR, Face.BACK, Face.SIDE)) {
            String name = face.name().toLowerCase(Locale.ROOT);
            image(
                    name + ".png",
                    (u, v) -> 0xff000000 | srgb(u) << 16 | srgb(v) << 8 | srgb((face.ordinal() + 1) / 5.0));
            set(name + "Image:" + name + ".png");
        }
    }

    /** @param values as "feature:value; ..." */
    void set(String values) {
        for (String entry : values.split(";")) {
            String[] parts = entry.strip().split(":");
            EAttribute attribute = (EAttribute) material.eClass().getEStructuralFeature(parts[0]);
            material.eSet(attribute, EcoreUtil.createFromString(attribute.getEAttributeType(), parts[1]));
        }
    }

    void image(String name, ToIntBiFunction<Double, Double> argb) throws IOException {
        BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 128 * 128)
                .forEach(i ->
                        image.setRGB(i % 128, i / 128, argb.applyAsInt((i % 128 + 0.5) / 128, (i / 128 + 0.5) / 128)));
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    SceneGraph compile() {
        CompiledScene compiled = compiler.compile(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of());
        assertEquals(List.of(), compiled.problems());
        return compiled.runtime();
    }

    HdrImage render(Viewpoint view, double time) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.renderLinear(View.of(compile(), view, time, SIDE, SIDE));
        }
    }

    /** The light of one point, as seen from the eye. */
    Vec3 lightAt(Vector3dc eye, Vector3dc point, double time) throws GraphicsException {
        return render(Viewpoint.lookingAt(eye, point, 10), time).at(SIDE / 2, SIDE / 2);
    }

    /** What a pixel shows. Nothing for the roof, the sky, or near the outline of a room or window. */
    Optional<Seen> solve(Viewpoint view, int x, int y, Matrix4dc toWorld, Vector3dc stretch) {
        Optional<Seen> seen = trace(view.ray(x + 0.5, y + 0.5, SIDE, SIDE), toWorld, stretch);
        for (int corner = 0; corner < 4 && seen.isPresent(); corner++) {
            Seen middle = seen.get();
            if (trace(view.ray(x - 3 + corner % 2 * 7, y - 3 + corner / 2 * 7, SIDE, SIDE), toWorld, stretch)
                    .filter(other -> other.isThroughWindow == middle.isThroughWindow && other.cell.equals(middle.cell))
                    .isEmpty()) {
                return Optional.empty();
            }
        }
        return seen;
    }

    /** In metres along the building's own axes, stretched as its rooms are not. */
    private Optional<Seen> trace(Ray ray, Matrix4dc toWorld, Vector3dc stretch) {
        Matrix4d toOwn = new Matrix4d().scale(stretch).mul(toWorld.invertAffine(new Matrix4d()));
        Vector3d eye = toOwn.transformPosition(ray.origin(), new Vector3d());
        Vector3d way = toOwn.transformDirection(ray.direction(), new Vector3d());
        Vector3d half = new Vector3d(size.x(), size.y(), size.z()).mul(stretch).div(2);
        Vector2d span = new Vector2d();
        if (!Intersectiond.intersectRayAab(eye, way, half.negate(new Vector3d()), half, span)) {
            return Optional.empty();
        }
        Vector3d entry = new Vector3d(eye).fma(span.x + 1e-7, way);
        if (Math.abs(entry.y) > half.y - 1e-5) {
            return Optional.empty();
        }
        Vector3d room = new Vector3d(4, 3, 5);
        Vector3d origin = new Vector3d();
        if (material.isRoomsFit()) {
            room = new Vector3d(half)
                    .mul(2)
                    .div(new Vector3d(half).mul(2).div(room).round());
            origin = half.negate(new Vector3d());
        }
        Vector3d cell = new Vector3d(entry).sub(origin).div(room).floor();
        Vector3d least = new Vector3d(cell).mul(room).add(origin);
        Intersectiond.intersectRayAab(eye, way, least, new Vector3d(least).add(room), span);
        Vector3d hit = new Vector3d(eye).fma(span.y, way).sub(least).div(room);
        Vector3d in =
                new Vector3d(entry).sub(least).div(room).sub(0.5, 0.5, 0.5).absolute();
        boolean window = in.y < 0.25 && Math.min(in.x, in.z) < 0.25;
        boolean facesZ = least.z < -half.z + 1e-6 || least.z + room.z > half.z - 1e-6;
        return Optional.of(
                switch (new Vector3d(hit).sub(0.5, 0.5, 0.5).maxComponent()) {
                    case 1 ->
                        hit.y > 0.5
                                ? new Seen(Face.CEILING, hit.x, 1 - hit.z, cell, window)
                                : new Seen(Face.FLOOR, hit.x, hit.z, cell, window);
                    case 0 ->
                        new Seen(
                                facesZ ? Face.SIDE : Face.BACK,
                                hit.x > 0.5 ? hit.z : 1 - hit.z,
                                1 - hit.y,
                                cell,
                                window);
                    default ->
                        new Seen(
                                facesZ ? Face.BACK : Face.SIDE,
                                hit.z > 0.5 ? 1 - hit.x : hit.x,
                                1 - hit.y,
                                cell,
                                window);
                });
    }

    private static int srgb(double linear) {
        return (int) Math.round(
                255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
    }
}
