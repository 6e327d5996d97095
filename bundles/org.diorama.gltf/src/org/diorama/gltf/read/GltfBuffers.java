package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.BufferView;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.codecs.Meshopt;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** The buffer views of a glTF file. Each is read when it is first asked for, and is then decompressed. */
final class GltfBuffers {
    private final Path file;
    private final GltfParser.Parsed parsed;
    private final MeshImport files;
    private final Map<Integer, FileBytes> buffers = new HashMap<>();
    private final Map<Integer, ByteBuffer> views = new HashMap<>();
    private @Nullable Meshopt meshopt;

    GltfBuffers(GltfParser.Parsed parsed, MeshImport files) {
        file = files.file();
        this.parsed = parsed;
        this.files = files;
    }

    ByteBuffer view(@Nullable Integer index) throws InputException {
        if (!views.containsKey(index)) {
            BufferView view = element(index);
            files.budget().spend(view.getByteLength());
            Map<?, ?> compression = GltfExtensions.MESHOPT.stream()
                    .<Map<?, ?>>map(name -> GltfExtensions.of(view, name))
                    .filter(members -> !members.isEmpty())
                    .findFirst()
                    .orElse(Map.of());
            views.put(
                    index, compression.isEmpty() ? GltfParser.littleEndian(stored(index)) : decompressed(compression));
        }
        return views.get(index);
    }

    /** Returns where the bytes of a view that is not compressed lie, without reading them. */
    FileBytes stored(@Nullable Integer index) throws InputException {
        BufferView view = element(index);
        return span(view.getBuffer(), view.getByteOffset(), view.getByteLength());
    }

    /** Returns the bytes that a data address holds, or nothing for the address of another file. */
    Optional<FileBytes> embedded(String uri) {
        return uri.startsWith("data:")
                ? Optional.of(FileBytes.of(file, Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1))))
                : Optional.empty();
    }

    /** Undoes percent escapes. Some exporters write none, and their bare percent signs stay. */
    static String fileName(String uri) {
        String escaped = uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    }

    private BufferView element(@Nullable Integer index) throws InputException {
        return GltfData.element(file, parsed.gltf().getBufferViews(), index, "buffer view");
    }

    private ByteBuffer decompressed(Map<?, ?> json) throws InputException {
        FileBytes source =
                span((Integer) json.get("buffer"), (Integer) json.get("byteOffset"), (Integer) json.get("byteLength"));
        int count = (Integer) json.get("count");
        int stride = (Integer) json.get("byteStride");
        files.budget().spend(Math.abs((double) count * stride));
        try {
            Meshopt decoder = meshopt;
            decoder = decoder == null ? new Meshopt() : decoder;
            meshopt = decoder;
            return decoder.decode(
                    source.read(),
                    count,
                    stride,
                    Meshopt.Mode.valueOf((String) json.get("mode")),
                    Meshopt.Filter.valueOf(Objects.toString(json.get("filter"), "NONE")));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private FileBytes span(Integer index, @Nullable Integer offset, int length) throws InputException {
        if (!buffers.containsKey(index)) {
            buffers.put(index, buffer(index));
        }
        long start = offset == null ? 0 : offset;
        if (start + length > buffers.get(index).length()) {
            throw new InputException(file, "buffer " + index + " ends early");
        }
        return buffers.get(index).slice(start, length);
    }

    private FileBytes buffer(Integer index) throws InputException {
        String uri = GltfData.element(file, parsed.gltf().getBuffers(), index, "buffer")
                .getUri();
        FileBytes binary = parsed.binary();
        if (uri == null && (index != 0 || binary == null)) {
            throw new InputException(file, "buffer " + index + " has no data");
        } else if (uri == null) {
            return Objects.requireNonNull(binary);
        }
        Optional<FileBytes> embedded = embedded(uri);
        if (embedded.isPresent()) {
            return embedded.get();
        }
        Path path = files.resolve(file, fileName(uri));
        try {
            return FileBytes.of(path);
        } catch (InputException e) {
            throw new InputException(file, "its buffer " + fileName(uri) + " cannot be read: " + e.reason(), e);
        }
    }
}
