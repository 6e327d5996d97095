package org.diorama.assets.light;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;

/** The cache file of a distance field: a version, then the field, compressed with its checksum. */
public final class FieldFile {
    private static final int VERSION = 1;

    private FieldFile() {}

    public static void write(Path file, DistanceField field) throws InputException {
        SafeFiles.write(file, stream -> {
            try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(stream)))) {
                Bounds box = field.bounds();
                for (int number : new int[] {VERSION, field.width(), field.height(), field.depth()}) {
                    out.writeInt(number);
                }
                for (double number : new double[] {
                    box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), field.skin(), field.slack()
                }) {
                    out.writeDouble(number);
                }
                for (float distance : field.distances()) {
                    out.writeFloat(distance);
                }
            }
        });
    }

    public static DistanceField read(Path file) throws InputException {
        try (InputStream raw = Files.newInputStream(file);
                var in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(raw)))) {
            if (in.readInt() != VERSION) {
                throw new InputException(file, "another version of Diorama wrote it");
            }
            int[] nodes = {in.readInt(), in.readInt(), in.readInt()};
            for (int count : nodes) {
                Limits.requireAtMost(file, count - 2L, DistanceField.MOST_NODES_A_SIDE - 2, "inner nodes a side");
            }
            Bounds box = new Bounds(
                    in.readDouble(),
                    in.readDouble(),
                    in.readDouble(),
                    in.readDouble(),
                    in.readDouble(),
                    in.readDouble());
            double skin = in.readDouble();
            double slack = in.readDouble();
            float[] distances = new float[nodes[0] * nodes[1] * nodes[2]];
            for (int i = 0; i < distances.length; i++) {
                distances[i] = in.readFloat();
            }
            // Reaching the end checks the checksum.
            if (in.read() >= 0) {
                throw new InputException(file, "the file is damaged");
            }
            return new DistanceField(box, nodes[0], nodes[1], nodes[2], distances, skin, slack);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
