package org.diorama.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Takes triangles out of one mesh with meshoptimizer, and leaves its vertices as they are. It serves one thread. */
public final class MeshSimplifier {
    private static final WasmProgram PROGRAM = new WasmProgram("simplifier", "");
    private static final String SBRK = "sbrk";
    private static final int STRIDE = 3 * Float.BYTES;
    private static final float NORMAL_WEIGHT = 0.1f;

    /** The library's options and its flag for a vertex. */
    private static final int LOCK_BORDER = 1;

    private static final int ERROR_ABSOLUTE = 4;
    private static final int PRUNE = 8;
    private static final int PERMISSIVE = 32;
    private static final byte PROTECT = 2;

    /**
     * The triangles that are left.
     *
     * @param error by how much they differ from those that were given, in the units of the positions
     */
    public record Result(int[] indices, double error) {}

    private final WasmProgram.Run run = PROGRAM.new Run("__wasm_call_ctors");
    private final int vertices;
    private final int positions;
    private final int normals;
    private final int weights;
    private final int flags;
    private final int options;

    /**
     * Takes a mesh's vertices.
     *
     * @param onSeam for each vertex, whether a texture is cut there
     * @param keepsBorder whether open edges must stay, because another mesh joins them
     */
    public MeshSimplifier(float[] positions, float[] normals, boolean[] onSeam, boolean keepsBorder)
            throws IOException {
        vertices = onSeam.length;
        this.positions = put(positions);
        this.normals = put(normals);
        weights = put(new float[] {NORMAL_WEIGHT, NORMAL_WEIGHT, NORMAL_WEIGHT});
        byte[] protection = new byte[vertices];
        for (int i = 0; i < vertices; i++) {
            protection[i] = onSeam[i] ? PROTECT : 0;
        }
        flags = run.put(SBRK, protection);
        options = ERROR_ABSOLUTE | PRUNE | PERMISSIVE | (keepsBorder ? LOCK_BORDER : 0);
    }

    /** Returns as few triangles as stay within an error. */
    public Result simplify(int[] indices, double error) throws IOException {
        ByteBuffer given = buffer(indices.length);
        given.asIntBuffer().put(indices);
        int reached = run.allocate(SBRK, Float.BYTES);
        int corners = run.put(SBRK, given.array());
        int[] left = new int
                [run.call(
                        "meshopt_simplifyWithAttributes",
                        corners,
                        corners,
                        indices.length,
                        positions,
                        vertices,
                        STRIDE,
                        normals,
                        STRIDE,
                        weights,
                        3,
                        flags,
                        0,
                        Float.floatToIntBits((float) error),
                        options,
                        reached)];
        run.get(corners, (long) Integer.BYTES * left.length).asIntBuffer().get(left);
        Result result = new Result(left, run.get(reached, Float.BYTES).getFloat());
        run.call(SBRK, reached - run.call(SBRK, 0));
        return result;
    }

    private int put(float[] values) throws IOException {
        ByteBuffer bytes = buffer(values.length);
        bytes.asFloatBuffer().put(values);
        return run.put(SBRK, bytes.array());
    }

    private static ByteBuffer buffer(int numbers) {
        return ByteBuffer.allocate(Float.BYTES * numbers).order(ByteOrder.LITTLE_ENDIAN);
    }
}
