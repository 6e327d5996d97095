package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.diorama.assets.Shape;
import org.diorama.assets.light.HdrFiles;
import org.diorama.assets.light.HdrImage;
import org.diorama.assets.light.PanoramaSun;
import org.diorama.graph.Content;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.EnvironmentLight.Grade;
import org.diorama.graph.Quality;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Stage.Shot;
import org.diorama.render.frame.View;
import org.diorama.testing.Measured;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanoramaSunTest {
    private static final double SKY = 0.25;
    private static final double RADIUS = Math.toRadians(2);
    private static final Viewpoint ABOVE = Scenes.above(0, 12, 0);

    /** The second sun lies across the panorama's seam, and the third at its pole. */
    @ParameterizedTest
    @CsvSource({"0.5, 0.6, -0.3, 1024", "0, 0.4, 1, 2048", "0, 1, 0.01, 1024"})
    void aDiscIsFoundWithItsDirectionSizeAndLight(double x, double y, double z, int width) {
        Vector3d direction = new Vector3d(x, y, z).normalize();
        PanoramaSun sun = PanoramaSun.find(sky(direction, 1000, width)).orElseThrow();
        assertEquals(0, Math.toDegrees(direction.angle(sun.direction())), 0.1);
        assertEquals(4, sun.size(), 0.2);
        assertEquals(1, sun.light().y() / (1000 * Math.pow(Math.sin(RADIUS), 2)), 0.04);
        assertEquals(1024, sun.rest().width());
        assertEquals(SKY, Microfacets.weighted(sun.rest(), way -> 1), 0.001);
    }

    @Test
    void anOvercastSkyAFaintSpeckAndALightOnTheGroundAreNoSuns() {
        assertTrue(PanoramaSun.find(sky(new Vector3d(0, 1, 0), SKY, 256)).isEmpty());
        assertTrue(PanoramaSun.find(sky(new Vector3d(0.6, 0.8, 0), 5, 256)).isEmpty());
        assertTrue(PanoramaSun.find(sky(new Vector3d(0.6, -0.8, 0), 1000, 256)).isEmpty());
        assertTrue(PanoramaSun.find(new HdrImage(1, 1, new float[3])).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "130, 2, 1", "-40, 1, 0.8"})
    void theShadowFallsAwayFromTheSunAndTheLightCountsOnce(double turn, double brightness, double contrast)
            throws GraphicsException {
        Vector3d direction = new Vector3d(0.5, 0.6, -0.3).normalize();
        Shot shot = shoot(sky(direction, 1000, 1024), new Grade(brightness, contrast, 1, turn), List.of());
        double sky = brightness * 0.18 * Math.pow(SKY / 0.18, contrast);
        double sun = brightness * 0.18 * Math.pow(1000 / 0.18, contrast) * Math.pow(Math.sin(RADIUS), 2) * direction.y;
        Vector3d away = direction.rotateY(Math.toRadians(turn)).mul(-2 / direction.y);
        assertEquals(1, shot.at(away.x, 0, away.z).y() / sky, 0.03);
        assertEquals(1, shot.at(-away.x, 0, -away.z).y() / (sky + sun), 0.04);
    }

    @Test
    void aRealSunLightsAsTheSumOverThePixelsDoesAndYieldsToASunNode() throws Exception {
        HdrImage beach = HdrFiles.read(TestData.file("environments/spiaggia_di_mondello_1k.hdr"));
        double exact = Microfacets.weighted(beach, way -> Math.max(0, way.y));
        Vector3d away = new Vector3d(PanoramaSun.find(beach).orElseThrow().direction());
        away.mul(-2 / away.y);
        Shot shot = shoot(beach, Grade.NONE, List.of());
        Measured.atMost(0.04, shot.at(-away.x, 0, -away.z).y() / exact - 1, "floor under a panorama's sun");
        assertTrue(shot.at(away.x, 0, away.z).y() < 0.6 * exact);
        assertEquals(
                1,
                shoot(beach, Grade.NONE, List.of(Scenes.DARK))
                                .at(away.x, 0, away.z)
                                .y()
                        / exact,
                0.05);
    }

    /** Shows a white floor, with a ball two metres above it. */
    private static Shot shoot(HdrImage image, Grade grade, List<Content> more) throws GraphicsException {
        List<Content> contents = new ArrayList<>(more);
        contents.add(Scenes.shape(Shape.PLANE, 20, Stage.matt(1, 1, 1), 0, 0, 0));
        contents.add(Scenes.shape(Shape.SPHERE, 1, Scenes.GREY, 0, 2, 0));
        var source = new EnvironmentLight.Panorama(image, PanoramaSun.find(image));
        contents.add(new EnvironmentLight("", source, grade, true, null, Quality.MEDIUM));
        try (ViewRenderer renderer = new ViewRenderer()) {
            return new Shot(renderer.renderLinear(View.of(SceneGraph.of(contents), ABOVE, 0, 96, 96)), ABOVE);
        }
    }

    private static HdrImage sky(Vector3d sun, double radiance, int width) {
        float[] rgb = new float[3 * width * width / 2];
        for (int i = 0; i < rgb.length; i++) {
            Vector3d way = Microfacets.direction(i / 3 % width, i / 3 / width, width, width / 2);
            rgb[i] = (float) (way.dot(sun) > Math.cos(RADIUS) ? radiance : SKY);
        }
        return new HdrImage(width, width / 2, rgb);
    }
}
