package org.diorama.scene.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.FileNames;
import org.diorama.gltf.write.ImageStore;
import org.diorama.graph.export.SceneGlb;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.map.TemplateTextures;

/** Names and writes the meshes and terrains of a level. A mesh or an image that is used twice is written once. */
final class LevelFiles {
    private final Path folder;

    /** The file names that are in use, by their subfolder. */
    private final Map<String, Set<String>> taken = new HashMap<>();

    private final Map<MeshAsset, String> meshes = new HashMap<>();
    private final Map<List<Object>, ImageSource> images = new HashMap<>();
    private final ImageStore beside = new ImagesBeside();

    LevelFiles(Path folder) {
        this.folder = folder;
    }

    /** Returns the path of a mesh's GLB file, relative to the level. */
    String mesh(MeshAsset mesh, String name) throws IOException {
        return mesh(mesh, name, ImageStore.INSIDE);
    }

    /** Returns the path of a level of detail or of a mixed mesh. Its images lie beside it, since others share them. */
    String oneOfMany(MeshAsset mesh, String name) throws IOException {
        return mesh(mesh, name, beside);
    }

    private String mesh(MeshAsset mesh, String name, ImageStore store) throws IOException {
        if (!meshes.containsKey(mesh)) {
            String path = newFile("meshes", name, GlbExport.EXTENSION);
            SceneGlb.writeMesh(mesh, name, folder.resolve(path), store);
            meshes.put(mesh, path);
        }
        return meshes.get(mesh);
    }

    /** Writes a clip, and returns its path. */
    String clip(SafeFiles.Content clip, String name) throws IOException {
        String path = newFile("clips", name, "clip");
        SafeFiles.write(folder.resolve(path), clip);
        return path;
    }

    /** Writes a terrain with its images, which a game has from nowhere else, and returns its path. */
    String terrain(Terrain terrain, String name, Progress progress) throws IOException {
        String path = newFile("terrains", name, TerrainFile.EXTENSION);
        List<Template> templates = new ArrayList<>();
        for (Template each : terrain.templates()) {
            templates.add(new Template(
                    each.name(),
                    copied(each.colour(), false),
                    copied(each.normal(), true),
                    each.tint(),
                    each.tiling(),
                    each.roughness(),
                    copied(each.heightMap(), false),
                    copied(each.roughnessMap(), false)));
        }
        Overlay overlay = terrain.settings().overlay();
        TerrainSettings settings = terrain.settings()
                .withTemplates(templates)
                .withOverlay(overlay.withImage(copied(overlay.image(), false)));
        TerrainFile.write(folder.resolve(path), terrain.withSettings(settings), progress);
        return path;
    }

    /** Copies a file into a subfolder, and returns its path. */
    String copy(Path file, String kind) throws IOException {
        String path = newFile(kind, SafeFiles.stem(file), SafeFiles.extension(file));
        SafeFiles.write(folder.resolve(path), out -> Files.copy(file, out));
        return path;
    }

    private ImageSource copied(ImageSource source, boolean isNormalMap) throws IOException {
        List<Object> key = List.of(source, isNormalMap && source instanceof ImageSource.BuiltIn);
        if (!images.containsKey(key)) {
            ImageSource copy = ImageSource.NONE;
            if (source instanceof ImageSource.BuiltIn builtIn) {
                Path file = folder.resolve(newFile("textures", builtIn.name() + (isNormalMap ? " normal" : ""), "png"));
                ImageFiles.writePng(TemplateTextures.generated(builtIn, isNormalMap), file);
                copy = new ImageSource.File(file);
            } else if (source instanceof ImageSource.File image) {
                copy = new ImageSource.File(folder.resolve(copy(image.path(), "textures")));
            }
            images.put(key, copy);
        }
        return images.get(key);
    }

    private String newFile(String kind, String name, String extension) throws IOException {
        String path = kind + "/" + FileNames.unique(name, taken.computeIfAbsent(kind, absent -> new HashSet<>())) + "."
                + extension;
        FolderExport.newFile(folder, path);
        return path;
    }

    /** Encodes and writes each image once, however many meshes have it. */
    private final class ImagesBeside implements ImageStore {
        private final Map<List<Object>, EncodedImage> encoded = new HashMap<>();
        private final Map<ByteBuffer, String> names = new HashMap<>();

        /** Spares thousands of shards from hashing the same bytes again. */
        private final Map<byte[], String> stored = new IdentityHashMap<>();

        @Override
        public EncodedImage encode(Pixels pixels, boolean flipsGreen) throws IOException {
            List<Object> key = List.of(pixels, flipsGreen);
            if (!encoded.containsKey(key)) {
                encoded.put(key, ImageStore.super.encode(pixels, flipsGreen));
            }
            return encoded.get(key);
        }

        @Override
        public Optional<String> store(EncodedImage image) throws IOException {
            if (!stored.containsKey(image.bytes())) {
                stored.put(image.bytes(), nameOf(image));
            }
            return Optional.of(stored.get(image.bytes()));
        }

        private String nameOf(EncodedImage image) throws IOException {
            ByteBuffer key = ByteBuffer.wrap(image.bytes());
            String name = names.get(key);
            if (name == null) {
                Path file = folder.resolve(newFile("meshes", "image", image.extension()));
                SafeFiles.write(file, out -> out.write(image.bytes()));
                name = file.getFileName().toString();
                names.put(key, name);
            }
            return name;
        }
    }
}
