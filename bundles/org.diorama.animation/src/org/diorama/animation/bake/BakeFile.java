package org.diorama.animation.bake;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledProgress;

/**
 * The *.bake cache: a header, the sampled progress of each leg, and a checksum. The instances' paths are left out,
 * because the file's key is a hash of them and whoever asks for the file has them already.
 */
public final class BakeFile {
    static final int VERSION = 2;

    private static final int MAGIC = 0x4442414b;

    private BakeFile() {}

    /** Writes what a {@link Baker} made. */
    public static void write(Path file, String key, Flight<SampledProgress> baked, Progress progress)
            throws InputException {
        SafeFiles.write(file, stream -> {
            CRC32 checksum = new CRC32();
            DataOutputStream out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
            out.writeInt(MAGIC);
            out.writeInt(VERSION);
            out.writeUTF(key);
            int stages = baked.stages().size();
            for (int stage = 0; stage < stages; stage++) {
                List<SampledProgress.Row> rows =
                        baked.stages().get(stage).progress().rows();
                ByteBuffer bytes = buffer(rows.get(0).coarse().length);
                for (int row = 0; row < rows.size(); row++) {
                    progress.step((stage + (double) row / rows.size()) / stages);
                    bytes.asCharBuffer().put(rows.get(row).coarse());
                    out.write(bytes.array());
                    out.write(rows.get(row).fine());
                }
            }
            out.writeLong(checksum.getValue());
        });
    }

    /** Reads what the baker would make. Throws if the file is damaged, or was made by another version or input. */
    public static Flight<SampledProgress> read(Path file, String key, Baker baker) throws InputException {
        CRC32 checksum = new CRC32();
        try (var in = new DataInputStream(
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), checksum))) {
            Limits.requireMemory(file, baker.sampleBytes());
            if (in.readInt() != MAGIC
                    || in.readInt() != VERSION
                    || !in.readUTF().equals(key)) {
                throw new InputException(file, "it is not this animator's bake");
            }
            List<SampledProgress.Row> rows = new ArrayList<>();
            for (LegSampler leg : baker.legs()) {
                SampleLayout layout = leg.layout();
                ByteBuffer bytes = buffer(layout.movers().length);
                for (int sample = 0; sample < layout.samples(); sample++) {
                    SampledProgress.Row row = new SampledProgress.Row(layout);
                    in.readFully(bytes.array());
                    bytes.asCharBuffer().get(row.coarse());
                    in.readFully(row.fine());
                    rows.add(row);
                }
            }
            if (checksum.getValue() != in.readLong()) {
                throw new InputException(file, "the file is damaged");
            }
            return baker.assemble(rows);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static ByteBuffer buffer(int movers) {
        return ByteBuffer.allocate(movers * Character.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }
}
