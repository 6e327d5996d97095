package org.diorama.animation.ui.film;

import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.keys.PlayRange;

/** The parameters that the wizard asks for, and the checks of their values. */
final class FilmSettings {
    private static final int LAST_FRAME = 9_999_999;

    static final Parameter<Integer> FIRST = Parameter.whole("first", "First frame", 0, 0, LAST_FRAME);
    static final Parameter<Integer> LAST = Parameter.whole("last", "Last frame", 0, 0, LAST_FRAME);
    static final Parameter<Integer> RATE =
            Parameter.whole("rate", "Rate", 30, 1, Film.HIGHEST_RATE).in("fps");
    static final Parameter<Integer> WIDTH =
            Parameter.whole("width", "Width", 1280, 1, Film.LARGEST_SIDE).in("px");
    static final Parameter<Integer> HEIGHT =
            Parameter.whole("height", "Height", 720, 1, Film.LARGEST_SIDE).in("px");

    private FilmSettings() {}

    /** Returns the values with the first and last frame set to cover a span of time. */
    static Values covering(Values values, PlayRange range, int rate) {
        int first = FIRST.type().constrain((int) Math.round(range.start() * rate));
        return values.with(RATE, rate)
                .with(FIRST, first)
                .with(LAST, LAST.type().constrain(Film.lastFrame(first, range.end(), rate)));
    }

    /** Returns the values at another frame rate, covering the same span of time. */
    static Values atRate(Values values, int rate) {
        double old = values.get(RATE);
        return covering(values, new PlayRange(values.get(FIRST) / old, (values.get(LAST) + 1) / old), rate);
    }

    /** @throws IllegalArgumentException with a sentence for the user */
    static Film film(Values values, String output) {
        Path file = Path.of(output.strip());
        FilmFormat format = FilmFormat.of(file)
                .orElseThrow(() -> new IllegalArgumentException("The name must end in .png, .mp4 or .webm."));
        if (!file.isAbsolute() || !Files.isDirectory(file.getParent())) {
            throw new IllegalArgumentException("Choose a file in a folder that exists.");
        } else if (values.get(LAST) < values.get(FIRST)) {
            throw new IllegalArgumentException("The last frame comes before the first.");
        } else if (format.isVideo() && Ffmpeg.find().isEmpty()) {
            throw new IllegalArgumentException("A" + Ffmpeg.MISSING.substring(1) + ".");
        }
        return new Film(
                values.get(FIRST), values.get(LAST), values.get(RATE), values.get(WIDTH), values.get(HEIGHT), file);
    }

    static String withFormat(String output, FilmFormat format) {
        return output.replaceFirst("\\.[^./\\\\]*$", "") + "." + format.extension();
    }
}
