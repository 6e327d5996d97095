package org.diorama.runtime.collision;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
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

    /** About how many times its size a file takes in memory, with its trees. */
    private static final int GROWTH = 8;

    private ColliderFile() {}

    /** Returns the compounds, each of which is the shapes of one mesh. */
    public static List<List<PlacedShape>> read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), Integer.MAX_VALUE - 8, "bytes");
            Limits.requireMemory(file, GROWTH * Files.size(file));
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            if (in.getInt() != MAGIC) {
                throw new InputException(file, "it is not a Diorama file of colliders");
            }
            int version = in.getInt();
            if (version > VERSION) {
                throw InputException.newerFormat(file, version, VERSION);
            }
            CRC32 checksum = new CRC32();
            checksum.update(in.array(), 0, in.limit() - Integer.BYTES);
            require((int) checksum.getValue() == in.getInt(in.limit() - Integer.BYTES));
            List<Collider> shapes = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                shapes.add(shape(in));
            }
            List<List<PlacedShape>> compounds = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                compounds.add(compound(in, shapes));
            }
            return compounds;
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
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
        require(points >= 0 && triangles >= 0 && 12L * points + 12L * triangles <= in.remaining());
        float[] numbers = new float[3 * points];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.getFloat();
            require(Float.isFinite(numbers[i]));
        }
        int[] indices = new int[3 * triangles];
        Arrays.setAll(indices, i -> in.getInt());
        require(Arrays.stream(indices).allMatch(index -> index >= 0 && index < points));
        return new Collider.Triangles(numbers, indices);
    }

    private static List<PlacedShape> compound(ByteBuffer in, List<Collider> shapes) {
        List<PlacedShape> compound = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            int shape = in.getInt();
            double[] numbers = new double[16];
            Arrays.setAll(numbers, i -> i % 4 < 3 ? in.getDouble() : i / 15);
            require(shape >= 0
                    && shape < shapes.size()
                    && Arrays.stream(numbers).allMatch(Double::isFinite));
            compound.add(new PlacedShape(shapes.get(shape), new Matrix4d().set(numbers)));
        }
        return List.copyOf(compound);
    }

    private static double length(ByteBuffer in) {
        double length = in.getDouble();
        require(length >= 0 && length < Float.MAX_VALUE);
        return length;
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new BufferUnderflowException();
        }
    }
}
