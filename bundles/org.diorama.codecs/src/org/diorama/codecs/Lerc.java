package org.diorama.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** Decodes blocks of a raster with Esri's LERC. It serves one thread. */
public final class Lerc {
    // The program's names are minified. The JavaScript beside it in its package maps them, anew in each version.
    private static final WasmProgram PROGRAM = new WasmProgram("lerc", "f");
    private static final String CONSTRUCTORS = "h";
    private static final String BLOB_INFO = "i";
    private static final String DECODE = "k";
    private static final String MALLOC = "m";
    private static final String FREE = "n";

    /** The bytes of a sample, by LERC's code for its type. */
    private static final int[] SAMPLE_BYTES = {1, 1, 2, 2, 4, 4, 4, 8};

    private static final int INFO_NUMBERS = 12;

    /**
     * A decoded block.
     *
     * @param samples little-endian, row by row, with the samples of a pixel side by side
     * @param valid for each pixel, 0 if it has no value
     */
    public record Block(int width, int height, ByteBuffer samples, byte[] valid) {}

    private final WasmProgram.Run run = PROGRAM.new Run(CONSTRUCTORS);

    /** Decodes a block of one band. It is damaged if its samples would take more than so many bytes. */
    public Block decode(byte[] blob, int mostBytes) throws IOException {
        int source = run.put(MALLOC, blob);
        int scratch = run.put(MALLOC, new byte[128]);
        int ranges = scratch + 64;
        int status = run.call(BLOB_INFO, source, blob.length, scratch, ranges, INFO_NUMBERS, 3);
        IntBuffer info = run.get(scratch, Integer.BYTES * INFO_NUMBERS).asIntBuffer();
        int type = info.get(1);
        int width = info.get(3);
        int height = info.get(4);
        int depth = info.get(9);
        if (status != 0 || info.get(5) != 1 || (double) SAMPLE_BYTES[type] * width * height * depth > mostBytes) {
            throw WasmProgram.damaged(null);
        }
        int bytes = SAMPLE_BYTES[type] * width * height * depth;
        int samples = run.put(MALLOC, new byte[bytes]);
        int mask = run.allocate(MALLOC, width * height);
        if (run.call(DECODE, source, blob.length, 1, mask, depth, width, height, 1, type, samples, scratch, ranges)
                != 0) {
            throw WasmProgram.damaged(null);
        }
        Block block = new Block(
                width,
                height,
                run.get(samples, bytes),
                run.get(mask, width * height).array());
        for (int address : new int[] {mask, samples, scratch, source}) {
            run.call(FREE, address);
        }
        return block;
    }
}
