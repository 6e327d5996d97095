package org.diorama.gltf.read;

import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** Parses the JSON of a .gltf or .glb file, without following any reference. */
final class GltfParser {
    private static final int GLB_MAGIC = 0x46546c67;
    private static final int GLB_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int JSON_CHUNK = 0x4e4f534a;
    private static final int BINARY_CHUNK = 0x004e4942;
    private static final int MOST_CHUNKS = 16;

    /** The memory that one JSON value may take once it is parsed, such as a node with its transform. */
    private static final int BYTES_PER_VALUE = 150;

    private static final Pattern PLACE = Pattern.compile("line: (\\d+), column: (\\d+)\\]( \\(through[^\\n]*)?$");

    /** @param binary the chunk of a GLB that holds its first buffer */
    record Parsed(GlTF gltf, @Nullable FileBytes binary) {}

    private GltfParser() {}

    /** Reads the JSON alone, since the rest of a GLB may be mostly images that are never drawn. */
    static Parsed parse(FileBytes bytes, MeshImport files) throws InputException {
        Path file = files.file();
        if (bytes.length() < GLB_HEADER) {
            throw new InputException(file, bytes.length() == 0 ? "the file is empty" : "the file ends early");
        }
        ByteBuffer header = littleEndian(bytes.slice(0, GLB_HEADER));
        Map<Integer, FileBytes> chunks = Map.of(JSON_CHUNK, bytes);
        if (header.getInt(0) == GLB_MAGIC) {
            requireVersionTwo(file, Integer.toString(header.getInt(4)));
            chunks = chunks(bytes.slice(0, Integer.toUnsignedLong(header.getInt(8))));
        }
        if (!chunks.containsKey(JSON_CHUNK)) {
            throw new InputException(file, "it is not valid glTF 2: it holds no JSON");
        }
        Limits.requireMemory(file, 6 * chunks.get(JSON_CHUNK).length());
        byte[] json = chunks.get(JSON_CHUNK).read();
        long values = IntStream.range(0, json.length)
                .filter(i -> json[i] == ',' || json[i] == '{' || json[i] == '[')
                .count();
        Limits.requireMemory(file, BYTES_PER_VALUE * values + 6L * json.length);
        GlTF gltf = readJson(file, json, files);
        if (gltf.getAsset() == null) {
            throw new InputException(file, "it is not glTF: it states no version");
        }
        requireVersionTwo(file, gltf.getAsset().getVersion());
        String least = gltf.getAsset().getMinVersion();
        if (least != null && !least.equals("2.0")) {
            throw new InputException(file, "it needs glTF " + least + ", and only version 2.0 is read");
        }
        return new Parsed(gltf, chunks.get(BINARY_CHUNK));
    }

    /**
     * Parses the JSON. Exporters break small rules, such as a range, so such a value is skipped and named. A value that
     * cannot be parsed is an error: the library would go on, but it has lost its place and misreads what follows.
     */
    private static GlTF readJson(Path file, byte[] json, MeshImport files) throws InputException {
        List<Throwable> unparsed = new ArrayList<>();
        GltfReaderV2 reader = new GltfReaderV2();
        reader.setJsonErrorConsumer(error -> {
            Throwable fault = error.getThrowable();
            if (unparsed.isEmpty() && fault != null && !(fault.getCause() instanceof RuntimeException)) {
                unparsed.add(fault);
            } else if (fault != null) {
                files.warn(
                        "the value of " + String.join(".", error.getJsonPath()) + " is not allowed, and is left out");
            }
        });
        try {
            GlTF gltf = reader.read(new ByteArrayInputStream(json));
            if (unparsed.isEmpty()) {
                return gltf;
            }
        } catch (IOException e) {
            unparsed.add(e);
        }
        requireVersionTwo(file, statedVersion(json));
        throw damaged(file, unparsed.get(0));
    }

    /**
     * Returns the version that a file states. Version 1 has objects where 2 has arrays, so the library takes it for
     * damaged.
     */
    private static String statedVersion(byte[] json) {
        try {
            return new ObjectMapper()
                    .readTree(json)
                    .at("/asset/version")
                    .asText("2")
                    .replaceFirst("^$", "2");
        } catch (IOException damaged) {
            return "2";
        }
    }

    /** Returns the error for damaged JSON. The parser's own words are about Java classes, so only its place is kept. */
    private static InputException damaged(Path file, Throwable fault) {
        Matcher line = PLACE.matcher(String.valueOf(fault.getMessage()));
        String place = line.find() ? " at line " + line.group(1) + ", column " + line.group(2) : "";
        return new InputException(file, "it is not valid glTF 2: its JSON is damaged" + place, fault);
    }

    /** Returns the first chunk of each type. Only the first few are looked at, since the two that count come first. */
    private static Map<Integer, FileBytes> chunks(FileBytes glb) throws InputException {
        Map<Integer, FileBytes> chunks = new HashMap<>();
        long at = GLB_HEADER;
        for (int count = 0; count < MOST_CHUNKS && at < glb.length(); count++) {
            ByteBuffer header = littleEndian(glb.slice(at, CHUNK_HEADER));
            long length = Integer.toUnsignedLong(header.getInt(0));
            if (at + CHUNK_HEADER + length > glb.length()) {
                throw new InputException(glb.file(), "a chunk is longer than the file, which is damaged or ends early");
            }
            chunks.putIfAbsent(header.getInt(4), glb.slice(at + CHUNK_HEADER, length));
            at += CHUNK_HEADER + length;
        }
        return chunks;
    }

    static ByteBuffer littleEndian(FileBytes bytes) throws InputException {
        return ByteBuffer.wrap(bytes.read()).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void requireVersionTwo(Path file, String version) throws InputException {
        if (!version.matches("2(\\..*)?")) {
            throw new InputException(
                    file, "it is glTF " + version + ", and version " + version + " is not read. Export it as glTF 2");
        }
    }
}
