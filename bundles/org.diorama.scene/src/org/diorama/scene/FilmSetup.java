package org.diorama.scene;

import org.diorama.base.FrameRate;
import org.diorama.base.Rgb;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.RenderSettings;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.PlayRange;

/**
 * A scene's render settings, copied into plain records.
 *
 * @param backdrop the colour behind a picture that should be clear, in a format without alpha
 * @param output relative to the scene's folder, or empty
 */
public record FilmSetup(Framing framing, Rgb backdrop, PlayRange range, String output, boolean sixteenBits) {

    /**
     * Reads the model, so it belongs to the model's thread.
     *
     * @param duration of the scene, in seconds
     */
    public static FilmSetup of(RenderSettings settings, Conductor conductor, double duration) {
        Camera camera = settings.getCamera();
        Framing framing = new Framing(
                camera == null ? "" : camera.getId(),
                null,
                settings.getWidth(),
                settings.getHeight(),
                filming(settings, conductor));
        PlayRange range =
                switch (settings.getRange()) {
                    case WHOLE_SCENE -> new PlayRange(0, duration);
                    case LOOP -> PlayRange.of(conductor, duration);
                    case CHOSEN -> new PlayRange(settings.getStart(), settings.getEnd());
                };
        return new FilmSetup(framing, settings.getBackdrop(), range, settings.getOutput(), settings.isSixteenBits());
    }

    /** Reads the model, so it belongs to the model's thread. */
    public static Filming filming(RenderSettings settings, Conductor conductor) {
        return new Filming(
                Filming.Effort.valueOf(settings.getQuality().name()),
                settings.isMotionBlur() ? settings.getShutter() : 0,
                settings.getRate() >= 1 ? FrameRate.exact(settings.getRate()) : KeyTimes.frameRate(conductor),
                switch (settings.getBackground()) {
                    case SURROUNDINGS -> Background.SURROUNDINGS;
                    case COLOUR -> Background.of(settings.getBackdrop());
                    case CLEAR -> Background.CLEAR;
                });
    }

    public FilmSetup with(Framing other) {
        return new FilmSetup(other, backdrop, range, output, sixteenBits);
    }
}
