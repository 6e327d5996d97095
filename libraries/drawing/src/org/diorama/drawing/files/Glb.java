package org.diorama.drawing.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.runtime.level.Json;

/** The JSON and the numbers of a binary glTF file, as far as Diorama writes them into a level. */
final class Glb {
    private static final int MAGIC = 0x46546c67;
    private static final int JSON_START = 20;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int FLOAT = 5126;
    private static final Map<String, Integer> SIZES = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    final Json json;

    private final ByteBuffer binary;
    private final Map<String, List<Json>> lists = new HashMap<>();

    Glb(Path file) throws IOException {
        Limits.requireMemory(file, 3 * Files.size(file));
        ByteBuffer all = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        if (all.limit() < JSON_START || all.getInt(0) != MAGIC) {
            throw new InputException(file, "it is not a GLB file");
        } else if (all.getInt(8) != all.limit()) {
            throw new InputException(file, "it is not as long as it says");
        }
        int end = JSON_START + all.slice(JSON_START, all.getInt(12)).limit();
        json = Json.of(file, Arrays.copyOfRange(all.array(), JSON_START, end));
        binary = all.position(Math.min(end + 8, all.limit())).slice();
    }

    List<Json> all(String list) throws InputException {
        if (!lists.containsKey(list)) {
            lists.put(list, json.objects(list, list));
        }
        return lists.getOrDefault(list, List.of());
    }

    /** Returns the element of one of the file's lists that a member refers to. */
    Json element(String list, Json owner, String member) throws InputException {
        return all(list).get((int) owner.number(member));
    }

    float[] floats(Json owner, String member) throws InputException {
        Json accessor = element("accessors", owner, member);
        if (accessor.number("componentType") != FLOAT) {
            int[] whole = ints(owner, member);
            float[] floats = new float[whole.length];
            IntStream.range(0, whole.length).forEach(i -> floats[i] = whole[i]);
            return floats;
        }
        FloatBuffer numbers = numbers(accessor, Float.BYTES).asFloatBuffer();
        float[] floats = new float[numbers.limit()];
        numbers.get(floats);
        return floats;
    }

    int[] ints(Json owner, String member) throws InputException {
        Json accessor = element("accessors", owner, member);
        int size = accessor.number("componentType") == UNSIGNED_SHORT ? Short.BYTES : Integer.BYTES;
        ByteBuffer numbers = numbers(accessor, size);
        return IntStream.range(0, numbers.limit() / size)
                .map(i -> size == Short.BYTES ? numbers.getChar(size * i) : numbers.getInt(size * i))
                .toArray();
    }

    /** Returns the buffer view of an accessor or an image. */
    ByteBuffer view(Json owner) throws InputException {
        Json view = element("bufferViews", owner, "bufferView");
        return binary.slice((int) view.number("byteOffset", 0), (int) view.number("byteLength"));
    }

    private ByteBuffer numbers(Json accessor, int bytesEach) throws InputException {
        double length = bytesEach * accessor.number("count") * SIZES.getOrDefault(accessor.text("type"), 0);
        return view(accessor)
                .slice((int) accessor.number("byteOffset", 0), (int) length)
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
