package org.diorama.runtime.level;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.runtime.motion.Transforms;

/** Reads the *.clip files of a level, each of which holds a whole motion. See docs/levels.md. */
public final class ClipReader {
    /** About what a pose takes in memory beside its numbers. */
    private static final int BYTES_PER_POSE = 300;

    private ClipReader() {}

    public static Motion read(Path file) throws InputException {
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
            require((int) checksum.getValue() == in.getInt(in.limit() - Integer.BYTES));
            // Version 1 could hold only legs, and so does not state its encoding.
            int encoding = version == 1 ? LevelFormat.LEGS : in.getInt();
            require(encoding == LevelFormat.LEGS || encoding == LevelFormat.SAMPLES);
            return encoding == LevelFormat.LEGS ? legs(in) : samples(file, in);
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static Motion samples(Path file, ByteBuffer in) throws InputException {
        int count = in.getInt();
        int samples = in.getInt();
        require(samples > 0 && samples <= in.remaining() / Double.BYTES);
        Limits.requireMemory(file, (long) BYTES_PER_POSE * samples);
        double[] times = new double[samples];
        List<Transforms> poses = new ArrayList<>();
        for (int i = 0; i < samples; i++) {
            times[i] = in.getDouble();
            require(i == 0 ? times[i] == 0 : times[i] > times[i - 1] && Double.isFinite(times[i]));
            poses.add(new Transforms(planes(in, Transforms.PLANES, count)));
        }
        return new SampledMotion(times, poses);
    }

    private static Motion legs(ByteBuffer in) {
        int count = in.getInt();
        int legs = in.getInt();
        Transforms start = new Transforms(planes(in, Transforms.PLANES, count));
        List<Flight.Stage<SampledProgress>> stages = new ArrayList<>();
        for (int leg = 0; leg < legs; leg++) {
            stages.add(stage(in, leg == 0 ? start : stages.get(leg - 1).path().to()));
        }
        return Flight.of(start, stages);
    }

    private static Flight.Stage<SampledProgress> stage(ByteBuffer in, Transforms from) {
        double duration = in.getDouble();
        double hold = in.getDouble();
        double span = in.getDouble();
        int samples = in.getInt();
        int movers = in.getInt();
        int spins = in.getInt();
        int flags = in.getInt();
        Transforms to = new Transforms(planes(in, Transforms.PLANES, from.count()));
        float[][] arcs = planes(in, (flags & LevelFormat.HAS_ARCS) == 0 ? 0 : 3, from.count());
        LegPath path = new LegPath(from, to, arcs, spins, planes(in, spins == 0 ? 0 : 3, from.count()));
        SampleLayout layout =
                new SampleLayout(path, span, (flags & LevelFormat.REFINED) != 0, (flags & LevelFormat.JUMPS) != 0);
        require(duration > 0
                && hold >= 0
                && span > 0
                && span < 1e7
                && samples == layout.samples()
                && movers == path.movers().length
                && layout.bytes() <= in.remaining());
        for (int mover : path.movers()) {
            require(in.getInt() == mover);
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
        require(count >= 0 && (long) Float.BYTES * planes * count <= in.remaining());
        float[][] values = new float[planes][count];
        for (float[] plane : values) {
            in.asFloatBuffer().get(plane);
            in.position(in.position() + Float.BYTES * count);
        }
        return values;
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new BufferUnderflowException();
        }
    }
}
