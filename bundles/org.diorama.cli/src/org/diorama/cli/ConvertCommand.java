package org.diorama.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.Engine;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainFormat;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.io.map.GroundImage;
import org.diorama.terrain.io.map.WeightImages;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Worksite;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = "Convert a terrain, or join several tiles, to the format "
                + "that OUT's extension names. A mesh converts to GLB.",
        customSynopsis = "diorama convert [OPTIONS] FILE... OUT",
        footer = "%n--size and --type describe FILE if it is raw, and otherwise OUT. --range holds for both.")
final class ConvertCommand extends TerrainCommand {
    enum Layer {
        HEIGHTS,
        SPLAT,
        NORMALS
    }

    @Option(names = "--engine", paramLabel = "NAME", description = "Suit a PNG or raw file to unity, unreal or godot.")
    Engine engine = Engine.ANY;

    @Option(names = "--map", paramLabel = "KIND", description = "What a PNG shows: heights, splat or normals.")
    Layer layer = Layer.HEIGHTS;

    @Option(names = "--fill-voids", description = "Write the heights that fill voids, and no marks of them.")
    boolean fillsVoids;

    @Option(
            names = "--splat",
            paramLabel = "IMAGE",
            description =
                    "Paint the first four templates by an image's channels. Each further one paints the next four.")
    List<Path> splatMaps = new ArrayList<>();

    @Option(names = "--mask", paramLabel = "TEMPLATE=IMAGE", description = "Paint a template where an image is white.")
    Map<String, Path> masks = new LinkedHashMap<>();

    @Option(names = "--overlay", paramLabel = "IMAGE", description = "Lay an aerial or colour image over the ground.")
    @Nullable
    Path overlay;

    /** The arguments after the second. If there are any, the last is the output and all before it are tiles. */
    @Parameters(index = "2..*", hidden = true)
    List<Path> more = new ArrayList<>();

    private final List<Path> tiles = new ArrayList<>();
    private boolean writesSteps;

    @Override
    List<Path> sources() {
        return tiles;
    }

    @Override
    List<Path> inputs() {
        List<Path> images = new ArrayList<>(splatMaps);
        images.addAll(masks.values());
        Path image = overlay;
        if (image != null) {
            images.add(image);
        }
        return Stream.concat(
                        super.inputs().stream(), images.stream().flatMap(each -> TerrainImport.inputs(each).stream()))
                .toList();
    }

    @Override
    boolean rangeIsForOutput() {
        return writesSteps;
    }

    @Override
    void run() throws InputException {
        tiles.addAll(List.of(file, output));
        tiles.addAll(more);
        output = tiles.remove(tiles.size() - 1);
        if (MeshFiles.EXTENSIONS.contains(SafeFiles.extension(file))) {
            convertMesh();
        } else {
            convertTerrain();
        }
    }

    private void convertMesh() throws InputException {
        requireOutput(ExportFormat.GLB);
        if (tiles.size() > 1 || hasOptions()) {
            throw usageError("A mesh is converted alone, and with no options");
        }
        MeshFiles.convert(file, output, progress("Converting")).forEach(this::warn);
    }

    private void convertTerrain() throws InputException {
        ExportFormat format = format();
        boolean readsRaw = reads(TerrainFormat.RAW::equals)
                || type != null && format != ExportFormat.RAW && reads(TerrainFormat.ARCHIVE::equals);
        SampleType given = readsRaw ? null : type;
        SampleType written = given == null ? SampleType.allowedIn(output).get(0) : given;
        if (engine != Engine.ANY
                && (!format.suitsEngines() || format == ExportFormat.RAW && written != SampleType.U16LE)) {
            throw usageError("--engine is for PNG files, and raw files of type u16le");
        } else if (given != null && format != ExportFormat.RAW) {
            throw usageError("--type is for raw files");
        } else if (engine.objectionTo(format).isPresent()) {
            throw usageError(engine.objectionTo(format).get());
        }
        checkOutput();
        writesSteps = format == ExportFormat.PNG || format == ExportFormat.RAW && !written.isFloat();
        Terrain terrain = readTerrain().terrain();
        GridSize wanted = gridSize();
        if (wanted != null && !readsRaw) {
            Grid.checkedSize(output, wanted.width(), wanted.depth());
            terrain = Resampling.resize(terrain, wanted.width(), wanted.depth(), progress("Resampling"));
        }
        requireNoTileAsOutput(terrain);
        terrain = finished(terrain);
        WriteOptions defaults = WriteOptions.defaultsFor(terrain);
        write(
                terrain,
                format,
                new WriteOptions(engine, written, heightRange(), defaults.meshError(), defaults.textureSize()));
    }

    /** Refuses to replace what may be a tile. The last argument is one if the output was forgotten. */
    private void requireNoTileAsOutput(Terrain joined) throws InputException {
        GridSize size = new GridSize(joined.heights().width(), joined.heights().depth());
        if (tiles.size() > 1
                && Files.exists(output)
                && SafeFiles.extension(output).equals(SafeFiles.extension(file))
                && !TerrainImport.sizeOf(output).equals(size)) {
            throw new InputException(
                    output,
                    "it may be one of the tiles, so it is not replaced. Name the file to write last, or delete it");
        }
    }

    /** Returns the terrain with what the options add to it or take from it. */
    private Terrain finished(Terrain terrain) throws InputException {
        Composition flat = Composition.flattened(terrain);
        WeightImages weights = new WeightImages(Worksite.of(flat));
        for (int i = 0; i < splatMaps.size(); i++) {
            weights.addSplatMap(
                    splatMaps.get(i), IntStream.range(4 * i, 4 * i + 4).toArray());
        }
        for (var mask : masks.entrySet()) {
            weights.addMask(mask.getValue(), templateNamed(mask.getKey(), terrain), false);
        }
        weights.notes.forEach(this::warn);
        Terrain result = splatMaps.isEmpty() && masks.isEmpty()
                ? terrain
                : flat.withSource(weights.paint(progress("Painting"))).terrain();
        Path image = overlay;
        if (image != null) {
            GroundImage placed = GroundImage.read(image, result.settings());
            if (!placed.note().isEmpty()) {
                warn(placed.note());
            }
            result = result.withSettings(result.settings().withOverlay(placed.asOverlay(image)));
        }
        return fillsVoids ? result.with(Channel.VOIDS, Channel.VOIDS.blank(result.grid())) : result;
    }

    private int templateNamed(String name, Terrain terrain) {
        List<String> names = terrain.templates().stream().map(Template::name).toList();
        return IntStream.range(0, names.size())
                .filter(index -> names.get(index).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> usageError("--mask: the terrain's templates are " + String.join(", ", names)));
    }

    private ExportFormat format() {
        ExportFormat named = ExportFormat.of(output)
                .orElseThrow(() -> usageError("The name of the file to write must end in .terrain, .png, .raw, .r8,"
                        + " .r16, .r32, .tif, .asc, .glb or .FrameOfReferenceMap"));
        if (layer == Layer.HEIGHTS) {
            return named;
        }
        requireOutput(ExportFormat.PNG);
        return layer == Layer.SPLAT ? ExportFormat.SPLAT_MAPS : ExportFormat.NORMAL_MAP;
    }
}
