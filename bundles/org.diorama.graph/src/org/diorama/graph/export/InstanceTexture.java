package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.encoding.CurveKnots;
import org.diorama.animation.encoding.MotionSampler;
import org.diorama.animation.flight.LegPaths;
import org.diorama.animation.flight.Tween;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.TrackKind;
import org.diorama.runtime.motion.Transforms;

/**
 * An animator's whole motion as RGBA float texels, from which a vertex shader poses any instance; see
 * docs/export-reference.md.
 */
public final class InstanceTexture {
    private static final int PLACE_TEXELS = 3;

    /** When an instance begins and ends a move, in scene time, and the exponent of its progress. */
    private record Span(float begin, float end, double exponent) {}

    /**
     * A leg, in which some of the instances move.
     *
     * @param spans gives an instance's span, or nothing if it stays
     * @param curve the address of its curve
     * @param targets with the signs that make the shorter turn from those of the move before
     */
    private record Move(
            IntFunction<Optional<Span>> spans,
            int curve,
            float[][] arcs,
            float[][] axes,
            int spins,
            Transforms targets) {}

    private final AnimatedObject object;
    private final ExportedMotion motion;
    private final Transforms firstPose;
    private final TexelBuffer texels;
    private final List<Move> moves = new ArrayList<>();
    private List<List<KeyTrack>> keys = List.of();
    private final boolean mirrors;

    /** Makes the texels of an animator's motion. The file is named in messages. */
    public InstanceTexture(AnimatedObject object, ExportedMotion motion, Path file, Progress progress)
            throws InputException {
        this.object = object;
        this.motion = motion;
        firstPose = motion.firstPose();
        texels = new TexelBuffer(object.name(), file);
        int count = object.motion().count();
        texels.grow(count);
        mirrors = motion.encoding().match(this::takeLegs, sampler -> takeKeys(sampler, file, progress.part(0, 0.6)));
        List<List<KeyTrack>> paint = motion.paintTracks(file, progress.part(0.6, 0.7));
        InstanceVisibility visibility = new InstanceVisibility(motion, progress.part(0.7, 0.9));
        boolean isAnchored = object.mesh().isContinuous();
        for (int i = 0; i < count; i++) {
            progress.step(0.9 + 0.1 * i / count);
            int record = texels.size();
            addInstance(i, visibility.switches(i), isAnchored);
            texels.setAlpha(record, keys.isEmpty() ? 0 : KeyTexels.add(keys.get(i), false, texels));
            texels.setAlpha(record + 2, paint.isEmpty() ? 0 : KeyTexels.add(paint.get(i), true, texels));
        }
    }

    /** Returns the texels as little-endian floats. */
    public byte[] bytes() {
        return texels.bytes();
    }

    /** Returns whether any instance is ever scaled by a negative number. */
    public boolean mirrors() {
        return mirrors;
    }

    /** Returns whether it has keys, which are many and worth packing. */
    public boolean hasKeys() {
        return !keys.isEmpty() || motion.paint().isPresent();
    }

    /** Prepares the moves, and returns whether they mirror. */
    private boolean takeLegs(Flight<Tween> flight) throws InputException {
        double begin = motion.start();
        int sign = 1;
        for (Flight.Stage<Tween> stage : flight.stages()) {
            LegPath path = stage.path();
            Easing easing = stage.progress().easing();
            boolean steps = easing.curve() == Easing.Curve.STEP;
            int curve = addCurve(CurveKnots.of(stage, motion.accuracy(), motion.reach()), steps);
            Transforms targets = LegPaths.unspunTargets(path, sign);
            moves.add(new Move(spans(stage, begin), curve, path.arcs(), path.axes(), path.spins(), targets));
            sign *= path.spins() % 2 == 0 ? 1 : -1;
            begin += stage.duration() + stage.hold();
        }
        return flight.restingPoses().stream()
                .flatMap(pose -> Arrays.stream(pose.planes(), Transforms.SCALE, Transforms.PLANES))
                .anyMatch(InstanceTexture::hasNegative);
    }

