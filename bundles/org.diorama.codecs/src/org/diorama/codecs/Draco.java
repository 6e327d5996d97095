package org.diorama.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes meshes with Google's Draco. It holds one mesh at a time, and serves one thread. */
public final class Draco {
    // The program's names are minified. The JavaScript beside it in its package maps them, anew in each version.
    private static final WasmProgram PROGRAM = new WasmProgram("draco", "b");
    private static final String CONSTRUCTORS = "e";
    private static final String FREE = "g";
    private static final String MALLOC = "i";
    private static final String ATTRIBUTE_COMPONENTS = "x";
    private static final String NEW_MESH = "R";
    private static final String MESH_FACES = "S";
    private static final String MESH_POINTS = "U";
    private static final String DELETE_MESH = "V";
    private static final String STATUS_OK = "Z";
    private static final String NEW_DECODER = "La";
    private static final String DECODE_MESH = "Na";
    private static final String ATTRIBUTE_BY_ID = "Sa";
    private static final String COPY_TRIANGLES = "Ya";
    private static final String COPY_ATTRIBUTE = "gb";

    /** The types in which values can be had, with Draco's codes for them. */
    public enum Type {
        BYTE(1, 1),
        UNSIGNED_BYTE(2, 1),
        SHORT(3, 2),
        UNSIGNED_SHORT(4, 2),
        UNSIGNED_INT(6, 4),
        FLOAT(9, 4);

        private final int code;
        private final int bytes;

        Type(int code, int bytes) {
            this.code = code;
            this.bytes = bytes;
        }
    }

    private final WasmProgram.Run run = PROGRAM.new Run(CONSTRUCTORS);
    private final int decoder;
    private int mesh;

    public Draco() throws IOException {
        decoder = run.call(NEW_DECODER);
    }

    /** Decodes a mesh, which takes the place of the last. */
    public void decode(byte[] compressed) throws IOException {
        if (mesh != 0) {
            run.call(DELETE_MESH, mesh);
        }
        mesh = run.call(NEW_MESH);
        int source = run.put(MALLOC, compressed);
        require(run.call(STATUS_OK, run.call(DECODE_MESH, decoder, source, compressed.length, mesh)) != 0);
        run.call(FREE, source);
    }

    public int vertices() throws IOException {
        return run.call(MESH_POINTS, mesh);
    }

    public int triangles() throws IOException {
        return run.call(MESH_FACES, mesh);
    }

    /** Returns three vertex indices for each triangle, as 32-bit numbers. */
    public ByteBuffer corners() throws IOException {
        long bytes = 3L * Integer.BYTES * triangles();
        int target = run.allocate(MALLOC, bytes);
        require(run.call(COPY_TRIANGLES, decoder, mesh, bytes, target) != 0);
        return take(target, bytes);
    }

    /** Returns the values of the attribute with this id, tightly packed. It must have so many for each vertex. */
    public ByteBuffer attribute(int id, int components, Type type) throws IOException {
        int attribute = run.call(ATTRIBUTE_BY_ID, decoder, mesh, id);
        require(attribute != 0 && run.call(ATTRIBUTE_COMPONENTS, attribute) == components);
        long bytes = (long) type.bytes * components * vertices();
        int target = run.allocate(MALLOC, bytes);
        require(run.call(COPY_ATTRIBUTE, decoder, mesh, attribute, type.code, bytes, target) != 0);
        return take(target, bytes);
    }

    private ByteBuffer take(int address, long bytes) throws IOException {
        ByteBuffer result = run.get(address, bytes);
        run.call(FREE, address);
        return result;
    }

    private static void require(boolean isSound) throws IOException {
        if (!isSound) {
            throw WasmProgram.damaged(null);
        }
    }
}
