package org.diorama.scene.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.export.GlbSize;
import org.diorama.graph.export.SceneGlb;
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

/** A scene made ready to be written as GLB. It says what will be lost before anything is written. */
public final class SceneExport {
    public static final String EXTENSION = "glb";

    private static final Carried CARRIED_BY_GLB = new Carried(
            EnumSet.of(
                    Trait.NODES,
                    Trait.TERRAINS,
                    Trait.MESHES,
                    Trait.INSTANCES,
                    Trait.CAMERAS,
                    Trait.LIGHTS,
                    Trait.USER_PROPERTIES,
                    Trait.TRANSFORM_KEYS,
                    Trait.SKELETON_CLIPS,
                    Trait.SKELETON_CLIPS_OF_INSTANCES,
                    Trait.CONTINUOUS_TEXTURES),
            TerrainAsset.CARRIED);

    private static final int MANY_INSTANCES = 50_000;

    private final ExportSource source;
    private final CompiledScene compiled;
    private final List<Path> inputs;

    /**
     * Compiles the scene, and so reads files.
     *
     * @param openTerrains snapshots to use in place of the files at these absolute paths
     * @throws InputException if the scene has errors
     */
    public SceneExport(ExportSource source, Map<Path, Terrain> openTerrains) throws InputException {
        this(source, openTerrains, List.of());
    }

    private SceneExport(ExportSource source, Map<Path, Terrain> openTerrains, List<Path> sideFiles)
            throws InputException {
        this.source = source;
        compiled = new SceneCompiler().compile(source.description(), openTerrains);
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
            return new SceneExport(ExportSource.read(file), openTerrains);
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

    /** @param file gives the terrain its name */
    public static SceneExport of(Terrain terrain, Path file) throws InputException {
        String name = String.valueOf(file.getFileName());
        TerrainNode node = SceneFactory.eINSTANCE.createTerrainNode();
        node.setId("terrain");
        node.setName(SafeFiles.stem(file));
        node.setFile(name);
        Scene scene = Scenes.empty();
        scene.getNodes().add(node);
        return new SceneExport(
                ExportSource.of(scene, file),
                Map.of(file.toAbsolutePath().normalize(), terrain),
                TerrainImport.inputs(file));
    }

    public ExportSource source() {
        return source;
    }

    public CompiledScene compiled() {
        return compiled;
    }

    public List<String> warnings() {
        return compiled.problems().stream().map(Problem::message).toList();
    }

    /** Every file that the export is made from. */
    public List<Path> inputs() {
        return inputs;
    }

    public OutputGuard guard() {
        return new OutputGuard(inputs);
    }

    /** What the file will hold. It fits some keys to estimate their size, so it is not for the UI thread. */
    public String summary(ExportOptions options) throws InputException {
        RuntimeScene scene = compiled.runtime();
        long instances = scene.animators().stream()
                .mapToLong(each -> each.motion().count())
                .sum();
        String text = "Objects: " + Numbers.count(scene.objects().size()) + ". Instances: " + Numbers.count(instances)
                + ". Animation: " + (scene.duration() > 0 ? Numbers.rounded(scene.duration(), 3) + " s." : "none.");
        if (instances > 0) {
            long bytes = GlbSize.of(
                    scene.animators().stream().map(this::live).toList(),
                    options.accuracy(),
                    source.description().file(),
                    Progress.NONE);
            text += "\nEach instance is a node. They take about " + Numbers.bytes(bytes) + " at an accuracy of "
                    + Numbers.rounded(1000 * options.accuracy(), 3) + " mm.";
        }
        return instances > MANY_INSTANCES ? text + " So many can take minutes to write, and longer to import." : text;
    }

    /** What glTF cannot carry, one sentence for each. */
    public List<String> losses(ExportOptions options) {
        List<String> losses = new ArrayList<>(Losses.of(source, compiled.runtime(), CARRIED_BY_GLB));
        losses.addAll(Losses.ofSimplifying( compiled.runtime(), options));
        losses.add("Programs differ on the units of light. In Blender, "
                + "import with the lighting mode Unitless, or the scene is all but black.");
        return losses;
    }

    /**
     * Writes the file whole or not at all. The motion is the live one, so bakes change no byte.
     *
     * @return warnings
     */
    public List<String> write(Path file, ExportOptions options, Progress progress) throws InputException {
        guard().check(file);
        List<String> warnings = new ArrayList<>();
        RuntimeScene scene = atStart();
        int terrains = scene.terrains().size();
        double terrainShare = terrains == 0 ? 0 : 0.4;
        List<SceneObject> written = new ArrayList<>();
        for (TerrainObject ground : scene.terrains()) {
            double share = terrainShare / terrains;
            Progress part = progress.part(share * written.size(), share * (written.size() + 1));
            written.add(new MeshObject(ground.id(), ground.transform(), meshOf(ground, options, warnings, part)));
        }
        scene.animators().forEach(animator -> written.add(live(animator)));
        SceneGlb.write(scene.with(written), options.accuracy(), file, progress.part(terrainShare, 1));
        return warnings;
    }

    /** Returns the scene at time 0, with its drivers. */
    public RuntimeScene atStart() {
        return compiled.runtime().at(0);
    }

    /**
     * A terrain as a simplified mesh, on which everything stands as it does in the editor.
     *
     * @param ground as at time 0
     * @param warnings receives a sentence for each image that cannot be read
     */
    public MeshAsset meshOf(TerrainObject ground, ExportOptions options, List<String> warnings, Progress progress)
            throws InputException {
        return TerrainAsset.of(
                ground.terrain(),
                feetOn(ground, options),
                options.forTerrain(ground.terrain()),
                source.description().file(),
                warnings,
                progress);
    }

    double[] feetOn(TerrainObject ground, ExportOptions options) {
        double reach = Math.max(
                options.accuracy(), options.forTerrain(ground.terrain()).meshError());
        return GroundContacts.of(compiled.runtime().at(0), ground, reach);
    }

    /** The object with its live motion in place of any bake. */
    public AnimatedObject live(AnimatedObject object) {
        return compiled.animator(object.id())
                .map(animator -> object.withMotion(animator.live()))
                .orElse(object);
    }
}
