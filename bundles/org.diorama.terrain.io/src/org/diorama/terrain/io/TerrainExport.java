package org.diorama.terrain.io;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.SavedText;
import org.diorama.base.output.ExportedFolder;
import org.diorama.base.output.FolderUpdate;
import org.diorama.base.output.OutputGuard;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.diorama.gltf.write.ImageStore;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.map.MapImage;
import org.diorama.terrain.io.omega.OmegaFit;
import org.diorama.terrain.io.omega.OmegaWriter;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.shadow.Shadows;

/** A terrain made ready for a format. It says what will be written, and what that rounds, before anything is. */
public final class TerrainExport {
    private interface Content {
        void writeTo(OutputStream out, Progress progress) throws IOException;
    }

    /**
     * Matches the whole text that 0.1 wrote beside the heights for an engine. That release did not list that file as
     * its own.
     */
    private static final Pattern FIGURES = Pattern.compile("(Resampled to .*\\R)?\\d+ by \\d+ samples.*\\R"
            + "Height range .*\\R(Heights outside .*\\R)?In (Unity|Unreal|Terrain3D), set the .*\\d\\.\\R");

    private static final int LONGEST_FIGURES = 1000;

    private static final String FLATTENED = "Everything is kept but the layers, which are merged. "
            + "Roads, rivers and lakes stay, and can no longer be moved.";

    private final OutputGuard guard;
    private final Path file;
    private final ExportFormat format;
    private final List<String> notes = new ArrayList<>();

    /** The files that go beside the named one, by their names. */
    private final Map<String, Content> sideFiles = new LinkedHashMap<>();

    private Optional<Content> content = Optional.empty();
    private final Terrain source;
    private Terrain terrain;
    private Optional<MapImage> image = Optional.empty();
    private long workingBytes;

    /** Prepares the export of a terrain that was not read from a file. */
    public TerrainExport(Terrain source, Path file, ExportFormat format, WriteOptions options, Progress progress)
            throws InputException {
        this(source, List.of(), file, format, options, progress);
    }

    /**
     * Does all the resampling, rounding, baking or simplifying, and writes nothing.
     *
     * @param inputs the files that the terrain was read from
     * @throws InputException before that work, if the file must not be written or the engine would not take it
     */
    public TerrainExport(
            Terrain source, List<Path> inputs, Path file, ExportFormat format, WriteOptions options, Progress progress)
            throws InputException {
        this.source = source;
        this.file = file;
        this.format = format;
        guard = new OutputGuard(inputs).and(source.settings().imageFiles());
        guard.check(file);
        if (format == ExportFormat.DIORAMA && TerrainFile.isEdited(file)) {
            throw new InputException(file, "it holds work from the terrain editor. Delete it, or choose another name");
        }
        Engine engine = format.suitsEngines() ? options.engine() : Engine.ANY;
        HeightRange range = options.range();
        Optional<String> objection = engine.objectionTo(format)
                .or(() -> engine.objectionTo(
                        source.bounds(), range == null ? source.bounds().size().y : range.span()));
        if (objection.isPresent()) {
            throw new InputException(file, objection.get());
        }
        GridSize size = engine.sizeFor(source.heights());
        terrain = Resampling.resize(source, size.width(), size.depth(), progress);
        if (terrain != source) {
            notes.add("Resampled to " + size.width() + " by " + size.depth() + " for " + engine + ".");
        }
        workingBytes = format == ExportFormat.DIORAMA ? 0 : 6 * size.count();
        switch (format) {
            case PNG, RAW, TIFF, ESRI -> addHeights(new HeightExport(terrain, format, options, notes), engine);
            case SPLAT_MAPS -> addSplatMaps(engine == Engine.UNREAL ? 1 : MapImage.SPLAT_CHANNELS);
            case NORMAL_MAP -> {
                notes.add("Red points east, green " + (engine == Engine.UNREAL ? "south" : "north") + " and blue up.");
                setImage(MapImage.normals(terrain.heights(), engine == Engine.UNREAL));
            }
            case SHADOW_MAP -> {
                notes.add("The sun's path is inclined by "
                        + Numbers.exact(terrain.occlusion().inclination())
                        + " degrees. It shines from blue to green and from red to alpha.");
                setImage(MapImage.shadows(Shadows.bake(terrain, progress).occlusion()));
            }
            case GLB -> addMesh(options, progress);
            case OMEGA_ENGINE -> {
                terrain = OmegaFit.of(terrain, notes, progress);
                notes.addAll(notes.isEmpty() ? List.of("Nothing needs rounding.") : List.of());
                content = Optional.of((out, step) -> OmegaWriter.write(file, terrain, out, step));
            }
            default ->
                notes.add(inputs.stream().anyMatch(TerrainImport::hasLayers) ? FLATTENED : "Everything is kept.");
        }
    }

