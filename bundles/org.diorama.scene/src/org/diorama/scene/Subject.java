package org.diorama.scene;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Rendering;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.kinds.TerrainDescription;
import org.diorama.terrain.file.OtherSide;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.ReadOptions;
import org.joml.Matrix4d;

/** A file that can be described, checked and rendered: a scene, a terrain or a mesh. */
public sealed interface Subject {
    SceneGraph runtime();

    List<Problem> problems();

    /** Returns every file that it was made from. */
    List<Path> inputs();

    /** Returns a scene's render settings, and for any other file the defaults. */
    default FilmSetup filmSetup() {
        Scene blank = Scenes.empty();
        return FilmSetup.of(
                Rendering.settings(blank), blank.getConductor(), runtime().duration());
    }

    /** Reads a file by its extension, and simulates what is missing of a scene's falls. */
    static Subject read(Path file, Progress progress) throws InputException {
        return read(file, ReadOptions.DEFAULT, true, progress);
    }

    /**
     * @param options apply to a terrain
     * @param simulates false to leave a scene's falls as far as they are baked
     */
    static Subject read(Path file, ReadOptions options, boolean simulates, Progress progress) throws InputException {
        String extension = SafeFiles.extension(file);
        if (extension.equals(SceneFile.EXTENSION)) {
            Scene scene = SceneFile.read(file);
            SceneDescription description = SceneDescription.of(scene, file);
            CompiledScene compiled = simulates
                    ? new SceneCompiler().simulate(description, Map.of(), progress)
                    : new SceneCompiler().compile(description, Map.of());
            return new OfScene(scene, compiled, SceneInputs.of(SceneInputs.namedIn(scene, file), compiled));
        } else if (MeshFiles.EXTENSIONS.contains(extension)) {
            MeshFiles.Loaded loaded = MeshFiles.load(file, progress);
            return new OfMesh(loaded.asset(), warnings(loaded.warnings()), with(file, loaded.files()));
        } else if (TerrainImport.canRead(file)) {
            ImportedTerrain imported = TerrainImport.read(file, options, progress);
            List<Path> images = imported.terrain().settings().imageFiles();
            CompileContext context = new CompileContext(file.toAbsolutePath(), Map.of());
            warnings(imported.notes()).forEach(context::report);
            TerrainDescription.checkImages(imported.terrain(), "", context);
            if (OtherSide.isIn(imported.terrain().settings())) {
                context.report(Problem.CONFLICTS);
            }
            return new OfTerrain(
                    imported,
                    context.problems(),
                    with(
                            file,
                            Stream.concat(imported.sideFiles().stream(), images.stream())
                                    .toList()));
        }
        throw new InputException(
                file,
                Files.exists(file)
                        ? "it is not a scene, a terrain or a mesh in a format that Diorama reads"
                        : "the file does not exist");
    }

    private static List<Path> with(Path file, List<Path> others) {
        return Stream.concat(Stream.of(file), others.stream()).toList();
    }

    private static List<Problem> warnings(List<String> messages) {
        return messages.stream().map(message -> Problem.warning("", message)).toList();
    }

    record OfScene(Scene model, CompiledScene scene, List<Path> inputs) implements Subject {
        @Override
        public FilmSetup filmSetup() {
            return FilmSetup.of(
                    Rendering.settings(model), model.getConductor(), runtime().duration());
        }

        @Override
        public SceneGraph runtime() {
            return scene.runtime();
        }

        @Override
        public List<Problem> problems() {
            return scene.problems();
        }
    }

    record OfMesh(MeshAsset mesh, List<Problem> problems, List<Path> inputs) implements Subject {
        @Override
        public SceneGraph runtime() {
            return SceneGraph.of(new MeshObject("mesh", new Matrix4d(), mesh));
        }
    }

    record OfTerrain(ImportedTerrain imported, List<Problem> problems, List<Path> inputs) implements Subject {
        @Override
        public SceneGraph runtime() {
            // The sun takes the path that the terrain's own shadows are for.
            double inclination = imported.terrain().occlusion().inclination();
            return SceneGraph.of(
                    new TerrainObject("terrain", new Matrix4d(), imported.terrain()),
                    new Sunlight(Sunlight.DEFAULT.timeOfDay(), inclination, Rgb.WHITE, 1, 1));
        }
    }
}
