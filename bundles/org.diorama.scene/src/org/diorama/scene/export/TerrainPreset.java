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
import org.diorama.exporters.Export;
import org.diorama.exporters.Exporter;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.SceneDescription;
import org.diorama.terrain.io.TerrainPart;
import org.diorama.terrain.io.engine.GdxTerrain;
import org.diorama.terrain.io.engine.JmeTerrain;

/** A preset that writes each terrain of a scene for an engine, and nothing else. */
public abstract class TerrainPreset implements Exporter {
    /** For jMonkeyEngine. */
    public static final class Jme extends TerrainPreset {
        public Jme() {
            super(JmeTerrain.CARRIED);
        }

        @Override
        void write(Terrain terrain, double[] feet, String name, Path folder, List<String> notes, Progress progress)
                throws IOException {
            new JmeTerrain(terrain, feet, name, folder, notes).write(progress);
        }
    }

    /** For libGDX. */
    public static final class LibGdx extends TerrainPreset {
        public LibGdx() {
            super(GdxTerrain.CARRIED);
        }

        @Override
        void write(Terrain terrain, double[] feet, String name, Path folder, List<String> notes, Progress progress)
                throws IOException {
            new GdxTerrain(terrain, feet, name, folder, notes).write(progress);
        }
    }

    private final Carried carried;

    private TerrainPreset(Set<TerrainPart> parts) {
        carried = new Carried(Set.of(Trait.TERRAINS), parts);
    }

    abstract void write(Terrain terrain, double[] feet, String name, Path folder, List<String> notes, Progress progress)
            throws IOException;

    @Override
    public final void export(Export request) throws IOException {
        FolderExport export = (FolderExport) request;
        SceneDescription description = export.scene().source().description();
        RuntimeScene scene = export.scene().compiled().runtime().at(0);
        Set<String> taken = new HashSet<>();
        List<String> notes = new ArrayList<>();
        double share = 1.0 / description.terrains().size();
        for (SceneDescription.TerrainItem item : description.terrains()) {
            if (scene.find(item.place().id()).orElse(null) instanceof TerrainObject object) {
                Progress part = export.progress().part(taken.size() * share, (taken.size() + 1) * share);
                double[] feet = export.scene().feetOn(object, ExportOptions.DEFAULT);
                write(
                        object.terrain(),
                        feet,
                        FileNames.unique(item.place().name(), taken),
                        export.folder(),
                        notes,
                        part);
            }
        }
        if (taken.isEmpty()) {
            throw new InputException(description.file(), "it shows no terrain, and this preset writes nothing else");
        }
        notes.forEach(export::note);
        export.note(
                "Only the ground is written, in its own space. The level preset has its place, and most of the rest.");
        export.noteLosses(carried);
    }
}
