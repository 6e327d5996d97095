package org.diorama.scene.export;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Rig;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Digests;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.FileNames;
import org.diorama.gltf.write.ImageStore;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.actor.Performance;
import org.diorama.graph.export.ExportedMotion;
import org.diorama.graph.export.GlbOptions;
import org.diorama.graph.export.SceneGlb;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.map.TemplateTextures;

/** Names and writes the meshes and terrains of a level. A mesh or an image that is used twice is written once. */
final class LevelFiles {
    /** So many bytes of its hash name an image, which keeps the name when other images come and go. */
    private static final int NAME_BYTES = 8;

    private final Path folder;
    private final KeptFiles kept;

    /** The file names that are in use, by their subfolder. */
    private final Map<String, Set<String>> taken = new HashMap<>();

    private final Map<MeshAsset, String> meshes = new HashMap<>();
    private final Map<List<Object>, String> imagePaths = new HashMap<>();
    private final ImageStore beside = new ImagesBeside();

    LevelFiles(Path folder, KeptFiles kept) {
        this.folder = folder;
        this.kept = kept;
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
            kept.make(
                    path,
                    List.of(inputsOf(mesh), name, store == beside),
                    file -> SceneGlb.writeMesh(mesh, name, file, store));
            meshes.put(mesh, path);
        }
        return meshes.get(mesh);
    }

    /** Writes a mesh with its skeleton and what that does up to a time, and returns its path. */
    String actor(MeshAsset mesh, Performance performance, double end, String name) throws IOException {
        String path = newFile("meshes", name + " acting", GlbExport.EXTENSION);
        GlbOptions options = new GlbOptions(ExportOptions.DEFAULT.accuracy(), false, false);
        kept.make(
                path,
                List.of(inputsOf(mesh), performance, end),
                file -> SceneGlb.writeActor(mesh, performance, end, options, file, beside));
        return path;
    }

    /** Writes bytes as their length and a zlib stream, and returns the path. The inputs are all that they depend on. */
    String packed(String kind, String name, Object inputs, Supplier<byte[]> content) throws IOException {
        return packed(kind, name, inputs, inputs, content);
    }

    /** @param layout as for {@link KeptFiles#make(String, Object, Object, KeptFiles.Maker)} */
    String packed(String kind, String name, Object layout, Object inputs, Supplier<byte[]> content) throws IOException {
        String path = newFile(kind, name, "packed");
        kept.make(
                path,
                layout,
                inputs,
                file -> SafeFiles.write(file, out -> {
                    byte[] bytes = content.get();
                    new DataOutputStream(out).writeInt(Integer.reverseBytes(bytes.length));
                    DeflaterOutputStream zlib = new DeflaterOutputStream(out);
                    zlib.write(bytes);
                    zlib.finish();
                }));
        return path;
    }

    /** An actor is posed anew for each export, so its triangles are compared by their content. */
    private static Object inputsOf(MeshAsset mesh) {
        Rig rig = mesh.rig();
        if (rig == null) {
            return mesh;
        }
        List<TriangleMesh> posed =
                mesh.parts().stream().map(MeshAsset.Part::mesh).toList();
        return List.of(
                rig,
                mesh.parts().stream().map(MeshAsset.Part::material).toList(),
                TriangleMesh.hash(new byte[0], posed));
    }

    static List<Object> inputsOfClip(AnimatedObject instances) {
        return List.of(
                instances.motion(),
                instances.start(),
                instances.plays(),
                instances.mesh().bounds(),
                ExportedMotion.ownAccuracy(instances, 1));
    }

    /** Writes a clip, and returns its path. */
    String clip(SceneExport export, AnimatedObject instances, String name, Progress progress) throws IOException {
        String path = newFile("clips", name, "clip");
        kept.make(
                path,
                inputsOfClip(instances),
                file -> SafeFiles.write(file, export.motionOf(instances).clip(export.file(), progress)));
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
        kept.make(
                path,
                List.of(terrain, Map.copyOf(imagePaths)),
                file -> TerrainFile.write(file, terrain.withSettings(settings), progress));
        return path;
    }

    /** Writes a navigation mesh, and returns its path. */
    String navigation(NavigationFile mesh, String name) throws IOException {
        String path = newFile("navigation", name, NavigationFile.EXTENSION);
        kept.make(path, mesh, file -> SafeFiles.write(file, mesh.toBytes()));
        return path;
    }

    /** Copies a file into a subfolder, and returns its path. */
    String copy(Path file, String kind) throws IOException {
        String path = newFile(kind, SafeFiles.stem(file), SafeFiles.extension(file));
        kept.make(path, List.of(file, FileStamp.of(file)), copy -> SafeFiles.write(copy, out -> Files.copy(file, out)));
        return path;
    }

    private ImageSource copied(ImageSource source, boolean isNormalMap) throws IOException {
        List<Object> key = List.of(source, isNormalMap && source instanceof ImageSource.BuiltIn);
        if (!imagePaths.containsKey(key) && source instanceof ImageSource.BuiltIn builtIn) {
            String path = newFile("textures", builtIn.name() + (isNormalMap ? " normal" : ""), "png");
            kept.make(path, key, file -> ImageFiles.writePng(TemplateTextures.generated(builtIn, isNormalMap), file));
            imagePaths.put(key, path);
        } else if (!imagePaths.containsKey(key) && source instanceof ImageSource.File image) {
            imagePaths.put(key, texture(image.path()));
        }
        return imagePaths.containsKey(key)
                ? new ImageSource.File(folder.resolve(imagePaths.get(key)))
                : ImageSource.NONE;
    }

    /** Copies an image that Java can read by itself, and converts any other. */
    private String texture(Path image) throws IOException {
        Optional<String> type = ImageFiles.open(image).source().map(Pixels.Source::mediaType);
        if (type.filter(Set.of(EncodedImage.PNG, EncodedImage.JPEG)::contains).isPresent()) {
            return copy(image, "textures");
        }
        String path = newFile("textures", SafeFiles.stem(image), "png");
        kept.make(path, List.of(image, FileStamp.of(image)), file -> ImageFiles.writePng(ImageFiles.read(image), file));
        return path;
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
            String name = stored.computeIfAbsent(
                    image.bytes(),
                    bytes ->
                            "image-" + HexFormat.of().formatHex(Digests.sha256().digest(bytes), 0, NAME_BYTES) + "."
                                    + image.extension());
            kept.make("meshes/" + name, name, file -> SafeFiles.write(file, image.bytes()));
            return Optional.of(name);
        }
    }
}
