package org.diorama.scene.query;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.diorama.base.RelativePaths;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The paths that a scene holds, and what they must become when it or its files move. */
public final class ScenePaths {
    /**
     * Where one path stands.
     *
     * @param elementId of the element that is or holds its owner; empty if there is none
     * @param within the way from that element, or from the scene, to the owner
     */
    public record Slot(String elementId, String within, EStructuralFeature feature) {}

    private ScenePaths() {}

    /**
     * Returns the paths that would otherwise no longer mean their files.
     *
     * @param destination gives the new place of any file
     */
    public static Map<Slot, String> afterMove(
            Scene scene, Path oldFolder, Path newFolder, UnaryOperator<Path> destination) {
        return RelativePaths.afterMove(read(scene), oldFolder, newFolder, destination);
    }

    /** Puts new paths in place of old ones, and returns whether it had any. */
    public static boolean substitute(Scene scene, Map<String, String> paths) {
        Map<Slot, String> changed = read(scene);
        changed.values().retainAll(paths.keySet());
        changed.replaceAll((slot, old) -> paths.get(old));
        return !replace(scene, changed).isEmpty();
    }

    /** Sets the paths whose elements still exist, and returns what they were. */
    public static Map<Slot, String> replace(Scene scene, Map<Slot, String> paths) {
        Map<Slot, String> before = read(scene);
        before.keySet().retainAll(paths.keySet());
        owners(scene).forEach((slot, owner) -> {
            if (before.containsKey(slot)) {
                owner.eSet(slot.feature(), paths.get(slot));
            }
        });
        return before;
    }

    /** Returns every path that is set. */
    public static Map<Slot, String> read(Scene scene) {
        Map<Slot, String> paths = new HashMap<>();
        owners(scene).forEach((slot, owner) -> paths.put(slot, (String) owner.eGet(slot.feature())));
        return paths;
    }

    private static Map<Slot, EObject> owners(Scene scene) {
        Map<Slot, EObject> owners = new HashMap<>();
        for (EObject owner : Scenes.all(scene, EObject.class)) {
            for (EStructuralFeature feature : owner.eClass().getEAllAttributes()) {
                if (Features.isFile(feature) && owner.eGet(feature) instanceof String path && !path.isBlank()) {
                    EObject holder = owner;
                    while (!(holder instanceof Element) && holder != scene) {
                        holder = holder.eContainer();
                    }
                    String id = holder instanceof Element element ? element.getId() : "";
                    owners.put(new Slot(id, EcoreUtil.getRelativeURIFragmentPath(holder, owner), feature), owner);
                }
            }
        }
        return owners;
    }
}
