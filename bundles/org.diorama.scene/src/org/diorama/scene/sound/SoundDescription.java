package org.diorama.scene.sound;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.assets.sound.Sound;
import org.diorama.assets.sound.SoundFiles;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.compile.CompileContext;

/** A sound clip, copied out of the model. */
public record SoundDescription(
        String file,
        double start,
        double offset,
        double length,
        double speed,
        boolean keepsPitch,
        double volume,
        double fadeIn,
        double fadeOut,
        boolean plays) {

    public static SoundDescription of(SoundClip clip, boolean plays) {
        return new SoundDescription(
                clip.getFile(),
                clip.getStart(),
                clip.getOffset(),
                clip.getLength(),
                clip.getSpeed(),
                clip.isKeepsPitch(),
                clip.getVolume(),
                clip.getFadeIn(),
                clip.getFadeOut(),
                plays);
    }

    public static List<SoundDescription> allOf(Conductor conductor, Predicate<Lane> playing) {
        return conductor.getSounds().stream()
                .filter(clip -> !clip.getFile().isBlank())
                .map(clip -> of(clip, playing.test(clip)))
                .toList();
    }

    /** Returns the mix of those that play and can be read. */
    public static Soundtrack mix(List<SoundDescription> clips, CompileContext context) {
        return new Soundtrack(clips.stream()
                .filter(SoundDescription::plays)
                .flatMap(clip -> clip.read(context).map(clip::place).stream())
                .toList());
    }

    /** Reads the file, or reports why that fails. */
    public Optional<Sound> read(CompileContext context) {
        return context.open(
                "",
                file,
                path -> context.read(
                        path, Sound.class, same -> context.slowly(path, progress -> SoundFiles.read(path, progress))));
    }

    public PlacedSound place(Sound sound) {
        return new PlacedSound(sound, start, offset, length, speed, keepsPitch, volume, fadeIn, fadeOut);
    }
}
