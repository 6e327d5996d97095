package org.diorama.animation.ui.film;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.diorama.base.parameter.Parameter;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Rendering;
import org.diorama.model.scene.FilmRange;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.Scene;
import org.diorama.scene.FilmSetup;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** The render settings that the wizard works on, apart from the scene's own until it finishes. */
final class FilmSettings {
    private static final int LAST_FRAME = 9_999_999;
    static final Parameter<Integer> FIRST = Parameter.whole("first", "First frame", 0, 0, LAST_FRAME);
    static final Parameter<Integer> LAST = Parameter.whole("last", "Last frame", 0, 0, LAST_FRAME);

    private final Scene scene;
    private final double duration;
    private final RenderSettings copy;

    /** @param duration of the scene, in seconds */
    FilmSettings(Scene scene, double duration) {
        this.scene = scene;
        this.duration = duration;
        copy = EcoreUtil.copy(Rendering.settings(scene));
    }

    RenderSettings values() {
        return copy;
    }

    FilmSetup setup() {
        return FilmSetup.of(copy, scene.getConductor(), duration);
    }

    int first() {
        return Film.firstFrame(setup().range().start(), rate());
    }

    int last() {
        return Film.lastFrame(first(), setup().range().end(), rate());
    }

    /** Chooses the frames. They are kept as times, so that another rate covers the same span. */
    void setFrames(int first, int last) {
        copy.setRange(FilmRange.CHOSEN);
        copy.setStart(KeyTimes.tidyTime(first / rate()));
        copy.setEnd(KeyTimes.tidyTime((last + 1) / rate()));
    }

    void setRange(FilmRange range) {
        setFrames(first(), last());
        copy.setRange(range);
    }

    /** Gives the scene these settings, within an edit. Where they are its own already, nothing changes. */
    void store() {
        if (copy.getRange() != FilmRange.CHOSEN) {
            copy.setStart(0);
            copy.setEnd(0);
        }
        for (EStructuralFeature feature : copy.eClass().getEAllStructuralFeatures()) {
            if (!Objects.equals(copy.eGet(feature), Rendering.settings(scene).eGet(feature))) {
                Rendering.toEdit(scene).eSet(feature, copy.eGet(feature));
            }
        }
    }

    /** @throws IllegalArgumentException with a sentence for the user */
    Film film(String output, @Nullable Viewpoint fixed) {
        Path file = Path.of(output.strip());
        FilmFormat format = FilmFormat.of(file, copy.isSixteenBits())
                .orElseThrow(() -> new IllegalArgumentException("The name must end in " + FilmFormat.ENDINGS + "."));
        Path folder = file.getParent();
        Path above = folder == null ? null : folder.getParent();
        // One new folder is made, for the frames to go into.
        boolean canBeMade = folder != null && above != null && !Files.exists(folder) && Files.isDirectory(above);
        if (!file.isAbsolute() || folder == null || !Files.isDirectory(folder) && !canBeMade) {
            throw new IllegalArgumentException("Choose a file in a folder that exists, or in one new folder there.");
        } else if (format.isVideo() && Ffmpeg.find().isEmpty()) {
            throw new IllegalArgumentException("A" + Ffmpeg.MISSING.substring(1) + ".");
        }
        FilmSetup setup = setup();
        return Film.of(fixed == null ? setup : setup.with(setup.framing().from(fixed)), file, format);
    }

    static String withFormat(String output, FilmFormat format) {
        return output.replaceFirst("\\.[^./\\\\]*$", "") + "." + format.extension();
    }

    private double rate() {
        return FilmSetup.filming(copy, scene.getConductor()).rate();
    }
}
