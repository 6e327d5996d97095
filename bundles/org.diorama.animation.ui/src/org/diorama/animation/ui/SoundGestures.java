package org.diorama.animation.ui;

import java.util.List;
import java.util.Set;
import org.diorama.animation.ui.rows.SoundBar;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.sound.Beats;
import org.diorama.scene.sound.SoundClips;

/** Trims a sound whose file has been read, and corrects its beats. */
record SoundGestures(TimeDrags times, SoundBar bar) {

    /** Drags an end of the clip, which snaps to its own beats too. */
    TimelineDrag trim() {
        PlacedSound before = bar.placed().orElseThrow();
        TimelineHit hit = times.hit();
        var snapper = times.snapper(Set.of(bar.clip()));
        bar.beats().orElseThrow().times().forEach(beat -> snapper.edges().add(before.toSceneTime(beat)));
        TimeDrags.Shifter shifter = (shift, pointer) -> times.readout((hit.grip() == Grip.END
                        ? SoundClips.trimEnd(bar.clip(), before, hit.time() + shift)
                        : SoundClips.trimStart(bar.clip(), before, hit.time() + shift))
                - hit.time());
        return times.drag("Trim Sound", List.of(hit.time()), snapper, shifter);
    }

    TimelineDrag moveBeat() {
        Beats beats = bar.beats().orElseThrow();
        List<Double> before = beats.times();
        double time = times.hit().time();
        TimeDrags.Shifter shifter = (shift, pointer) -> times.readout(beats.move(before, time, time + shift) - time);
        return times.drag("Move Beat", List.of(time), times.snapper(Set.of(bar.clip())), shifter);
    }

    /** Deletes the beat that was hit, or else adds one there. */
    void toggleBeat() {
        Beats beats = bar.beats().orElseThrow();
        double time = times.hit().time();
        if (times.hit().kind() == TimelineHit.Kind.BEAT) {
            times.timeline().document().edit("Delete Beat", () -> beats.delete(time));
        } else {
            times.timeline().document().edit("Add Beat", () -> beats.add(time));
        }
    }
}
