package org.diorama.scene.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.assets.sound.Sound;
import org.diorama.base.Numbers;
import org.diorama.model.scene.SoundClip;

/**
 * The beats of a clip, in seconds of its file. They are those that were found, until the first correction stores them
 * all in the clip. The corrections change the model, and so are to be called inside an edit.
 */
public record Beats(SoundClip clip, Sound sound) {

    private static final int DECIMALS = 4;

    /** Returns the sound where the clip has it now. */
    public PlacedSound placed() {
        return SoundDescription.of(clip, true).place(sound);
    }

    /** Returns the beats in rising order. */
    public List<Double> times() {
        return clip.isCorrected()
                ? Stream.of(clip.getBeats().split("\\s+"))
                        .flatMap(Beats::parse)
                        .sorted()
                        .toList()
                : sound.beats();
    }

    /** Returns the beats a minute as the clip plays them, or 0 with fewer than two. Gaps and strays do not count. */
    public double tempo() {
        List<Double> times = times();
        List<Double> gaps = IntStream.range(1, times.size())
                .mapToObj(i -> times.get(i) - times.get(i - 1))
                .filter(gap -> gap > 0)
                .sorted()
                .toList();
        return gaps.stream()
                .filter(gap -> Math.abs(gap / gaps.get(gaps.size() / 2) - 1) < 0.2)
                .mapToDouble(Double::doubleValue)
                .average()
                .stream()
                .map(gap -> 60 * clip.getSpeed() / gap)
                .sum();
    }

    public void add(double sceneTime) {
        store(Stream.concat(times().stream(), Stream.of(placed().toSoundTime(sceneTime))));
    }

    /** Deletes the beat that is nearest to a time of the scene. */
    public void delete(double sceneTime) {
        double beat = nearest(times(), sceneTime);
        store(times().stream().filter(time -> time != beat));
    }

    /**
     * Moves the beat that is nearest to a time of the scene to another, within the clip, and returns where it is then.
     *
     * @param before the beats from which the move counts, so that a drag can go to and fro
     */
    public double move(List<Double> before, double from, double to) {
        double beat = nearest(before, from);
        double allowed = Numbers.clamp(to, clip.getStart(), placed().end());
        store(before.stream().map(time -> time == beat ? placed().toSoundTime(allowed) : time));
        return allowed;
    }

    /** Keeps the beat that is nearest to a time of the scene, and every other one from there. */
    public void halve(double sceneTime) {
        List<Double> times = times();
        int kept = times.indexOf(nearest(times(), sceneTime));
        store(IntStream.range(0, times.size()).filter(i -> i % 2 == kept % 2).mapToObj(times::get));
    }

    /** Adds a beat midway between each two. */
    public void twice() {
        store(Stream.concat(times().stream(), midpoints().stream()));
    }

    /** Moves the beats to midway between them, for a rhythm whose off-beats were taken for its beats. */
    public void shiftByHalf() {
        store(midpoints().stream());
    }

    /** Puts even beats all over the sound, through the one that is nearest to a time of the scene. */
    public void setTempo(double perMinute, double sceneTime) {
        double through = nearest(times(), sceneTime);
        double period = 60 * clip.getSpeed() / perMinute;
        double first = through - Math.floor(through / period + 1e-9) * period;
        int count = (int) Math.ceil((sound.samples().duration() - first) / period);
        store(IntStream.range(0, count).mapToObj(beat -> first + beat * period));
    }

    /** Gives up the corrections. */
    public void findAgain() {
        clip.setCorrected(false);
        clip.setBeats("");
    }

    /** Returns the beat that is nearest to a time of the scene, or without beats that place in the file. */
    private double nearest(List<Double> times, double sceneTime) {
        double near = placed().toSoundTime(sceneTime);
        return times.stream()
                .min(Comparator.comparingDouble(time -> Math.abs(time - near)))
                .orElse(near);
    }

    private List<Double> midpoints() {
        List<Double> times = times();
        List<Double> between = new ArrayList<>();
        for (int i = 1; i < times.size(); i++) {
            between.add((times.get(i - 1) + times.get(i)) / 2);
        }
        return between;
    }

    private void store(Stream<Double> times) {
        clip.setBeats(times.map(time -> Numbers.clamp(time, 0, sound.samples().duration()))
                .sorted()
                .map(time -> Numbers.rounded(time, DECIMALS))
                .distinct()
                .collect(Collectors.joining(" ")));
        clip.setCorrected(true);
    }

    /** A word that a hand has put among the numbers is passed over. */
    private static Stream<Double> parse(String word) {
        try {
            return Stream.of(Numbers.parse(word));
        } catch (NumberFormatException noNumber) {
            return Stream.empty();
        }
    }
}
