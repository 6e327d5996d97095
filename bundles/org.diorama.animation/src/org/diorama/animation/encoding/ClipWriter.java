package org.diorama.animation.encoding;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.SortedMap;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.diorama.animation.Easing;
import org.diorama.animation.flight.LegPaths;
import org.diorama.animation.flight.Tween;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.level.LevelFormat;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.LegPath;

/** Writes the *.clip files of a level, which {@link ClipReader} reads. See docs/levels.md. */
public final class ClipWriter {
    private ClipWriter() {}

    /**
     * Returns the clip of a flight. The accuracy and the reach are those of {@link MotionEncoding#of}.
     *
     * @param paint the tracks of each instance, or none
     */
    public static SafeFiles.Content ofLegs(
            Flight<Tween> flight, double accuracy, double reach, List<List<KeyTrack>> paint) {
        return clip(LevelFormat.LEGS, flight.count(), paint, out -> {
            write(out, flight.stages().size());
            write(flight.start().planes(), out);
            for (Flight.Stage<Tween> stage : flight.stages()) {
                write(stage, CurveKnots.of(stage, accuracy, reach), out);
            }
        });
    }

    /**
     * Returns the clip of a motion that lasts so many seconds, from the tracks of each instance.
     *
     * @param switches gives the times at which an instance vanishes and appears in turn
     * @param paint the tracks of each instance, or none
     */
    public static SafeFiles.Content ofKeys(
            List<List<KeyTrack>> tracks, IntFunction<float[]> switches, double duration, List<List<KeyTrack>> paint) {
        return clip(LevelFormat.KEYS, tracks.size(), paint, out -> {
            write(out, DoubleStream.of(duration));
            KeyWriter keys = new KeyWriter();
            for (int i = 0; i < tracks.size(); i++) {
                tracks.get(i).forEach(keys::add);
                keys.addTimes(switches.apply(i));
            }
            keys.writeTo(out);
        });
    }

    /** Puts the header, the paint and the checksum around a body. */
    private static SafeFiles.Content clip(
            int encoding, int instances, List<List<KeyTrack>> paint, SafeFiles.Content body) {
        return stream -> {
            CRC32 checksum = new CRC32();
            OutputStream out = new CheckedOutputStream(stream, checksum);
            write(out, LevelFormat.CLIP_MAGIC, LevelFormat.VERSION, encoding, instances);
            body.writeTo(out);
            write(out, paint.isEmpty() ? 0 : 1);
            if (!paint.isEmpty()) {
                KeyWriter keys = new KeyWriter();
                paint.forEach(tracks -> tracks.forEach(keys::add));
                keys.writeTo(out);
            }
            write(out, (int) checksum.getValue());
        };
    }

    private static void write(Flight.Stage<Tween> stage, SortedMap<Double, Double> knots, OutputStream out)
            throws IOException {
        LegPath path = stage.path();
        int flags = (path.arcs().length > 0 ? LevelFormat.HAS_ARCS : 0)
                | (stage.progress().easing().curve() == Easing.Curve.STEP ? LevelFormat.JUMPS : 0);
        write(out, DoubleStream.of(stage.duration(), stage.hold()));
        write(out, knots.size(), path.spins(), flags);
        write(LegPaths.unspunTargets(path, 1).planes(), out);
        write(path.arcs(), out);
        write(path.axes(), out);
        write(stage.progress().timings().toArray(float[][]::new), out);
        write(
                out,
                Stream.concat(knots.keySet().stream(), knots.values().stream()).mapToDouble(Double::doubleValue));
    }

    private static void write(OutputStream out, DoubleStream numbers) throws IOException {
        for (double number : numbers.toArray()) {
            out.write(buffer(Double.BYTES).putDouble(number).array());
        }
    }

    static void write(OutputStream out, int... numbers) throws IOException {
        ByteBuffer bytes = buffer(Integer.BYTES * numbers.length);
        bytes.asIntBuffer().put(numbers);
        out.write(bytes.array());
    }

    private static void write(float[][] planes, OutputStream out) throws IOException {
        for (float[] plane : planes) {
            ByteBuffer bytes = buffer(Float.BYTES * plane.length);
            bytes.asFloatBuffer().put(plane);
            out.write(bytes.array());
        }
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
