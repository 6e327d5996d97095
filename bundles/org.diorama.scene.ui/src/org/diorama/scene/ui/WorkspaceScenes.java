package org.diorama.scene.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.entity.KindsFile;
import org.diorama.terrain.file.TerrainImages;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;

/** Finds the workspace's local scenes and terrains. Derived files, such as a build's copies, are passed over. */
public final class WorkspaceScenes {
    private WorkspaceScenes() {}

    public static List<IFile> all() throws CoreException {
        return find(List.of(SceneFile.EXTENSION));
    }

    /** Returns every file that can name other files: scenes, terrains and libraries of templates. */
    public static List<IFile> withTerrains() throws CoreException {
        return find(Stream.concat(Stream.of(SceneFile.EXTENSION), TerrainImages.EXTENSIONS.stream())
                .toList());
    }

    /** Returns the files that declare kinds of entity. */
    public static List<IFile> kinds() throws CoreException {
        return find(List.of(KindsFile.EXTENSION));
    }

    public static boolean isKinds(Path file) {
        return SafeFiles.extension(file).equals(KindsFile.EXTENSION);
    }

    public static boolean isScene(Path file) {
        return SafeFiles.extension(file).equals(SceneFile.EXTENSION);
    }

    private static List<IFile> find(List<String> extensions) throws CoreException {
        List<IFile> files = new ArrayList<>();
        ResourcesPlugin.getWorkspace()
                .getRoot()
                .accept(
                        proxy -> {
                            String name = proxy.getName().toLowerCase(Locale.ROOT);
                            if (proxy.getType() == IResource.FILE
                                    && !proxy.isDerived()
                                    && extensions.stream().anyMatch(extension -> name.endsWith("." + extension))
                                    && proxy.requestResource().getLocation() != null) {
                                files.add((IFile) proxy.requestResource());
                            }
                            return !proxy.isDerived();
                        },
                        IResource.NONE);
        return files;
    }
}
