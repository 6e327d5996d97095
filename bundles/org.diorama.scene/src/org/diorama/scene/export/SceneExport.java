package org.diorama.scene.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.export.ExportedMotion;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneInputs;
import org.diorama.scene.compile.Problem;
import org.diorama.terrain.io.TerrainAsset;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.ReadOptions;

/** A scene that has been compiled for export and found free of errors, with what every exporter asks of it. */
public final class SceneExport {
    private final ExportSource source;
    private final CompiledScene compiled;
    private final List<Path> inputs;

    /**
     * Compiles the scene, and so reads files and simulates what is missing of its falls.
     *
     * @param openTerrains snapshots to use in place of the files at these absolute paths
     * @throws InputException if the scene has errors
     */
    public SceneExport(ExportSource source, Map<Path, Terrain> openTerrains, Progress progress) throws InputException {
        this(source, new SceneCompiler().simulate(source.description(), openTerrains, progress), List.of());
    }

    public SceneExport(ExportSource source, Map<Path, Terrain> openTerrains) throws InputException {
        this(source, openTerrains, Progress.NONE);
    }

    /** Takes a compiled scene. The side files are inputs too, although the scene does not name them. */
    SceneExport(ExportSource source, CompiledScene compiled, List<Path> sideFiles) throws InputException {
        this.source = source;
        this.compiled = compiled;
        inputs = SceneInputs.of(
                Stream.concat(source.files().stream(), sideFiles.stream()).toList(), compiled);
        List<String> errors = compiled.problems().stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .toList();
        if (!errors.isEmpty()) {
            throw new InputException(source.description().file(), String.join("\n  ", errors));
        }
    }

    /** Reads a scene, or a terrain in any format as a scene of nothing else. */
    public static SceneExport read(Path file, Map<Path, Terrain> openTerrains, Progress progress)
            throws InputException {
        Path absolute = file.toAbsolutePath().normalize();
        if (SafeFiles.extension(file).equals(SceneFile.EXTENSION)) {
            return new SceneExport(ExportSource.read(file), openTerrains, progress);
        } else if (!TerrainImport.canRead(file)) {
            throw new InputException(
                    file, Files.exists(file) ? "it is neither a scene nor a terrain" : "the file does not exist");
        }
        return of(
                openTerrains.containsKey(absolute)
                        ? openTerrains.get(absolute)
                        : TerrainImport.read(file, ReadOptions.DEFAULT, progress)
                                .terrain(),
                absolute);
    }

    /** Makes a scene of one terrain, which gets its name from the file. */
    public static SceneExport of(Terrain terrain, Path file) throws InputException {
        String name = String.valueOf(file.getFileName());
        TerrainNode node = SceneFactory.eINSTANCE.createTerrainNode();
        node.setId("terrain");
        node.setName(SafeFiles.stem(file));
        node.setFile(name);
        Scene scene = Scenes.empty();
        scene.getNodes().add(node);
        ExportSource source = ExportSource.of(scene, file);
        Map<Path, Terrain> only = Map.of(file.toAbsolutePath().normalize(), terrain);
        return new SceneExport(
                source, new SceneCompiler().compile(source.description(), only), TerrainImport.inputs(file));
    }

    public ExportSource source() {
        return source;
    }

    /** Returns the path of the scene's or the terrain's file. */
    public Path file() {
        return source.description().file();
    }

    public CompiledScene compiled() {
        return compiled;
    }

    public List<String> warnings() {
        return compiled.problems().stream().map(Problem::message).toList();
    }

    /** Returns every file that the export is made from. */
    public List<Path> inputs() {
        return inputs;
    }

    /** Returns the stamps of the {@link #inputs}: as they were when compiling read them, or else as they are now. */
    Map<Path, FileStamp> inputStamps() {
        Map<Path, FileStamp> stamps = new HashMap<>();
        inputs.forEach(input -> stamps.put(input, compiled.files().getOrDefault(input, FileStamp.of(input))));
        return stamps;
    }

    public OutputGuard guard() {
        return new OutputGuard(inputs);
    }

    /** Returns the scene at time 0, with its drivers. */
    public SceneGraph atStart() {
        return compiled.runtime().at(0).withAllVisible();
    }

    /**
     * Returns a terrain as a simplified mesh, on which everything stands as it does in the editor.
     *
     * @param ground as it is at time 0
     * @param warnings receives a sentence for each image that cannot be read
     */
    public MeshAsset meshOf(TerrainObject ground, ExportOptions options, List<String> warnings, Progress progress)
            throws InputException {
        return TerrainAsset.of(
                ground.terrain(),
                contactsOn(ground, options),
                options.forTerrain(ground.terrain()),
                file(),
                warnings,
                progress);
    }

    /** Returns X and Z in turn of the places where something stands on a terrain. */
    double[] contactsOn(TerrainObject ground, ExportOptions options) {
        double reach = Math.max(
                options.accuracy(), options.forTerrain(ground.terrain()).meshError());
        return GroundContacts.of(atStart(), ground, reach);
    }

    /** Returns the motion of instances as exports store it, to the default accuracy. */
    public ExportedMotion motionOf(AnimatedObject object) {
        double accuracy = ExportedMotion.ownAccuracy(object, ExportOptions.DEFAULT.accuracy());
        return ExportedMotion.of(object, accuracy);
    }
}
