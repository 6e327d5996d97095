package org.diorama.runtime.collision;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.base.CheckedFormat;
import org.diorama.base.InputException;
import org.diorama.base.NumberReader;
import org.diorama.base.Vec3;
import org.joml.Matrix4d;

/** Reads the file of a level's colliders. See docs/levels.md. */
public final class ColliderFile {
    /** The first four bytes, "DCOL". */
    public static final int MAGIC = 0x4c4f4344;

    public static final int VERSION = 1;

    /** The kinds of shape. */
    public static final int BOX = 0;

    public static final int CAPSULE = 1;
    public static final int HULL = 2;
    public static final int TRIANGLES = 3;

    private static final CheckedFormat FORMAT =
            new CheckedFormat("file of colliders", MAGIC, VERSION, Integer.MAX_VALUE - 8, 8);

    private ColliderFile() {}

    /** Returns the compounds, each of which is the shapes of one mesh. */
    public static List<List<PlacedShape>> read(Path file) throws InputException {
        return FORMAT.read(file, in -> {
            List<Collider> shapes = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                shapes.add(shape(in));
            }
            List<List<PlacedShape>> compounds = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                compounds.add(compound(in, shapes));
            }
            return compounds;
        });
    }

    private static Collider shape(ByteBuffer in) {
        return switch (in.getInt()) {
            case BOX -> new Collider.Box(new Vec3(length(in), length(in), length(in)));
            case CAPSULE -> new Collider.Capsule(length(in), length(in));
            // Only falls need the core of a hull.
            case HULL -> new Collider.Hull(triangles(in), 0);
            case TRIANGLES -> triangles(in);
            default -> throw new BufferUnderflowException();
        };
    }

    private static Collider.Triangles triangles(ByteBuffer in) {
        int points = in.getInt();
        int triangles = in.getInt();
        NumberReader.require(points >= 0 && triangles >= 0 && 12L * points + 12L * triangles <= in.remaining());
        float[] numbers = new float[3 * points];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.getFloat();
            NumberReader.require(Float.isFinite(numbers[i]));
        }
        int[] indices = new int[3 * triangles];
        Arrays.setAll(indices, i -> in.getInt());
        NumberReader.require(Arrays.stream(indices).allMatch(index -> index >= 0 && index < points));
        return new Collider.Triangles(numbers, indices);
    }

    private static List<PlacedShape> compound(ByteBuffer in, List<Collider> shapes) {
        List<PlacedShape> compound = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            int shape = in.getInt();
            double[] numbers = new double[16];
            Arrays.setAll(numbers, i -> i % 4 < 3 ? in.getDouble() : i / 15);
            NumberReader.require(shape >= 0
                    && shape < shapes.size()
                    && Arrays.stream(numbers).allMatch(Double::isFinite));
            compound.add(new PlacedShape(shapes.get(shape), new Matrix4d().set(numbers)));
        }
        return List.copyOf(compound);
    }

    private static double length(ByteBuffer in) {
        double length = in.getDouble();
        NumberReader.require(length >= 0 && length < Float.MAX_VALUE);
        return length;
    }
}
