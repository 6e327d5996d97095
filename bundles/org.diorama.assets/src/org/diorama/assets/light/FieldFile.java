package org.diorama.assets.light;

import java.nio.file.Path;
import org.diorama.assets.CacheFile;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** The cache file of a distance field. */
public final class FieldFile {
    private static final int VERSION = 1;

    private FieldFile() {}

    public static void write(Path file, DistanceField field) throws InputException {
        CacheFile.write(file, VERSION, out -> {
            Bounds box = field.bounds();
            for (int number : new int[] {field.width(), field.height(), field.depth()}) {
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
        });
    }

    public static DistanceField read(Path file) throws InputException {
        return CacheFile.read(file, VERSION, in -> {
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

            return new DistanceField(box, nodes[0], nodes[1], nodes[2], distances, skin, slack);
        });
    }
}
