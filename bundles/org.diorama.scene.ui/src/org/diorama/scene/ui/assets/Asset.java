package org.diorama.scene.ui.assets;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.diorama.scene.ui.WorkspaceScenes;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;

/**
 * A local file of a project.
 *
 * @param sought its path within the project, in lower case
 */
record Asset(IFile file, Path path, AssetKind kind, String sought) {
    /** Lists the assets of a project, or of the workspace, by kind and then by path. It is not for the UI thread. */
    static List<Asset> allIn(IContainer container) throws CoreException {
        return WorkspaceScenes.find(container, AssetKind.allExtensions()).stream()
                .map(file -> {
                    Path path = file.getLocation().toPath();
                    String sought = file.getProjectRelativePath().toString().toLowerCase(Locale.ROOT);
                    return new Asset(file, path, AssetKind.of(path), sought);
                })
                .filter(asset -> !asset.sought.startsWith(".") && !asset.sought.contains("/."))
                .sorted(Comparator.comparing(Asset::kind).thenComparing(Asset::sought))
                .toList();
    }

    /** Returns the test of whether an asset's path holds each word of a text. */
    static Predicate<Asset> matching(String text) {
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return asset -> words.stream().allMatch(asset.sought::contains);
    }
}
