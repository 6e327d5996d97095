package org.diorama.graph.export;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.encoding.MotionEncoding;
import org.diorama.animation.flight.Tween;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Transforms;

/** An animator's whole motion as RGBA float texels, from which a vertex shader poses any instance; see docs/web.md. */
public final class InstanceTexture {
    /** The most whose addresses a float holds, and that fit 4096 by 4096. */
    private static final int MOST_TEXELS = 1 << 24;

    private static final int CHANNELS = 4;
    private static final int PLACE_TEXELS = 3;

    /** By how much a leg's curve may move any point of the mesh, in metres. */
    private static final double TOLERANCE = 0.0004;

    /**
     * @param targets with the signs that make the shorter turn from the last leg's
     * @param begin in scene time
     * @param curve its address
     */
    private record Leg(Flight.Stage<Tween> stage, Transforms targets, double begin, int curve) {}

    private final AnimatedObject object;
    private final Flight<Tween> flight;
    private final Path file;
    private float[] values;
    private int texels;

    private InstanceTexture(AnimatedObject object, Path file) throws InputException {
        this.object = object;
        this.file = file;
        flight = MotionEncoding.legs(object.motion());
        values = new float[0];
        grow(flight.count());
    }

    /**
     * @param object with its live flight
     * @param file is named in messages
     * @return little-endian floats
     */
    public static byte[] of(AnimatedObject object, Path file, Progress progress) throws InputException {
        InstanceTexture texture = new InstanceTexture(object, file);
        InstanceVisibility hiding = new InstanceVisibility(object, progress.part(0, 0.8));
        List<Leg> legs = texture.addCurves();
        boolean isAnchored = ProjectedMesh.isContinuous(object.mesh());
        for (int i = 0; i < texture.flight.count(); i++) {
            progress.step(0.8 + 0.2 * i / texture.flight.count());
            texture.addInstance(i, legs, switches(hiding, i), isAnchored);
        }
        ByteBuffer bytes =
                ByteBuffer.allocate(Float.BYTES * CHANNELS * texture.texels).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(texture.values, 0, CHANNELS * texture.texels);
        return bytes.array();
    }

    private List<Leg> addCurves() throws InputException {
        List<Leg> legs = new ArrayList<>();
        double begin = object.start();
        int sign = 1;
        for (Flight.Stage<Tween> stage : object.plays() ? flight.stages() : List.<Flight.Stage<Tween>>of()) {
            Transforms targets = stage.path().unspunTargets();
            for (int plane = Transforms.ROTATION; plane < Transforms.SCALE; plane++) {
                for (int i = 0; i < targets.count(); i++) {
                    targets.plane(plane)[i] *= sign;
                }
            }
            legs.add(new Leg(stage, targets, begin, texels));
            Easing easing = stage.progress().easing();
            double way = stage.path().longestWay(object.mesh().bounds().reach());
            boolean steps = easing.curve() == Easing.Curve.STEP;
            Map<Double, Double> knots = steps
                    ? CurveKnots.ofStair(easing::apply, easing.steps())
                    : CurveKnots.of(easing::apply, TOLERANCE / Math.max(1, way));
            add(knots.size(), steps ? 1 : 0, 0, 0);
            for (Map.Entry<Double, Double> knot : knots.entrySet()) {
                add(knot.getKey(), knot.getValue(), 0, 0);
            }
            sign *= stage.path().spins() % 2 == 0 ? 1 : -1;
            begin += stage.duration() + stage.hold();
        }
        return legs;
    }

