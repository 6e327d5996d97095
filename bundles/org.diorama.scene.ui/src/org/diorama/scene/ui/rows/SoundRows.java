package org.diorama.scene.ui.rows;

import java.util.List;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.sound.Beats;
import org.diorama.scene.ui.document.SceneDocument;

/** Adds the corrections of a sound clip's beats to Properties. */
public final class SoundRows {
    private static final Parameter<Double> TEMPO = Parameter.number("tempo", "Tempo", 120, 20, 400)
            .in("bpm")
            .describedAs("Typing one puts even beats through the beat that is nearest to the playhead.");

    private SoundRows() {}

    public static void addBeats(FormRows rows, SoundClip clip) {
        SceneDocument document = rows.document();
        Optional<Beats> found = document.beatsOf(clip);
        if (found.isEmpty()) {
            return;
        }
        Beats beats = found.get();
        rows.shape().add(beats);
        rows.startSection("Beats");
        rows.add(
                TEMPO,
                List.of(beats),
                same -> Math.round(10 * beats.tempo()) / 10.0,
                (same, tempo) -> beats.setTempo(tempo, document.playback().time()));
        rows.add(
                "tempo buttons",
                form -> form.addButtons(List.of(
                        rows.button(
                                "Halve",
                                "Halve Tempo",
                                () -> beats.halve(document.playback().time())),
                        rows.button("Double", "Double Tempo", beats::twice),
                        rows.button("Off-beats", "Take the Off-beats", beats::shiftByHalf))));
        if (clip.isCorrected()) {
            rows.addButton("find again", "Find again", "Find Beats Again", beats::findAgain);
        }
    }
}
