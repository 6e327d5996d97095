package org.diorama.ui.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.ExportTarget;
import org.diorama.model.scene.Scene;
import org.diorama.scene.ScenePaths;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.SceneExport;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.WorkspaceScenes;
import org.diorama.ui.scene.SceneDocument;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/** Runs the exports that a scene asks for on each save, from its saved files and in the background. */
public final class ExportsOnSave {
    /** The scenes being exported, and whether each has been saved again since. */
    private static final Map<Path, Boolean> RUNNING = new HashMap<>();

    private ExportsOnSave() {}

    /** @param file a scene, or a file such as a terrain that open scenes and those of the workspace may use */
    public static void saved(Path file) {
        Map<Path, SceneDocument> open = OpenScenes.all();
        open.forEach((scene, document) -> {
            if (follows(document.scene(), scene, file)) {
                start(scene);
            }
        });
        if (!open.containsKey(file)) {
            Jobs.run("Looking for exports", progress -> closedScenesThatFollow(file, open.keySet(), progress))
                    .thenAccept(scenes -> scenes.forEach(ExportsOnSave::start));
        }
    }

    private static List<Path> closedScenesThatFollow(Path saved, Set<Path> open, Progress progress)
            throws CoreException {
        List<Path> found = new ArrayList<>();
        for (IFile scene : WorkspaceScenes.all()) {
            progress.step(0);
            Path file = scene.getLocation().toPath();
            try {
                if (!open.contains(file) && follows(SceneFile.read(file), file, saved)) {
                    found.add(file);
                }
            } catch (InputException unreadable) {
                // The Problems view says so.
            }
        }
        return found;
    }

    private static boolean follows(Scene scene, Path file, Path saved) {
        return scene.getExports().stream().anyMatch(ExportTarget::isOnSave)
                && (file.equals(saved)
                        || ScenePaths.read(scene).containsValue(RelativePaths.from(file.getParent(), saved)));
    }

    private static void start(Path scene) {
        if (RUNNING.replace(scene, true) != null) {
            return;
        }
        RUNNING.put(scene, false);
        Jobs.run("Exporting " + scene.getFileName(), progress -> run(scene, progress))
                .whenComplete((done, failure) -> {
                    if (Boolean.TRUE.equals(RUNNING.remove(scene))) {
                        start(scene);
                    } else if (failure != null) {
                        Errors.show("Saved, but cannot export " + scene.getFileName(), failure);
                    }
                });
    }

    private static Path run(Path file, Progress progress) throws IOException, CoreException {
        Scene scene = SceneFile.read(file);
        List<ExportTarget> targets =
                scene.getExports().stream().filter(ExportTarget::isOnSave).toList();
        SceneExport export = new SceneExport(ExportSource.of(scene, file), Map.of());
        for (int i = 0; i < targets.size(); i++) {
            String id = targets.get(i).getPreset();
            Preset preset = Preset.find(id)
                    .orElseThrow(() -> new InputException(file, "the exporter '" + id + "' is not installed"));
            Path folder = RelativePaths.resolve(file.getParent(), targets.get(i).getFolder());
            FolderExport.run(
                    export, preset, folder, progress.part((double) i / targets.size(), (i + 1.0) / targets.size()));
            WorkspaceFiles.refreshFolder(folder, IResource.DEPTH_INFINITE);
        }
        return file;
    }
}
