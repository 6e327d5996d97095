package org.diorama.runtime.level;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.NumberReader;
import org.diorama.runtime.motion.CurvedProgress;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.KeyedMotion;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.LegProgress;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.runtime.motion.TrackKind;
import org.diorama.runtime.motion.Transforms;

/** Reads the *.clip files of a level, each of which holds a whole motion. See docs/levels.md. */
public final class ClipReader {
    /** About what a pose takes in memory beside its numbers. */
    private static final int BYTES_PER_POSE = 300;

    /** @param paint the tracks of each instance, or none if the instances are not painted */
    public record Contents(Motion motion, KeyTrack[][] paint) {}

    private ClipReader() {}

    /** Reads a clip that starts at a time of its level. */
    public static Contents read(Path file, double start) throws InputException {
        try {
            Limits.requireAtMost(file, Files.size(file), Integer.MAX_VALUE - 8, "bytes");
            Limits.requireMemory(file, 4 * Files.size(file));
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            if (in.getInt() != LevelFormat.CLIP_MAGIC) {
                throw new InputException(file, "it is not a Diorama clip");
            }
            int version = in.getInt();
            if (version > LevelFormat.VERSION) {
                throw InputException.newerFormat(file, version, LevelFormat.VERSION);
            }
            CRC32 checksum = new CRC32();
            checksum.update(in.array(), 0, in.limit() - Integer.BYTES);
            NumberReader.require((int) checksum.getValue() == in.getInt(in.limit() - Integer.BYTES));
            // Version 1 could hold only legs, and so does not state its encoding.
            int encoding = version == 1 ? LevelFormat.SAMPLED_LEGS : in.getInt();
            Motion motion =
                    switch (encoding) {
                        case LevelFormat.SAMPLED_LEGS -> legs(in, ClipReader::sampledStage);
                        case LevelFormat.SAMPLES -> samples(file, in);
                        case LevelFormat.LEGS -> legs(in, ClipReader::stage);
                        case LevelFormat.KEYS -> keys(file, in, start);
                        default -> throw new BufferUnderflowException();
                    };
            KeyTrack[][] paint = {};
            if (version > 2 && in.getInt() == 1) {
                KeyReader keys = new KeyReader(in, motion.count(), file);
                paint = new KeyTrack[motion.count()][];
                Arrays.setAll(paint, i -> keys.tracks(TrackKind.PAINT));
            }
            return new Contents(motion, paint);
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static Motion samples(Path file, ByteBuffer in) throws InputException {
        int count = in.getInt();
        int samples = in.getInt();
        NumberReader.require(samples > 0 && samples <= in.remaining() / Double.BYTES);
        Limits.requireMemory(file, (long) BYTES_PER_POSE * samples);
        double[] times = new double[samples];
        List<Transforms> poses = new ArrayList<>();
        for (int i = 0; i < samples; i++) {
            times[i] = in.getDouble();
            NumberReader.require(i == 0 ? times[i] == 0 : times[i] > times[i - 1] && Double.isFinite(times[i]));
            poses.add(new Transforms(planes(in, Transforms.PLANES, count)));
        }
        return new SampledMotion(times, poses);
    }

    private static Motion keys(Path file, ByteBuffer in, double start) throws InputException {
        int count = in.getInt();
        double duration = in.getDouble();
        NumberReader.require(duration >= 0 && Double.isFinite(duration));
        KeyReader keys = new KeyReader(in, count, file);
        KeyTrack[][] tracks = new KeyTrack[count][];
        float[][] switches = new float[count][];
        for (int i = 0; i < count; i++) {
            tracks[i] = keys.tracks(TrackKind.TRANSFORM);
            switches[i] = keys.times();
        }
        return new KeyedMotion(tracks, switches, start, duration);
    }

    private static <P extends LegProgress> Motion legs(
            ByteBuffer in, BiFunction<ByteBuffer, Transforms, Flight.Stage<P>> stage) {
        int count = in.getInt();
        int legs = in.getInt();
        Transforms start = new Transforms(planes(in, Transforms.PLANES, count));
        List<Flight.Stage<P>> stages = new ArrayList<>();
        for (int leg = 0; leg < legs; leg++) {
            stages.add(stage.apply(
                    in, leg == 0 ? start : stages.get(leg - 1).path().to()));
        }
        return Flight.of(start, stages);
    }

    private static Flight.Stage<CurvedProgress> stage(ByteBuffer in, Transforms from) {
        double duration = in.getDouble();
        double hold = in.getDouble();
        int knots = in.getInt();
        int spins = in.getInt();
        int flags = in.getInt();
        LegPath path = path(in, from, spins, flags);
        float[][] timings = planes(in, 3, from.count());
        NumberReader.require(duration > 0 && hold >= 0 && knots > 1 && knots <= in.remaining() / (2 * Double.BYTES));
        double[] shares = DoubleStream.generate(in::getDouble).limit(knots).toArray();
        double[] values = DoubleStream.generate(in::getDouble).limit(knots).toArray();
        NumberReader.require(IntStream.range(1, knots).allMatch(knot -> shares[knot] > shares[knot - 1]));
        boolean jumps = (flags & LevelFormat.JUMPS) != 0;
        return new Flight.Stage<>(
                path, duration, hold, new CurvedProgress(shares, values, jumps, timings[0], timings[1], timings[2]));
    }

    private static LegPath path(ByteBuffer in, Transforms from, int spins, int flags) {
        Transforms to = new Transforms(planes(in, Transforms.PLANES, from.count()));
        float[][] arcs = planes(in, (flags & LevelFormat.HAS_ARCS) == 0 ? 0 : 3, from.count());
        return new LegPath(from, to, arcs, spins, planes(in, spins == 0 ? 0 : 3, from.count()));
    }

    private static Flight.Stage<SampledProgress> sampledStage(ByteBuffer in, Transforms from) {
        double duration = in.getDouble();
        double hold = in.getDouble();
        double span = in.getDouble();
        int samples = in.getInt();
        int movers = in.getInt();
        int spins = in.getInt();
        int flags = in.getInt();
        LegPath path = path(in, from, spins, flags);
        SampleLayout layout =
                new SampleLayout(path, span, (flags & LevelFormat.REFINED) != 0, (flags & LevelFormat.JUMPS) != 0);
        NumberReader.require(duration > 0
                && hold >= 0
                && span > 0
                && span < 1e7
                && samples == layout.samples()
                && movers == path.movers().length
                && layout.bytes() <= in.remaining());
        for (int mover : path.movers()) {
            NumberReader.require(in.getInt() == mover);
        }
        List<SampledProgress.Row> rows = new ArrayList<>();
        for (int sample = 0; sample < samples; sample++) {
            SampledProgress.Row row = new SampledProgress.Row(layout);
            in.asCharBuffer().get(row.coarse());
            in.position(in.position() + Character.BYTES * movers).get(row.fine());
            rows.add(row);
        }
        return new Flight.Stage<>(path, duration, hold, new SampledProgress(layout, rows));
    }

    private static float[][] planes(ByteBuffer in, int planes, int count) {
        NumberReader.require(count >= 0 && (long) Float.BYTES * planes * count <= in.remaining());
        float[][] values = new float[planes][count];
        for (float[] plane : values) {
            in.asFloatBuffer().get(plane);
            in.position(in.position() + Float.BYTES * count);
        }
        return values;
    }
}
