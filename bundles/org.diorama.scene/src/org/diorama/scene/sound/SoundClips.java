package org.diorama.scene.sound;

import java.nio.file.Path;
import org.diorama.base.RelativePaths;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SoundClip;

/** Names and adds the sound clips of a model. */
public final class SoundClips {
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
}
