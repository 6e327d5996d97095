package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.diorama.base.RelativePaths;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Rewrites stored paths that are relative to one folder, so that they mean the same files from another. */
record FolderChange(Path oldFolder, Path newFolder) {
    /** Rewrites the paths in a scene, in recorded changes, and in the deleted objects that those can bring back. */
    void applyTo(Scene scene, List<Changes> steps) {
        Set<EObject> roots = new HashSet<>(Set.of(scene));
        for (Changes step : steps) {
            step.replacePaths(this::moved);
            step.objects().map(EcoreUtil::getRootContainer).forEach(roots::add);
        }
        roots.stream().flatMap(root -> Scenes.all(root, EObject.class).stream()).forEach(this::rewrite);
    }

    private void rewrite(EObject object) {
        for (EAttribute attribute : object.eClass().getEAllAttributes()) {
            if (Features.isFile(attribute) && object.eIsSet(attribute)) {
                object.eSet(attribute, moved((String) object.eGet(attribute)));
            }
        }
    }

    private String moved(String path) {
        return path.isBlank() ? path : RelativePaths.rebased(path, oldFolder, newFolder);
    }
}
