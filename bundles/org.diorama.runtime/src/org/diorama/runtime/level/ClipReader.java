package org.diorama.runtime.level;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.runtime.motion.Transforms;

/** The *.clip files of a level: a baked flight, whole. It is a kept format: see docs/levels.md. */
public final class ClipReader {
    private static final int MAGIC = 0x504c4344;
    private static final int VERSION = 1;
    private static final int HAS_ARCS = 1;
    private static final int REFINED = 2;
    private static final int JUMPS = 4;

    private ClipReader() {}

    /** @param baked a flight whose paces are all sampled */
    public static void write(Path file, Flight<SampledProgress> baked) throws InputException {
        SafeFiles.write(file, stream -> {
            CRC32 checksum = new CRC32();
            OutputStream out = new CheckedOutputStream(stream, checksum);
            out.write(buffer(16)
                    .putInt(MAGIC)
                    .putInt(VERSION)
                    .putInt(baked.count())
                    .putInt(baked.stages().size())
                    .array());
            write(baked.start().planes(), out);
            for (Flight.Stage<SampledProgress> stage : baked.stages()) {
                write(stage, out);
            }
            out.write(buffer(4).putInt((int) checksum.getValue()).array());
        });
    }

    private static void write(Flight.Stage<SampledProgress> stage, OutputStream out) throws IOException {
        SampledProgress pace = stage.progress();
        SampleLayout sampling = pace.sampling();
        LegPath travel = stage.path();
        int flags = (travel.arcs().length > 0 ? HAS_ARCS : 0)
                | (sampling.refined() ? REFINED : 0)
                | (sampling.jumps() ? JUMPS : 0);
        out.write(buffer(40)
                .putDouble(stage.duration())
                .putDouble(stage.hold())
                .putDouble(sampling.span())
                .putInt(sampling.samples())
                .putInt(travel.movers().length)
                .putInt(travel.spins())
                .putInt(flags)
                .array());
        write(travel.unspunTargets().planes(), out);
        write(travel.arcs(), out);
        write(travel.axes(), out);
        ByteBuffer movers = buffer(Integer.BYTES * travel.movers().length);
        movers.asIntBuffer().put(travel.movers());
        out.write(movers.array());
        ByteBuffer coarse = buffer(Character.BYTES * travel.movers().length);
        for (SampledProgress.Row row : pace.rows()) {
            coarse.asCharBuffer().put(row.coarse());
            out.write(coarse.array());
            out.write(row.fine());
        }
    }

    private static void write(float[][] planes, OutputStream out) throws IOException {
        for (float[] plane : planes) {
            ByteBuffer bytes = buffer(Float.BYTES * plane.length);
            bytes.asFloatBuffer().put(plane);
            out.write(bytes.array());
        }
    }

    public static Flight<SampledProgress> read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Files.size(file), Integer.MAX_VALUE - 8, "bytes");
            Limits.requireMemory(file, 4 * Files.size(file));
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            if (in.getInt() != MAGIC) {
                throw new InputException(file, "it is not a Diorama clip");
            } else if (in.getInt() > VERSION) {
                throw InputException.newerFormat(file, in.getInt(Integer.BYTES), VERSION);
            }
            CRC32 checksum = new CRC32();
            checksum.update(in.array(), 0, in.limit() - Integer.BYTES);
            require((int) checksum.getValue() == in.getInt(in.limit() - Integer.BYTES));
            return flight(in);
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static Flight<SampledProgress> flight(ByteBuffer in) {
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
        float[][] arcs = planes(in, (flags & HAS_ARCS) == 0 ? 0 : 3, from.count());
        LegPath travel = new LegPath(from, to, arcs, spins, planes(in, spins == 0 ? 0 : 3, from.count()));
        SampleLayout sampling = new SampleLayout(travel, span, (flags & REFINED) != 0, (flags & JUMPS) != 0);
        require(duration > 0
                && hold >= 0
                && span > 0
                && span < 1e7
                && samples == sampling.samples()
                && movers == travel.movers().length
                && sampling.bytes() <= in.remaining());
        for (int mover : travel.movers()) {
            require(in.getInt() == mover);
        }
        List<SampledProgress.Row> rows = new ArrayList<>();
        for (int sample = 0; sample < samples; sample++) {
            SampledProgress.Row row = new SampledProgress.Row(sampling);
            in.asCharBuffer().get(row.coarse());
            in.position(in.position() + Character.BYTES * movers).get(row.fine());
            rows.add(row);
        }
        return new Flight.Stage<>(travel, duration, hold, new SampledProgress(sampling, rows));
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

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
