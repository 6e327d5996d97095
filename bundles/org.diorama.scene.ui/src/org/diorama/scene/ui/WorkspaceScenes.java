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
import org.eclipse.core.resources.IContainer;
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

    /** Returns every file that can name other files: scenes, kinds of entity, terrains and libraries of templates. */
    public static List<IFile> referrers() throws CoreException {
        return find(
                Stream.concat(Stream.of(SceneFile.EXTENSION, KindsFile.EXTENSION), TerrainImages.EXTENSIONS.stream())
                        .toList());
    }

    public static boolean isKinds(Path file) {
        return SafeFiles.extension(file).equals(KindsFile.EXTENSION);
    }

    public static boolean isScene(Path file) {
        return SafeFiles.extension(file).equals(SceneFile.EXTENSION);
    }

    private static List<IFile> find(List<String> extensions) throws CoreException {
        return find(ResourcesPlugin.getWorkspace().getRoot(), extensions);
    }

    /** Returns the files under a folder, a project or the workspace that have one of the extensions. */
    public static List<IFile> find(IContainer container, List<String> extensions) throws CoreException {
        List<IFile> files = new ArrayList<>();
        container.accept(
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
