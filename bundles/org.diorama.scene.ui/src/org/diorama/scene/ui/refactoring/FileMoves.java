package org.diorama.scene.ui.refactoring;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Scene;
import org.diorama.scene.query.ScenePaths;
import org.diorama.scene.ui.WorkspaceScenes;
import org.diorama.scene.ui.editor.OpenScene;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.ui.file.EditedFile;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ui.PlatformUI;

/** The resources that one refactoring renames or moves, and the changes that scenes and terrains then need. */
final class FileMoves {
    private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    private final Map<IPath, IPath> inWorkspace = new HashMap<>();
    private final Map<Path, Path> onDisk = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private final Set<Path> checkedMeshes = new HashSet<>();

    /** @param newLocation where the resource goes on the disk, or null if that is not local */
    void add(IResource resource, IPath newPath, @Nullable IPath newLocation) {
        inWorkspace.put(resource.getFullPath(), newPath);
        // Moving a link leaves its file where it is.
        if (newLocation != null && resource.getLocation() != null && !resource.isLinked()) {
            onDisk.put(resource.getLocation().toPath(), newLocation.toPath());
        }
    }

    /** Reads every scene, and the settings of every terrain, in the workspace. It runs off the UI thread. */
    RefactoringStatus plan(IProgressMonitor monitor) {
        RefactoringStatus status = new RefactoringStatus();
        changes.clear();
        checkedMeshes.clear();
        try {
            for (IFile holder : WorkspaceScenes.referrers()) {
                if (monitor.isCanceled()) {
                    throw new OperationCanceledException();
                }
                plan(holder, status);
            }
        } catch (CoreException e) {
            status.addWarning("The paths in scenes and terrains cannot be updated: " + e.getMessage());
        }
        return status;
    }

    /** Returns the change that updates paths after the move, or null if no file needs one. */
    @Nullable
    Change change() {
        return changes.isEmpty()
                ? null
                : new CompositeChange("Update paths in scenes and terrains", changes.toArray(Change[]::new));
    }

    private void plan(IFile holder, RefactoringStatus status) {
        Path file = holder.getLocation().toPath();
        try {
            rewrite(file, status).ifPresent(rewrite -> {
                changes.add(new PathChange(root.getFile(destination(holder.getFullPath())), rewrite));
                if (hasUnsavedEdits(file) && unsavedPaths(file).isEmpty()) {
                    status.addFatalError("Save " + holder.getName() + " first, so that its paths can be updated.");
                }
            });
        } catch (InputException e) {
            status.addInfo("The paths in " + holder.getName() + " cannot be updated: " + e.reason());
        }
    }

    private Optional<PathChange.Rewrite> rewrite(Path file, RefactoringStatus status) throws InputException {
        if (WorkspaceScenes.isKinds(file)) {
            if (file.endsWith(KindsFile.NAME) && !destination(file).endsWith(KindsFile.NAME)) {
                status.addWarning(
                        "Scenes find their kinds of entity only in a file that is called " + KindsFile.NAME + ".");
            }
            return afterMove(file, KindsFile.read(file).previews()).map(PathChange::ofPreviews);
        } else if (!WorkspaceScenes.isScene(file)) {
            return afterMove(file, TerrainImages.read(file)).map(PathChange::ofImages);
        }
        Scene model = SceneFile.read(file);
        Scenes.all(model, FileMesh.class).forEach(mesh -> warnOfLostFiles(file.getParent(), mesh.getFile(), status));
        Optional<Collection<String>> unsaved = unsavedPaths(file);
        if (unsaved.isEmpty()) {
            return afterMove(file, ScenePaths.read(model)).map(PathChange::ofScene);
        }
        Map<String, String> all = new HashMap<>();
        Stream.concat(unsaved.get().stream(), ScenePaths.read(model).values().stream())
                .forEach(path -> all.put(path, path));
        return afterMove(file, all).map(PathChange::ofEditedScene);
    }

    /** Returns the paths in a scene's editor, if that has unsaved edits and the scene stays where it is. */
    private Optional<Collection<String>> unsavedPaths(Path file) {
        return PlatformUI.getWorkbench()
                .getDisplay()
                .syncCall(() -> OpenFile.find(OpenScene.class, file)
                        .filter(open -> open.holdsWork() && destination(file).equals(file))
                        .<Collection<String>>map(
                                open -> ScenePaths.read(open.document().scene()).values()));
    }

    private <K> Optional<Map<K, String>> afterMove(Path file, Map<K, String> stored) {
        Map<K, String> changed = RelativePaths.afterMove(
                stored, file.getParent(), destination(file).getParent(), this::destinationInAnyCase);
        return changed.isEmpty() ? Optional.empty() : Optional.of(changed);
    }

    /**
     * Warns if a mesh file will lose textures, buffers or libraries that it names, since mesh files are never
     * rewritten.
     */
    private void warnOfLostFiles(Path folder, String stored, RefactoringStatus status) {
        try {
            Path mesh = RelativePaths.find(folder, stored);
            boolean movesOnlyOurs = onDisk.keySet().stream()
                    .map(SafeFiles::extension)
                    .allMatch(List.of(SceneFile.EXTENSION, TerrainFile.EXTENSION)::contains);
            // Converting a file could keep the dialog waiting for minutes.
            if (movesOnlyOurs || MeshFiles.needsConverting(mesh) || !checkedMeshes.add(mesh)) {
                return;
            }
            for (Path used : MeshFiles.load(mesh, Progress.NONE).files()) {
                Path sought = destination(mesh)
                        .resolveSibling(mesh.getParent().relativize(used))
                        .normalize();
                if (!used.equals(mesh) && Files.exists(used) && !sought.equals(destination(used))) {
                    status.addWarning(mesh.getFileName() + " will no longer find " + used.getFileName()
                            + ". Paths inside mesh files are not updated.");
                }
            }
        } catch (InputException markedAsAProblem) {
            // A mesh that cannot be read now is not made any worse by the move.
        }
    }

    /**
     * Returns where a file goes, even if its stored path differs in letter case. A file that stays keeps its spelling.
     */
    private Path destinationInAnyCase(Path stored) {
        Path file = RelativePaths.inAnyCase(stored);
        return destination(file).equals(file) ? stored : destination(file);
    }

    private Path destination(Path file) {
        return onDisk.entrySet().stream()
                .filter(move -> file.startsWith(move.getKey()))
                .map(move -> move.getValue().resolve(move.getKey().relativize(file)))
                .findFirst()
                .orElse(file);
    }

    private IPath destination(IPath path) {
        return inWorkspace.entrySet().stream()
                .filter(move -> move.getKey().isPrefixOf(path))
                .map(move -> move.getValue()
                        .append(path.removeFirstSegments(move.getKey().segmentCount())))
                .findFirst()
                .orElse(path);
    }

    private static boolean hasUnsavedEdits(Path file) {
        return PlatformUI.getWorkbench()
                .getDisplay()
                .syncCall(() -> OpenFile.all().stream()
                        .anyMatch(open -> open.path().equals(file)
                                && open instanceof EditedFile<?> edited
                                && edited.holdsWork()));
    }
}