    private void addHeights(HeightExport heights, Engine engine) {
        content = Optional.of(heights::writeTo);
        addProjection(heights.projection());
        if (!format.marksVoids() && !terrain.holes().isEmpty()) {
            String name = SafeFiles.stem(file) + "-holes.png";
            MapImage holes = MapImage.holes(terrain.holes());
            sideFiles.put(name, (out, step) -> holes.writeChannel(0, out, step));
            notes.add(name + " has a pixel for each cell, which is black in a hole.");
        }
        if (engine != Engine.ANY) {
            addText(figuresName(), String.join("\n", notes));
            notes.add(figuresName() + " keeps these figures.");
        }
        if (engine == Engine.UNREAL && SafeFiles.extension(file).equals("raw")) {
            String name = SafeFiles.stem(file) + ".json";
            // The bits of a sample are given under both spellings that are in use for that member.
            var size = JsonNodeFactory.instance
                    .objectNode()
                    .put("width", terrain.heights().width());
            addText(
                    name,
                    size.put("height", terrain.heights().depth())
                            .put("bbp", 16)
                            .put("bpp", 16)
                            .toString());
            notes.add("Unreal reads the size from " + name + ", so keep the two together.");
        }
    }

    /** Adds a .prj file, unless the system is stated already by one that the export must not write. */
    private void addProjection(String wkt) {
        if (wkt.isEmpty()) {
            return;
        }
        String name = SafeFiles.stem(file) + ".prj";
        Optional<Path> standing = SideFiles.projection(file).filter(side -> isOthersCopy(side, wkt));
        if (standing.isEmpty()) {
            addText(name, wkt);
        }
        notes.add(standing.map(side -> side.getFileName().toString()).orElse(name)
                + " gives that system, so keep the two together.");
    }

