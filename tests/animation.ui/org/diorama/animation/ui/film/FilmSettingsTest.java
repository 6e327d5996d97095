package org.diorama.animation.ui.film;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import org.diorama.model.Rendering;
import org.diorama.model.Scenes;
import org.diorama.model.scene.FilmRange;
import org.diorama.model.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilmSettingsTest {
    private final Scene scene = Scenes.empty();

    @ParameterizedTest
    @CsvSource({"0, 12, 0, 359", "0, 12.01, 0, 360", "1, 1.1, 30, 32", "0, 0, 0, 0", "0.99, 1, 30, 30"})
    void theFramesLastAsLongAsTheRange(double start, double end, int first, int last) {
        scene.getConductor().setLoopStart(start);
        scene.getConductor().setLoopEnd(end);
        FilmSettings settings = new FilmSettings(scene, 0);
        settings.setRange(FilmRange.LOOP);
        assertEquals(List.of(first, last), List.of(settings.first(), settings.last()));
    }

    @ParameterizedTest
    @CsvSource({"30, 30, 359", "60, 60, 719", "24, 24, 287", "23.976, 24, 287"})
    void anotherRateKeepsTheLength(double rate, int first, int last) {
        FilmSettings settings = new FilmSettings(scene, 20);
        settings.setFrames(30, 359);
        settings.values().setRate(rate);
        assertEquals(List.of(first, last), List.of(settings.first(), settings.last()));
    }

    @Test
    void chosenFramesStayThoseAtAFractionalRate() {
        scene.getConductor().setFrameRate(59.94);
        FilmSettings settings = new FilmSettings(scene, 20);
        for (int frame = 0; frame < 2000; frame += 7) {
            settings.setFrames(frame, frame + 3);
            assertEquals(List.of(frame, frame + 3), List.of(settings.first(), settings.last()));
        }
    }

    @Test
    void theSceneChangesOnlyWhenSettingsThatDifferAreStored() {
        FilmSettings settings = new FilmSettings(scene, 20);
        settings.store();
        settings.values().setWidth(900);
        assertNull(scene.getRender());
        settings.store();
        assertEquals(900 / 720.0, Rendering.aspect(scene));
    }
}
