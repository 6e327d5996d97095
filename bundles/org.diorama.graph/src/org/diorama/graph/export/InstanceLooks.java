package org.diorama.graph.export;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Paint;

/**
 * Chooses the looks that each instance of an animator shows in turn, as few as follow its paint within a step. Where
 * the paint rests, the look is exact. Looks are compared in levels: those of 8-bit sRGB for the colour, and 64 for each
 * doubling of 1 plus the glow.
 */
final class InstanceLooks {
    /** The step grows until the changing looks of all instances need no more nodes than this. */
    static final int MOST_NODES = 20_000;

    private static final int FINEST_STEP = 8;
    private static final int COARSEST_STEP = 256;
    private static final int LEVELS_PER_DOUBLING = 64;

    /** Paint rests where it holds for so many seconds. */
    private static final double REST = 0.2;

    /** Paint that changes within so many seconds jumps. */
    private static final double JUMP = 1e-3;

    /** A look, and the time of the scene from which it shows. */
    record Turn(float time, Look look) {}

    /** @param levels the colour over the darkest material, that over the brightest, and the glow */
    private record Shade(float time, Look look, double[] levels) {
        double distance(Shade other) {
            double most = 0;
            for (int i = 0; i < levels.length; i++) {
                most = Math.max(most, Math.abs(levels[i] - other.levels[i]));
            }
            return most;
        }
    }

    private final double[] darkest = {1, 1, 1};
    private final double[] brightest = new double[3];

    /** The first shade that was met in each cell of a lattice, by the lattice's spacing and the cell. */
    private final Map<IntBuffer, Shade> shared = new HashMap<>();

    private final List<List<Turn>> turns = new ArrayList<>();
    private int step = FINEST_STEP;
    private boolean fades;

    /** @param paint the tracks of each instance, or none if the instances are not painted */
    InstanceLooks(MeshAsset mesh, List<List<KeyTrack>> paint, Progress progress) {
        for (MeshAsset.Part part : mesh.parts()) {
            Vec3 base = part.material().baseColour();
            Arrays.setAll(darkest, channel -> Math.min(darkest[channel], base.get(channel)));
            Arrays.setAll(brightest, channel -> Math.max(brightest[channel], base.get(channel)));
        }
        for (int nodes = 0; turns.size() < paint.size(); ) {
            progress.step(0);
            List<Turn> own = follow(shades(paint.get(turns.size())));
            turns.add(own);
            nodes += own.size() == 1
                    ? 0
                    : (int) own.stream().map(Turn::look).distinct().count();
            if (nodes > MOST_NODES && step < COARSEST_STEP) {
                step += Integer.highestOneBit(step) / 2;
                turns.clear();
                nodes = 0;
            }
        }
    }

    /** Returns an instance's looks, of which the first shows from time 0. */
    List<Turn> of(int instance) {
        return turns.isEmpty() ? List.of(new Turn(0, Look.UNPAINTED)) : turns.get(instance);
    }

    /** Returns the levels by which a look may be off, or nothing if every look is exact. */
    OptionalInt step() {
        return fades ? OptionalInt.of(step) : OptionalInt.empty();
    }

    private List<Turn> follow(List<Shade> shades) {
        // An eighth of the step lies between two shades, and as much between a shade and the one that it shares.
        double limit = step * 7 / 8.0 - 1;
        List<Turn> result = new ArrayList<>();
        List<Shade> own = new ArrayList<>();
        IntStream.range(0, shades.size()).filter(i -> rests(shades, i)).forEach(i -> own.add(shared(shades.get(i), 1)));
        Shade shown = own.get(0);
        result.add(new Turn(0, shown.look));
        for (int i = 1; i < shades.size(); i++) {
            Shade now = shades.get(i);
            Shade next = shown;
            if (rests(shades, i)) {
                next = shared(now, 1);
            } else if (now.distance(shown) > limit) {
                next = own.stream()
                        .filter(earlier -> now.distance(earlier) <= limit)
                        .min(Comparator.comparingDouble(now::distance))
                        .orElse(now);
            }
            if (next == now && !rests(shades, i)) {
                int ahead = i;
                while (ahead + 1 < shades.size() && now.distance(shades.get(ahead + 1)) <= limit - step / 8.0) {
                    ahead++;
                }
                next = shared(shades.get(ahead), step / 8);
                own.add(next);
            }
            fades |= now.distance(next) > 1;
            if (!next.look.equals(shown.look)) {
                result.add(new Turn(now.time, next.look));
            }
            shown = next;
        }
        return result;
    }

    private static boolean rests(List<Shade> shades, int i) {
        return i == 0
                || i == shades.size() - 1
                || shades.get(i + 1).time - shades.get(i).time >= REST
                        && shades.get(i).look.equals(shades.get(i + 1).look);
    }

    private Shade shared(Shade shade, int spacing) {
        int[] cell = new int[shade.levels.length + 1];
        Arrays.setAll(cell, i -> i == 0 ? spacing : (int) Math.round(shade.levels[i - 1] / spacing));
        return shared.computeIfAbsent(IntBuffer.wrap(cell), absent -> shade);
    }

    /** Returns an instance's paint at its keys, and between them so often that it changes by an eighth of the step. */
    private List<Shade> shades(List<KeyTrack> tracks) {
        SortedSet<Float> times = new TreeSet<>();
        for (KeyTrack track : tracks) {
            for (float time : track.times()) {
                times.add(time);
            }
        }
        List<Shade> shades = new ArrayList<>(List.of(shade(tracks, times.first())));
        times.stream().skip(1).forEach(time -> addUpTo(shade(tracks, time), tracks, shades));
        return shades;
    }

    private void addUpTo(Shade end, List<KeyTrack> tracks, List<Shade> shades) {
        Shade last = shades.get(shades.size() - 1);
        if (end.distance(last) > step / 8.0 && end.time - last.time > Math.max(JUMP, KeyFitter.gap(end.time))) {
            addUpTo(shade(tracks, (last.time + end.time) / 2), tracks, shades);
            addUpTo(end, tracks, shades);
        } else {
            shades.add(end);
        }
    }

    private Shade shade(List<KeyTrack> tracks, float time) {
        float[] paint = new float[Paint.PLANES];
        tracks.forEach(track -> track.at(time, paint));
        Look look = Look.of(paint);
        double[] levels = new double[7];
        for (int channel = 0; channel < 3; channel++) {
            levels[channel] = 255 * Rgb.encoded(look.over(darkest[channel], channel));
            levels[3 + channel] = 255 * Rgb.encoded(look.over(brightest[channel], channel));
        }
        levels[6] = LEVELS_PER_DOUBLING * Math.log1p(Math.max(0, look.glow())) / Math.log(2);
        return new Shade(time, look, levels);
    }
}
