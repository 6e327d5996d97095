package org.diorama.scene.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.output.FileNames;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.TerrainPart;
import org.diorama.terrain.io.engine.GdxTerrain;
import org.diorama.terrain.io.engine.JmeTerrain;

/** The presets that write each terrain of a scene for an engine, and nothing else. */
public final class TerrainPresets {
    public static final Preset JME = of(
            "jme",
            "jMonkeyEngine terrain",
            "Heights, alpha maps and textures for a TerrainQuad.",
            JmeTerrain.CARRIED,
            (terrain, feet, name, folder, notes, progress) ->
                    new JmeTerrain(terrain, feet, name, folder, notes).write(progress));

    public static final Preset LIBGDX = of(
            "libgdx",
            "libGDX terrain",
            "A G3DJ model in chunks, with one colour image.",
            GdxTerrain.CARRIED,
            (terrain, feet, name, folder, notes, progress) ->
                    new GdxTerrain(terrain, feet, name, folder, notes).write(progress));

    private interface TerrainWriting {
        void write(Terrain terrain, double[] feet, String name, Path folder, List<String> notes, Progress progress)
                throws IOException;
    }

    private TerrainPresets() {}

    private static Preset of(
            String id, String label, String description, Set<TerrainPart> parts, TerrainWriting engine) {
        Carried carried = new Carried(Set.of(Trait.TERRAINS), parts);
        return Preset.builtIn(id, label, description, carried, run -> write(run, engine));
    }

    private static void write(FolderExport export, TerrainWriting engine) throws IOException {
        SceneGraph scene = export.scene().atStart();
        Set<String> taken = new HashSet<>();
        List<String> notes = new ArrayList<>();
        for (TerrainObject ground : scene.terrains()) {
            Progress part =
                    export.progress().share(taken.size(), scene.terrains().size());
            double[] feet = export.scene().contactsOn(ground, ExportOptions.DEFAULT);
            String name = FileNames.unique(scene.node(ground.id()).orElseThrow().name(), taken);
            engine.write(ground.terrain(), feet, name, export.folder(), notes, part);
        }
        if (taken.isEmpty()) {
            throw new InputException(export.scene().file(), "it shows no terrain, and this preset writes nothing else");
        }
        notes.forEach(export::note);
        export.note(
                "Only the ground is written, in its own space. The level preset has its place, and most of the rest.");
    }
}