    /** Fits the keys, and returns whether they mirror. */
    private boolean takeKeys(MotionSampler sampler, Path file, Progress progress) throws InputException {
        double each = sampler.probes(progress).stream()
                .mapToInt(tracks ->
                        tracks.stream().mapToInt(track -> track.times().length).sum())
                .average()
                .orElse(0);
        // Half the estimate is surely needed, and it is better to refuse now than after minutes.
        texels.requireRoom((long) (each * firstPose.count() / 2));
        keys = sampler.tracks(file, progress);
        return keys.stream()
                .anyMatch(tracks ->
                        hasNegative(tracks.get(TrackKind.SCALE.ordinal()).values()));
    }

    private static boolean hasNegative(float[] numbers) {
        return IntStream.range(0, numbers.length).anyMatch(i -> numbers[i] < 0);
    }

    private static IntFunction<Optional<Span>> spans(Flight.Stage<Tween> stage, double begin) {
        Tween tween = stage.progress();
        return i -> {
            if (Arrays.binarySearch(stage.path().movers(), i) < 0) {
                return Optional.empty();
            }
            float end = (float) (begin + tween.arrives(i) * stage.duration());
            float start =
                    tween.leaves(i) >= 1 ? Math.nextDown(end) : (float) (begin + tween.leaves(i) * stage.duration());
            return Optional.of(new Span(start, end, tween.exponent(i)));
        };
    }

    /** Returns the address of a new curve. */
    private int addCurve(SortedMap<Double, Double> knots, boolean steps) throws InputException {
        int address = texels.size();
        texels.add(knots.size(), steps ? 1 : 0);
        for (Map.Entry<Double, Double> knot : knots.entrySet()) {
            texels.add(knot.getKey(), knot.getValue());
        }
        return address;
    }

    /** Adds an instance's record, and fills in its head. Its anchor is one of its places wherever that will do. */
    private void addInstance(int i, float[] switches, boolean isAnchored) throws InputException {
        int record = texels.size();
        Transforms anchors = object.motion().anchors().places();
        Transforms from = firstPose;
        addPlace(from, i);
        int anchor = !isAnchored || isSame(anchors, from, i) ? record : -1;
        int made = 0;
        for (Move move : moves) {
            Optional<Span> span = move.spans.apply(i);
            if (span.isPresent()) {
                addMove(move, span.get(), from, i);
                from = move.targets;
                anchor = anchor < 0 && isSame(anchors, from, i) ? texels.size() - PLACE_TEXELS : anchor;
                made++;
            }
        }
        texels.set(
                texels.grow((switches.length + TexelBuffer.CHANNELS - 1) / TexelBuffer.CHANNELS),
                IntStream.range(0, switches.length)
                        .mapToDouble(k -> switches[k])
                        .toArray());
        if (anchor < 0) {
            anchor = texels.size();
            addPlace(anchors, i);
        }
        texels.set(i, record, made, switches.length, anchor);
    }

    private void addMove(Move move, Span span, Transforms from, int i) throws InputException {
        texels.add(span.begin, span.end, span.exponent, move.curve);
        double squaredChord = 0;
        for (int plane = Transforms.ROTATION; plane < Transforms.SCALE; plane++) {
            squaredChord += Math.pow(move.targets.plane(plane)[i] - from.plane(plane)[i], 2);
        }
        addVector(move.arcs, 0, i, 2 * Math.asin(Math.sqrt(squaredChord) / 2));
        addVector(move.axes, 0, i, move.spins);
        addPlace(move.targets, i);
    }

    private void addPlace(Transforms places, int i) throws InputException {
        addVector(places.planes(), Transforms.POSITION, i, 0);
        addVector(places.planes(), Transforms.ROTATION, i, places.plane(Transforms.ROTATION + 3)[i]);
        addVector(places.planes(), Transforms.SCALE, i, 0);
    }

    /** Adds a texel of an instance's values in three planes, or of 0 where there are no planes, and an alpha. */
    private void addVector(float[][] planes, int first, int i, double alpha) throws InputException {
        if (planes.length == 0) {
            texels.add(0, 0, 0, alpha);
        } else {
            texels.add(planes[first][i], planes[first + 1][i], planes[first + 2][i], alpha);
        }
    }

    private static boolean isSame(Transforms one, Transforms other, int i) {
        return IntStream.range(0, Transforms.PLANES).allMatch(plane -> one.plane(plane)[i] == other.plane(plane)[i]);
    }
}
