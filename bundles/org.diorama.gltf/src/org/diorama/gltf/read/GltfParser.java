package org.diorama.gltf.read;

import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.gltf.input.MeshImport;

/** Parses the JSON of a .gltf or .glb file, without following any reference. */
final class GltfParser {
    private static final int GLB_MAGIC = 0x46546c67;
    private static final int GLB_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    /** The memory that one JSON value may take once it is parsed, such as a node with its transform. */
    private static final int BYTES_PER_VALUE = 150;

    private static final Pattern PLACE = Pattern.compile("line: (\\d+), column: (\\d+)\\]( \\(through[^\\n]*)?$");

    private GltfParser() {}

    static GltfAssetV2 parse(Path file, MeshImport files) throws InputException {
        byte[] bytes = FileBytes.read(file);
        if (bytes.length < GLB_HEADER) {
            throw new InputException(file, bytes.length == 0 ? "the file is empty" : "the file ends early");
        }
        int length = bytes.length;
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (header.getInt(0) == GLB_MAGIC) {
            requireVersionTwo(file, Integer.toString(header.getInt(4)));
            length = header.getInt(8);
            if (length < GLB_HEADER || length > bytes.length) {
                throw new InputException(file, "the file ends early");
            }
            checkChunks(file, header.limit(length));
        }
        // The library copies the file, and JSON is decoded as well.
        Limits.requireMemory(file, (header.getInt(0) == GLB_MAGIC ? 3L : 6L) * length);
        RawGltfData raw;
        GlTF gltf;
        try {
            raw = RawGltfDataReader.read(new ByteArrayInputStream(bytes, 0, length));
            byte[] json = new byte[raw.getJsonData().remaining()];
            raw.getJsonData().get(json);
            long values = IntStream.range(0, json.length)
                    .filter(i -> json[i] == ',' || json[i] == '{' || json[i] == '[')
                    .count();
            Limits.requireMemory(file, BYTES_PER_VALUE * values + 6L * json.length);
            gltf = readJson(file, json, files);
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            throw damaged(file, e);
        }
        if (gltf.getAsset() == null) {
            throw new InputException(file, "it is not glTF: it states no version");
        }
        requireVersionTwo(file, gltf.getAsset().getVersion());
        String least = gltf.getAsset().getMinVersion();
        if (least != null && !least.equals("2.0")) {
            throw new InputException(file, "it needs glTF " + least + ", and only version 2.0 is read");
        }
        return new GltfAssetV2(gltf, raw.getBinaryData());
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

    /** Checks the lengths of a GLB's chunks, which the library trusts. */
    private static void checkChunks(Path file, ByteBuffer glb) throws InputException {
        for (long at = GLB_HEADER; at < glb.limit(); ) {
            at += CHUNK_HEADER + (at + CHUNK_HEADER > glb.limit() ? 0 : Integer.toUnsignedLong(glb.getInt((int) at)));
            if (at > glb.limit()) {
                throw new InputException(file, "a chunk is longer than the file, which is damaged or ends early");
            }
        }
    }

    private static void requireVersionTwo(Path file, String version) throws InputException {
        if (!version.matches("2(\\..*)?")) {
            throw new InputException(
                    file, "it is glTF " + version + ", and version " + version + " is not read. Export it as glTF 2");
        }
    }
}
