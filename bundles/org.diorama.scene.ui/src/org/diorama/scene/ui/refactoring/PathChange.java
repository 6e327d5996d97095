package org.diorama.scene.ui.refactoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.model.SceneFile;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Scene;
import org.diorama.scene.query.ScenePaths;
import org.diorama.scene.ui.editor.OpenScene;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.ui.Jobs;
import org.diorama.ui.WorkspaceEdits;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ui.PlatformUI;

/** Replaces paths in one file and touches nothing else, so it can be undone even after other edits. */
@NonNullByDefault({})
final class PathChange extends Change {
    /** Replaces the paths in a file, and returns the rewrite that puts the old ones back. */
    interface Rewrite {
        Rewrite apply(Path file) throws InputException;
    }

    private final IFile file;
    private final Rewrite rewrite;

    /** @param file where the file is when this runs, which is after the move and before its undo */
    PathChange(IFile file, Rewrite rewrite) {
        this.file = file;
        this.rewrite = rewrite;
    }

    static Rewrite ofScene(Map<ScenePaths.Slot, String> paths) {
        return file -> {
            Scene scene = SceneFile.read(file);
            Map<ScenePaths.Slot, String> before = ScenePaths.replace(scene, paths);
            SceneFile.write(file, scene);
            return ofScene(before);
        };
    }

    /** Puts new paths in place of old ones in a scene's file, and in its unsaved edits if it has any by then. */
    static Rewrite ofEditedScene(Map<String, String> paths) {
        return file -> {
            FileStamp before = FileStamp.of(file);
            Scene scene = SceneFile.read(file);
            if (ScenePaths.substitute(scene, paths)) {
                SceneFile.write(file, scene);
            }
            FileStamp after = FileStamp.of(file);
            PlatformUI.getWorkbench()
                    .getDisplay()
                    .syncExec(() -> OpenFile.find(OpenScene.class, file)
                            .filter(OpenScene::holdsWork)
                            .ifPresent(open -> open.followMoves(paths, before, after)));
            Map<String, String> back = new HashMap<>();
            paths.forEach((old, now) -> back.put(now, old));
            return ofEditedScene(back);
        };
    }

    static Rewrite ofPreviews(Map<String, String> paths) {
        return file -> {
            EntityKinds kinds = KindsFile.read(file);
            Map<String, String> before = new HashMap<>(kinds.previews());
            before.keySet().retainAll(paths.keySet());
            KindsFile.write(file, kinds.withPreviews(paths));
            return ofPreviews(before);
        };
    }

    static Rewrite ofImages(Map<String, String> paths) {
        return file -> {
            Map<String, String> before = TerrainImages.read(file);
            before.keySet().retainAll(paths.keySet());
            TerrainImages.replace(file, paths);
            return ofImages(before);
        };
    }

    @Override
    public String getName() {
        return "Update paths in " + file.getName();
    }

    @Override
    public Object getModifiedElement() {
        return file;
    }

    @Override
    public void initializeValidationData(IProgressMonitor monitor) {
        // The file is read anew each time, so there is no state that could go stale.
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        Jobs.Work<Rewrite> write = progress -> {
            WorkspaceEdits.prepare(Optional.of(file));
            return rewrite.apply(file.getLocation().toPath());
        };
        try {
            return new PathChange(file, WorkspaceEdits.run(Optional.of(file), write, Progress.NONE));
        } catch (IOException e) {
            throw new CoreException(Status.error(e.getMessage(), e));
        }
    }
}
