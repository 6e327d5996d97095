package org.diorama.scene.sound;

import java.nio.file.Path;
import java.util.List;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.base.RelativePaths;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Names, adds, trims and splits the sound clips of a model. Times are the scene's, in seconds. */
public final class SoundClips {
    private static final double SHORTEST = 0.01;

    private SoundClips() {}

    /** Returns the name of the clip's file, without its folders. */
    public static String name(SoundClip clip) {
        String file = clip.getFile();
        return file.isBlank() ? "Sound" : file.substring(file.lastIndexOf('/') + 1);
    }

    /** @param folder that of the scene's file */
    public static SoundClip add(Scene scene, Path folder, Path file, double start) {
        SoundClip clip = SceneFactory.eINSTANCE.createSoundClip();
        clip.setFile(RelativePaths.from(folder, file));
        clip.setStart(start);
        scene.getConductor().getSounds().add(clip);
        return clip;
    }

    /**
     * Moves a clip's start while its sound stays in place, and returns where it is then.
     *
     * @param before from which the change counts
     */
    public static double trimStart(SoundClip clip, PlacedSound before, double time) {
        double start = Math.max(Math.max(0, before.toSceneTime(0)), Math.min(time, before.end() - SHORTEST));
        clip.setStart(KeyTimes.tidyTime(start));
        clip.setOffset(KeyTimes.tidyTime(before.toSoundTime(start)));
        clip.setLength(before.length() > 0 ? KeyTimes.tidyTime(before.end() - start) : 0);
        return start;
    }

    /** Moves a clip's end, no further than its file's, and returns where it is then. */
    public static double trimEnd(SoundClip clip, PlacedSound before, double time) {
        double last = before.toSceneTime(before.sound().samples().duration());
        double end = Math.max(before.start() + SHORTEST, Math.min(time, last));
        clip.setLength(KeyTimes.tidyTime(end - before.start()));
        return end;
    }

    public static boolean canSplit(PlacedSound placed, double time) {
        return time > placed.start() + SHORTEST && time < placed.end() - SHORTEST;
    }

    /** Makes two clips that sound as the one did, and returns the second. */
    public static SoundClip split(SoundClip clip, PlacedSound placed, double time) {
        SoundClip second = copy(clip, time);
        trimStart(second, placed, time);
        trimEnd(clip, placed, time);
        clip.setFadeOut(0);
        second.setFadeIn(0);
        return second;
    }

    /** Adds a copy that starts at a time. */
    public static SoundClip copy(SoundClip clip, double start) {
        SoundClip copy = EcoreUtil.copy(clip);
        copy.setStart(KeyTimes.tidyTime(start));
        List<SoundClip> sounds = ((Conductor) clip.eContainer()).getSounds();
        sounds.add(sounds.indexOf(clip) + 1, copy);
        return copy;
    }
}
