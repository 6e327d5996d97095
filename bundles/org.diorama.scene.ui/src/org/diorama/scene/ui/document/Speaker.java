package org.diorama.scene.ui.document;

import java.util.function.Supplier;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.scene.sound.SoundPlayer;

/** Lets a scene's sound be heard while its playhead plays, and for a moment wherever that is put by hand. */
final class Speaker {
    private final SoundPlayer player = new SoundPlayer();
    private final Playback playback;
    private final Supplier<Soundtrack> soundtrack;
    private long seeks;
    private double time;

    private Speaker(Playback playback, Supplier<Soundtrack> soundtrack) {
        this.playback = playback;
        this.soundtrack = soundtrack;
    }

    static void connect(Playback playback, Supplier<Soundtrack> soundtrack) {
        playback.changed().add(new Speaker(playback, soundtrack)::follow);
    }

    private void follow() {
        boolean isScrubbed = playback.seeks() != seeks;
        if (playback.isPlaying() || isScrubbed && playback.time() != time) {
            player.follow(new SoundPlayer.Cue(
                    soundtrack.get(),
                    playback.time(),
                    playback.lastStep(),
                    playback.seeks(),
                    playback.isPlaying(),
                    playback.speed(),
                    playback.range(),
                    playback.isLooping()));
        } else if (!isScrubbed) {
            player.stop();
        }
        seeks = playback.seeks();
        time = playback.time();
    }
}
