package org.diorama.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes the buffer views of glTF's meshopt compression with meshoptimizer. It serves one thread. */
public final class Meshopt {
    private static final WasmProgram PROGRAM = new WasmProgram("meshopt", "");
    private static final String SBRK = "sbrk";

    /** What a view holds. The names are glTF's. */
    public enum Mode {
        ATTRIBUTES("meshopt_decodeVertexBuffer"),
        TRIANGLES("meshopt_decodeIndexBuffer"),
        INDICES("meshopt_decodeIndexSequence");

        private final String function;

        Mode(String function) {
            this.function = function;
        }

        /** The library trusts its caller in this. */
        private boolean allows(int count, int stride) {
            return this == ATTRIBUTES
                    ? stride > 0 && stride <= 256 && stride % 4 == 0
                    : (stride == 2 || stride == 4) && (this == INDICES || count % 3 == 0);
        }
    }

    /** How the values were changed to compress better. The names are glTF's. */
    public enum Filter {
        NONE(""),
        OCTAHEDRAL("meshopt_decodeFilterOct"),
        QUATERNION("meshopt_decodeFilterQuat"),
        EXPONENTIAL("meshopt_decodeFilterExp"),
        COLOR("meshopt_decodeFilterColor");

        private final String function;

        Filter(String function) {
            this.function = function;
        }
    }

    private final WasmProgram.Run run = PROGRAM.new Run("__wasm_call_ctors");

    /** Returns so many elements of {@code stride} bytes each. */
    public ByteBuffer decode(byte[] compressed, int count, int stride, Mode mode, Filter filter) throws IOException {
        if (count < 0 || !mode.allows(count, stride)) {
            throw WasmProgram.damaged(null);
        }
        // Filters work on four elements at a time.
        long rounded = count + 3L & ~3;
        int target = run.allocate(SBRK, rounded * stride);
        if (run.call(mode.function, target, count, stride, run.put(SBRK, compressed), compressed.length) != 0) {
            throw WasmProgram.damaged(null);
        }
        if (filter != Filter.NONE) {
            run.call(filter.function, target, rounded, stride);
        }
        ByteBuffer decoded = run.get(target, (long) count * stride);
        run.call(SBRK, target - run.call(SBRK, 0));
        return decoded;
    }
}
