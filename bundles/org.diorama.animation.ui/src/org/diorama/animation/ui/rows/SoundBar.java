package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.assets.sound.Sound;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.sound.Beats;

/**
 * The bar of a sound clip, which also stands in the row of its beats.
 *
 * @param beats with placed, they are absent until the file has been read
 * @param beatTimes those that lie in the clip, in the scene's time
 */
public record SoundBar(SoundClip clip, Optional<Beats> beats, Optional<PlacedSound> placed, List<Double> beatTimes)
        implements Bar {

    /** The seconds that a clip takes up whose length is not known. */
    private static final double UNKNOWN_LENGTH = 3;

    /** @param sounds by their paths */
    static SoundBar of(SoundClip clip, Map<String, Sound> sounds) {
        Optional<Beats> beats = Optional.ofNullable(sounds.get(clip.getFile())).map(sound -> new Beats(clip, sound));
        return new SoundBar(
                clip,
                beats,
                beats.map(Beats::placed),
                beats.map(own -> own.placed().within(own.times())).orElse(List.of()));
    }

    @Override
    public List<SoundClip> items() {
        return List.of(clip);
    }

    @Override
    public double start() {
        return clip.getStart();
    }

    @Override
    public double end() {
        return placed.map(PlacedSound::end)
                .orElse(start() + (clip.getLength() > 0 ? clip.getLength() : UNKNOWN_LENGTH));
    }

    @Override
    public List<Double> edges() {
        List<Double> edges = new ArrayList<>(Bar.super.edges());
        edges.addAll(beatTimes);
        return edges;
    }

    public Optional<Double> beatNearest(double time) {
        return beatTimes.stream().min(Comparator.comparingDouble(beat -> Math.abs(beat - time)));
    }
}