    private void addInstance(int i, List<Leg> legs, List<Float> switches, boolean isAnchored) throws InputException {
        int record = texels;
        Transforms anchors = flight.anchors().places();
        Transforms from = flight.start();
        addPlace(from, i);
        int anchor = !isAnchored || isSame(anchors, from, i) ? record : -1;
        int moves = 0;
        for (Leg leg : legs) {
            if (Arrays.binarySearch(leg.stage.path().movers(), i) >= 0) {
                addMove(leg, from, i);
                from = leg.targets;
                anchor = anchor < 0 && isSame(anchors, from, i) ? texels - PLACE_TEXELS : anchor;
                moves++;
            }
        }
        int first = CHANNELS * grow((switches.size() + CHANNELS - 1) / CHANNELS);
        for (float time : switches) {
            values[first++] = time;
        }
        if (anchor < 0) {
            anchor = texels;
            addPlace(anchors, i);
        }
        set(i, record, moves, switches.size(), anchor);
    }

    private void addMove(Leg leg, Transforms from, int i) throws InputException {
        LegPath travel = leg.stage.path();
        List<float[]> timings = leg.stage.progress().timings();
        double leaves = timings.get(0)[i];
        double arrives = Math.min(1, leaves + 1.0 / timings.get(1)[i]);
        float end = (float) (leg.begin + arrives * leg.stage.duration());
        float begin = (float) (leg.begin + leaves * leg.stage.duration());
        add(leaves >= 1 ? Math.nextDown(end) : begin, end, timings.get(2)[i], leg.curve);
        double squaredChord = 0;
        for (int plane = Transforms.ROTATION; plane < Transforms.SCALE; plane++) {
            squaredChord += Math.pow(leg.targets.plane(plane)[i] - from.plane(plane)[i], 2);
        }
        add(travel.arcs(), 0, i, 2 * Math.asin(Math.sqrt(squaredChord) / 2));
        add(travel.axes(), 0, i, travel.spins());
        addPlace(leg.targets, i);
    }

    private void addPlace(Transforms places, int i) throws InputException {
        add(places.planes(), Transforms.POSITION, i, 0);
        add(places.planes(), Transforms.ROTATION, i, places.plane(Transforms.ROTATION + 3)[i]);
        add(places.planes(), Transforms.SCALE, i, 0);
    }

    /** Three planes' values, which are 0 where there are no planes, and a fourth. */
    private void add(float[][] planes, int first, int i, double alpha) throws InputException {
        if (planes.length == 0) {
            add(0, 0, 0, alpha);
        } else {
            add(planes[first][i], planes[first + 1][i], planes[first + 2][i], alpha);
        }
    }

    private void add(double red, double green, double blue, double alpha) throws InputException {
        set(grow(1), red, green, blue, alpha);
    }

    private void set(int address, double... channels) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            values[CHANNELS * address + channel] = (float) channels[channel];
        }
    }

    /** Returns the address of the first new texel. */
    private int grow(int more) throws InputException {
        texels += more;
        if (texels > MOST_TEXELS) {
            throw new InputException(
                    file, "'" + object.name() + "' has too many instances and legs for one texture. Split it in two");
        } else if (CHANNELS * texels > values.length) {
            int length = CHANNELS * Math.min(MOST_TEXELS, 2 * texels);
            Limits.requireMemory(file, 2L * Float.BYTES * length);
            values = Arrays.copyOf(values, length);
        }
        return texels - more;
    }

    private static boolean isSame(Transforms one, Transforms other, int i) {
        return IntStream.range(0, Transforms.PLANES).allMatch(plane -> one.plane(plane)[i] == other.plane(plane)[i]);
    }

    /** When an instance vanishes and appears in turn. */
    private static List<Float> switches(InstanceVisibility hiding, int i) {
        List<Float> times = new ArrayList<>(hiding.isHiddenAtFirst(i) ? List.of(-1f) : List.of());
        KeyFitter.Key unscaled = new KeyFitter.Key(0, new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1});
        hiding.scale(i, List.of(unscaled)).ifPresent(scale -> {
            for (int key = 0; key < scale.times().length; key++) {
                if (scale.values()[3 * key] == 0 == (times.size() % 2 == 0)) {
                    times.add(scale.times()[key]);
                }
            }
        });
        return times;
    }
}
