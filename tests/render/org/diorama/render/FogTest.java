package org.diorama.render;

import java.util.List;
import org.diorama.assets.Shape;
import org.diorama.base.Rgb;
import org.diorama.graph.Fog;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Quality;
import org.diorama.graph.Ray;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Stage.Shot;
import org.diorama.render.frame.View;
import org.diorama.testing.Measured;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FogTest {
    private static final int STEPS = 20_000;

    /** The floor glows red, the background is green and the fog blue. */
    @ParameterizedTest
    @CsvSource({"1.5, 0.05, 0, 2", "12, 0.3, 1, 0.5", "2, 0.01, 9, 4"})
    void floorAndBackgroundFadeByTheIntegralOfTheDensity(double eye, double density, double level, double height)
            throws GraphicsException {
        Fog fog = new Fog(density, level, height, Rgb.of(0x0000ff));
        Stage stage = new Stage().add(Scenes.shape(Shape.PLANE, 4000, Scenes.glowing(1, 0, 0), 0, 0, 0));
        stage.environment = Stage.even(Rgb.of(0x00ff00));
        var options = new LightOptions("settings", 0, 0, false, LightOptions.Shadows.NONE, Quality.LOW, 1, fog);
        Viewpoint view = Scenes.looking(0, eye, 0, 0, eye, -1);
        double worst = 0;
        try (ViewRenderer renderer = new ViewRenderer()) {
            Shot shot = new Shot(
                    renderer.renderLinear(View.of(stage.scene().with(List.of(options)), view, 0, 96, 96)), view);
            for (int y = 1; y < 96; y += 3) {
                Ray ray = shot.ray(20, y);
                double rise = ray.direction().y();
                double length = (rise < 0 ? -eye : 20 * height + level) / rise;
                double thickness = 0;
                for (int step = 0; step < STEPS; step++) {
                    double above = eye + rise * length * (step + 0.5) / STEPS - level;
                    thickness += density * Math.exp(-above / height) * length / STEPS;
                }
                double own = rise < 0
                        ? shot.image().at(20, y).x()
                        : shot.image().at(20, y).y();
                worst = Math.max(worst, Math.abs(own - Math.exp(-thickness)));
                worst = Math.max(worst, Math.abs(shot.image().at(20, y).z() - 1 + Math.exp(-thickness)));
            }
        }
        Measured.atMost(0.003, worst, "height fog, worst pixel");
    }
}
