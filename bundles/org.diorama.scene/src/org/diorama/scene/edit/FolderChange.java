package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.RelativePaths;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.change.ChangeFactory;
import org.eclipse.emf.ecore.change.FeatureChange;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Rewrites stored paths that are relative to one folder, so that they mean the same files from another. */
record FolderChange(Path oldFolder, Path newFolder) {
    /** Rewrites the paths in scenes and in recorded changes, and in the deleted objects that those changes refer to. */
    void applyTo(List<? extends EObject> holders) {
        Set<EObject> roots = new HashSet<>(holders);
        for (EObject holder : holders) {
            holder.eAllContents()
                    .forEachRemaining(part ->
                            part.eCrossReferences().forEach(target -> roots.add(EcoreUtil.getRootContainer(target))));
        }
        roots.stream().flatMap(root -> Scenes.all(root, EObject.class).stream()).forEach(this::rewrite);
    }

    private void rewrite(EObject object) {
        if (object instanceof FeatureChange change
                && Features.isFile(change.getFeature())
                && change.getValue() instanceof String path) {
            // A change keeps the value that it has once read, so it is replaced.
            EcoreUtil.replace(
                    change,
                    ChangeFactory.eINSTANCE.createFeatureChange(change.getFeature(), moved(path), change.isSet()));
        }
        for (EAttribute attribute : object.eClass().getEAllAttributes()) {
            if (Features.isFile(attribute) && object.eIsSet(attribute)) {
                object.eSet(attribute, moved((String) object.eGet(attribute)));
            }
        }
    }

    private String moved(String path) {
        return path.isBlank()
                ? path
                : RelativePaths.afterMove(Map.of(path, path), oldFolder, newFolder, file -> file)
                        .getOrDefault(path, path);
    }
}
