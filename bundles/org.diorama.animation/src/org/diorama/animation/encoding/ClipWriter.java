package org.diorama.animation.encoding;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.diorama.animation.flight.LegPaths;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.level.LevelFormat;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.SampledProgress;

/** Writes the *.clip files of a level, which {@link ClipReader} reads. See docs/levels.md. */
public final class ClipWriter {
    private ClipWriter() {}

    /** Returns the clip of a baked flight. */
    public static SafeFiles.Content of(Flight<SampledProgress> baked) {
        return clip(LevelFormat.LEGS, baked.count(), baked.stages().size(), out -> {
            write(baked.start().planes(), out);
            for (Flight.Stage<SampledProgress> stage : baked.stages()) {
                write(stage, out);
            }
        });
    }

    /** Returns the clip of sampled transforms. */
    public static SafeFiles.Content of(SampledMotion motion) {
        return clip(LevelFormat.SAMPLES, motion.count(), motion.times().length, out -> {
            for (int i = 0; i < motion.times().length; i++) {
                out.write(buffer(Double.BYTES).putDouble(motion.times()[i]).array());
                write(motion.poses().get(i).planes(), out);
            }
        });
    }

    /** Puts the header and the checksum around a body of so many legs or samples. */
    private static SafeFiles.Content clip(int encoding, int instances, int length, SafeFiles.Content body) {
        return stream -> {
            CRC32 checksum = new CRC32();
            OutputStream out = new CheckedOutputStream(stream, checksum);
            write(out, LevelFormat.CLIP_MAGIC, LevelFormat.VERSION, encoding, instances, length);
            body.writeTo(out);
            write(out, (int) checksum.getValue());
        };
    }

    private static void write(Flight.Stage<SampledProgress> stage, OutputStream out) throws IOException {
        SampleLayout layout = stage.progress().layout();
        LegPath path = stage.path();
        int flags = (path.arcs().length > 0 ? LevelFormat.HAS_ARCS : 0)
                | (layout.refined() ? LevelFormat.REFINED : 0)
                | (layout.jumps() ? LevelFormat.JUMPS : 0);
        out.write(buffer(3 * Double.BYTES)
                .putDouble(stage.duration())
                .putDouble(stage.hold())
                .putDouble(layout.span())
                .array());
        write(out, layout.samples(), path.movers().length, path.spins(), flags);
        write(LegPaths.unspunTargets(path, 1).planes(), out);
        write(path.arcs(), out);
        write(path.axes(), out);
        write(out, path.movers());
        ByteBuffer coarse = buffer(Character.BYTES * path.movers().length);
        for (SampledProgress.Row row : stage.progress().rows()) {
            coarse.asCharBuffer().put(row.coarse());
            out.write(coarse.array());
            out.write(row.fine());
        }
    }

    private static void write(OutputStream out, int... numbers) throws IOException {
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
