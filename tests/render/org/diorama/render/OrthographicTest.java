package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class OrthographicTest {
    private static final int SIDE = 200;

    @Test
    void aCubeHasOneSizeAndItsOwnDepthHoweverFarItIs() throws GraphicsException {
        Viewpoint view = parallel(Scenes.looking(0, 0, 20, 0, 0, 0), 20);
        for (double z : new double[] {2000, 0, -50_000}) {
            SceneGraph scene = Scenes.scene(Scenes.DARK, Scenes.shape(Shape.BOX, 4, Scenes.glowing(1, 0, 0), 3, 0, z));
            Frame frame = draw(scene, view);
            double perMetre = SIDE / (2 * 20 * Math.tan(Math.toRadians(22.5)));
            for (int x = 0; x < SIDE; x++) {
                double outside = Math.abs((x + 0.5 - SIDE / 2.0) / perMetre - 3) - 2;
                if (Math.abs(outside) * perMetre > 1) {
                    assertEquals(
                            outside < 0,
                            Scenes.light(frame.pixels(), x, SIDE / 2).x() > 0.3,
                            z + ", at " + x);
                }
            }
            Vector3d front = view.project(new Vector3d(3, 0, z + 2), SIDE, SIDE);
            assertEquals(SIDE / 2.0 + 3 * perMetre, front.x, 1e-6);
            assertEquals(view.position().z() - z - 2, frame.depths().at(front.x / SIDE, 0.5), 0.05);
            assertTrue(Double.isInfinite(frame.depths().at(0.1, 0.1)));
            Ray ray = view.ray(front.x, front.y, SIDE, SIDE);
            assertEquals(0, ray.at(front.z).distance(3, 0, z + 2), 1e-6);
        }
    }

    @Test
    void theGroundShowsTheSameDetailAsInPerspective() throws GraphicsException {
        Terrain ripples = Terrains.plain(Terrains.field(1025, 1025, (x, y) -> Math.sin(x * Math.PI / 6)));
        SceneGraph scene = Scenes.scene(Scenes.sunAt(8), Terrains.placed(ripples));
        Viewpoint above = Scenes.looking(500, 70, 500, 500, 0, 500);
        Frame perspective = draw(scene, above);
        Frame orthographic = draw(scene, parallel(above, 70));

        assertTrue(contrast(perspective.pixels()) > 0.05);
        assertEquals(
                contrast(perspective.pixels()), contrast(orthographic.pixels()), 0.15 * contrast(perspective.pixels()));
        Viewpoint view = orthographic.view().viewpoint();
        for (int x = 481; x < 520; x += 6) {
            // These are the crests and the troughs.
            Vector3d place = view.project(new Vector3d(x + 2, Math.sin((x + 2) * Math.PI / 6), 500), SIDE, SIDE);
            assertEquals(place.z, orthographic.depths().at(place.x / SIDE, place.y / SIDE), 0.4);
        }
    }

    @Test
    void shadowsOfEitherKindLieWhereTheyDoInPerspective() throws GraphicsException {
        for (var kind : List.of(LightOptions.Shadows.MAPS, LightOptions.Shadows.FIELDS)) {
            Stage stage = new Stage()
                    .box(new Bounds(-9, -1, -9, 9, 0, 9), Scenes.GREY)
                    .box(new Bounds(2, 2, -1, 4, 3, 1), Scenes.GREY);
            stage.sun = Scenes.sunAt(9);
            stage.shadows = kind;
            Viewpoint view = Scenes.looking(0, 12, 9, 0, 0, 0);
            Stage.Shot perspective = stage.shoot(view);
            Stage.Shot orthographic = stage.shoot(parallel(view, 15));
            Vector3d shadow = new Vector3d(3, 2.5, 0).fma(-2.5 / stage.sun.direction().y, stage.sun.direction());
            double lit = perspective.at(-4, 0, 3).x();
            assertEquals(lit, orthographic.at(-4, 0, 3).x(), 0.05 * lit);
            Vec3 shade = orthographic.at(shadow.x, 0, shadow.z);
            assertTrue(shade.x() < 0.5 * lit, kind + ": " + shade);
        }
    }

    private static Viewpoint parallel(Viewpoint view, double depth) {
        return new Viewpoint(view.position(), view.orientation(), 45).withLens(Viewpoint.PARALLEL_FIELD_OF_VIEW, depth);
    }

    /** The range of the light along the middle row. */
    private static double contrast(Pixels picture) {
        var range = IntStream.range(SIDE / 4, 3 * SIDE / 4)
                .mapToDouble(x -> Scenes.light(picture, x, SIDE / 2).x())
                .summaryStatistics();
        return range.getMax() - range.getMin();
    }

    private static Frame draw(SceneGraph scene, Viewpoint view) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(View.of(scene, view, 0, SIDE, SIDE));
        }
    }
}