    private boolean isOthersCopy(Path side, String wkt) {
        try {
            String text = SideFiles.text(side);
            return (guard.isInput(side) || !text.equals(wkt + "\n"))
                    && SystemText.definition(CoordinateSystem.parse(text))
                            .equals(SystemText.definition(CoordinateSystem.parse(wkt)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private String figuresName() {
        return file.getFileName() + ".txt";
    }

    private void addText(String name, String text) {
        sideFiles.put(name, (out, step) -> out.write((text + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Adds the splat maps, of which the first is the named file.
     *
     * @param perImage the number of templates in an image: four in RGBA, or one in grey
     */
    private void addSplatMaps(int perImage) {
        List<String> names = terrain.templates().stream().map(Template::name).toList();
        List<String> channels = perImage == 1 ? List.of("white") : List.of("red", "green", "blue", "alpha");
        for (int first = 0; first < names.size(); first += perImage) {
            int channel = first % MapImage.SPLAT_CHANNELS;
            MapImage map = MapImage.splat(terrain, first - channel);
            Content png = perImage == 1 ? (out, step) -> map.writeChannel(channel, out, step) : map::writePng;
            String name = String.valueOf(file.getFileName());
            if (first == 0) {
                image = Optional.of(map);
                content = Optional.of(png);
            } else {
                name = name.replaceFirst("(\\.[^.]*)?$", "-" + (first / perImage + 1) + "$1");
                sideFiles.put(name, png);
            }
            StringJoiner meanings = new StringJoiner(", ", name + ": ", ".");
            for (int i = first; i < Math.min(first + perImage, names.size()); i++) {
                meanings.add(channels.get(i - first) + " is " + names.get(i));
            }
            notes.add(meanings.toString());
        }
    }

    private void setImage(MapImage map) {
        image = Optional.of(map);
        content = Optional.of(map::writePng);
    }

    private void addMesh(WriteOptions options, Progress progress) {
        HeightField heights = terrain.heights();
        List<String> warnings = new ArrayList<>();
        TerrainAsset meshes = new TerrainAsset(terrain, new double[0], options, warnings, progress);
        long triangles = meshes.triangles();
        long full = 2L * (heights.width() - 1) * (heights.depth() - 1);
        notes.add(Numbers.count(triangles) + " of " + Numbers.count(full) + " triangles, within "
                + Numbers.exact(options.meshError()) + " m of every sample.");
        notes.addAll(warnings);
        image = Optional.of(meshes.colours());
        workingBytes = meshes.workingBytes();
        content = Optional.of((out, step) -> {
            Map<String, MeshAsset.Part> parts = new LinkedHashMap<>();
            meshes.parts(file, step.part(0, 0.5)).forEach(part -> parts.put(String.valueOf(parts.size()), part));
            var extras = Map.<String, Object>of("maximumError", options.meshError());
            GlbWriter.write(
                    GltfTree.of(new GltfMesh("Terrain", parts, extras)),
                    file,
                    ImageStore.INSIDE,
                    out,
                    step.part(0.5, 1));
        });
    }

    /** Sentences for the user: the height range, what is rounded, what to enter in an engine. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Returns a sentence on what the terrain has and the format does not carry, if there is any such thing. */
    public Optional<String> losses() {
        return TerrainPart.beyond(source, format.carried()).map(lost -> "Left out: " + lost + ".");
    }

    /** Returns every file that {@link #write} makes or replaces, the named one first. */
    public List<Path> files() {
        return Stream.concat(Stream.of(file), sideFiles.keySet().stream().map(file::resolveSibling))
                .toList();
    }

    /** Returns the terrain after any resampling and rounding. */
    public Terrain terrain() {
        return terrain;
    }

    /** Returns an opaque thumbnail of the first colour image that is written, with the given longer side. */
    public Optional<Pixels> picture(int size) {
        return image.map(map -> map.thumbnail(size));
    }

    /** Refuses, as {@link #write} would, if a file beside the named one is in the way or would contradict it. */
    public void checkFilesBeside(Progress progress) throws InputException {
        if (files().stream().skip(1).anyMatch(Files::exists)) {
            planSideFiles(progress);
        }
        requireAgreement(progress);
    }

    /**
     * Writes the files. It makes every check before it writes anything.
     *
     * @return sentences about side files that were left alone
     */
    public List<String> write(Progress progress) throws InputException {
        Limits.requireMemory(file, workingBytes);
        guard.check(file);
        requireAgreement(progress);
        double share = (double) sideFiles.size() / (sideFiles.size() + 1);
        FolderUpdate beside = planSideFiles(progress.part(0, share));
        Progress rest = progress.part(share, 1);
        if (content.isEmpty()) {
            TerrainFile.write(file, terrain, rest);
        } else {
            SafeFiles.write(file, out -> {
                content.get().writeTo(out, rest);
                rest.step(1);
            });
        }
        beside.apply();
        return beside.notes();
    }

    private void requireAgreement(Progress progress) throws InputException {
        if (format.isHeightMap()) {
            Map<String, SafeFiles.Content> written = new HashMap<>();
            sideFiles.forEach((name, side) -> written.put(name, out -> side.writeTo(out, Progress.NONE)));
            SideFileCheck.requireAgreement(
                    file, out -> content.orElseThrow().writeTo(out, progress.part(0, 0)), written);
        }
    }

    /**
     * Plans the side files. Those of an earlier export under this name are deleted if this one has none, since they
     * would be wrong.
     */
    private FolderUpdate planSideFiles(Progress progress) throws InputException {
        try {
            Map<String, SafeFiles.Content> encoded = new LinkedHashMap<>();
            for (var side : sideFiles.entrySet()) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                double share = 1.0 / sideFiles.size();
                side.getValue().writeTo(bytes, progress.part(encoded.size() * share, (encoded.size() + 1) * share));
                encoded.put(side.getKey(), bytes::writeTo);
            }
            var owner = new ExportedFolder.Owner("side files", file, List.of(String.valueOf(file.getFileName())));
            return new ExportedFolder(guard, file.toAbsolutePath().getParent(), owner)
                    .plan(encoded, Set.of(), hasFiguresOfVersion1() ? Set.of(figuresName()) : Set.of());
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private boolean hasFiguresOfVersion1() throws IOException {
        Path text = file.resolveSibling(figuresName());
        return sideFiles.containsKey(figuresName())
                && Files.isRegularFile(text)
                && Files.size(text) < LONGEST_FIGURES
                && FIGURES.matcher(SavedText.decode(Files.readAllBytes(text))).matches();
    }
}
