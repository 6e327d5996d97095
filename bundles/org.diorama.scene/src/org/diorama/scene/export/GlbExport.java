package org.diorama.scene.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.export.CutCamera;
import org.diorama.graph.export.GlbSize;
import org.diorama.graph.export.SceneGlb;
import org.diorama.terrain.io.TerrainAsset;

/** The export of a scene as one GLB file. It says what will be written and what lost, before anything is. */
public record GlbExport(SceneExport scene, ExportOptions options) {
    public static final String EXTENSION = "glb";

    private static final Carried CARRIED = new Carried(
            EnumSet.of(
                    Trait.NODES,
                    Trait.TERRAINS,
                    Trait.MESHES,
                    Trait.INSTANCES,
                    Trait.CAMERAS,
                    Trait.CUTS,
                    Trait.LIGHTS,
                    Trait.USER_PROPERTIES,
                    Trait.ENTITIES,
                    Trait.TRANSFORM_KEYS,
                    Trait.VISIBILITY,
                    Trait.SKELETON_CLIPS,
                    Trait.SKELETON_CLIPS_OF_INSTANCES,
                    Trait.CONTINUOUS_TEXTURES),
            TerrainAsset.CARRIED);

    private static final int MANY_INSTANCES = 50_000;

    /** Says what the file will hold. It fits some keys to estimate their size, so it is not for the UI thread. */
    public String summary() throws InputException {
        SceneGraph shown = scene.compiled().runtime();
        List<AnimatedObject> animators = shown.animators();
        long instances =
                animators.stream().mapToLong(each -> each.motion().count()).sum();
        String text = "Objects: " + Numbers.count(shown.objects().size()) + ". Instances: " + Numbers.count(instances)
                + ". Animation: " + (shown.duration() > 0 ? Numbers.rounded(shown.duration(), 3) + " s." : "none.");
        if (instances > 0) {
            long bytes = GlbSize.of(animators, options.forGlb(), Progress.NONE);
            text += "\nEach instance " + (options.instancesStill() ? "that moves " : "") + "is a node. They take about "
                    + Numbers.bytes(bytes) + " at an accuracy of " + Numbers.rounded(1000 * options.accuracy(), 3)
                    + " mm.";
        }
        return instances > MANY_INSTANCES && !options.instancesStill()
                ? text + " So many can take minutes to write, and longer to import."
                : text;
    }

    /** Returns what glTF cannot carry, one sentence for each. */
    public List<String> losses() {
        List<String> losses = new ArrayList<>(Losses.of(scene, CARRIED));
        losses.addAll(Losses.ofSimplifying(scene.compiled().runtime(), options));
        if (!scene.compiled().runtime().cuts().shots().isEmpty()) {
            losses.add("The camera Cuts changes its lens only in programs that read KHR_animation_pointer.");
        }
        losses.add("Programs differ on the units of light. In Blender, "
                + "import with the lighting mode Unitless, or the scene is all but black.");
        return losses;
    }

    /** Writes the file whole or not at all, and returns warnings.  */
    public List<String> write(Path file, Progress progress) throws InputException {
        scene.guard().check(file);
        List<String> warnings = new ArrayList<>();
        SceneGraph start = scene.atStart();
        double terrainShare = start.terrains().isEmpty() ? 0 : 0.4;
        List<SceneObject> written = new ArrayList<>();
        for (TerrainObject ground : start.terrains()) {
            Progress part = progress.part(0, terrainShare)
                    .share(written.size(), start.terrains().size());
            written.add(new MeshObject(ground.id(), ground.transform(), scene.meshOf(ground, options, warnings, part)));
        }

        warnings.addAll(SceneGlb.write(
                CutCamera.addTo(start.with(written)), options.forGlb(), file, progress.part(terrainShare, 1)));
        return warnings;
    }
}
