package org.diorama.scene.prefab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.ScenePaths;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A prefab as some instances have it. Instances with equal variants share one compiled prefab.
 *
 * @param path of the prefab's file, as the scene stores it
 * @param delay the seconds by which its animation is late
 * @param lent the meshes and materials that its overrides take from the scene, with their tracks
 */
public record Variant(
        String path, double delay, double speed, List<Variant.Value> overrides, Optional<SceneSnapshot> lent) {
    /** One override, copied from the model. */
    public record Value(String part, String property, StoredValue stored) {
        public static Value of(PartOverride override) {
            return new Value(override.getPart(), override.getProperty(), Overrides.valueOf(override));
        }
    }

    /**
     * What became of a prefab.
     *
     * @param stray the overrides that found nothing to change
     * @param untimed the prefab with its overrides, before the instance's delay and speed
     */
    public record Applied(List<Value> stray, SceneSnapshot untimed) {}

    /** Returns a prefab as its file has it. */
    public static Variant plain(String path) {
        return new Variant(path, 0, 1, List.of(), Optional.empty());
    }

    public static Variant of(PrefabInstance instance) {
        List<Element> lent = lentTo(instance);
        Optional<SceneSnapshot> snapshot = Optional.empty();
        if (!lent.isEmpty() && EcoreUtil.getRootContainer(instance) instanceof Scene host) {
            List<EObject> objects = new ArrayList<>(lent);
            objects.addAll(KeyTracks.under(host, lent));
            snapshot = Optional.of(SceneSnapshot.of(host, objects));
        }
        return new Variant(
                instance.getFile(),
                instance.getDelay(),
                instance.getSpeed(),
                instance.getOverrides().stream().map(Value::of).toList(),
                snapshot);
    }

    public static List<Element> lentTo(PrefabInstance instance) {
        return instance.getOverrides().stream()
                .map(PartOverride::getLent)
                .filter(Overrides::isShared)
                .distinct()
                .toList();
    }

    /**
     * Turns a copy of a prefab into this variant.
     *
     * @param hostFolder from which its paths are to count
     */
    public Applied applyTo(Scene prefab, Path prefabFolder, Path hostFolder) {
        ScenePaths.replace(prefab, ScenePaths.afterMove(prefab, prefabFolder, hostFolder, file -> file));
        List<Track> lentTracks = new ArrayList<>();
        for (EObject object : lent.map(SceneSnapshot::toObjects).orElse(List.of())) {
            if (object instanceof Element shared) {
                shared.setId(Overrides.LENT + shared.getId());
                SceneEdits.listFor(prefab, shared).add(shared);
            } else {
                lentTracks.add((Track) object);
            }
        }
        List<Value> stray =
                overrides.stream().filter(value -> !apply(value, prefab)).toList();
        SceneSnapshot untimed = SceneSnapshot.of(prefab);
        if (speed != 1) {
            new Retiming(prefab, List.of(prefab)).scale(0, 1 / speed);
        }
        if (delay > 0) {
            new Retiming(prefab, List.of(prefab)).shift(delay);
        }
        prefab.getConductor().getTracks().addAll(lentTracks);
        return new Applied(stray, untimed);
    }

    /** Gives a prefab one value, in place of any keys that it has for it, and returns whether that was possible. */
    public static boolean apply(Value value, Scene prefab) {
        String[] ids = value.part.split(Overrides.SEPARATOR, 2);
        Element part = Scenes.find(prefab, ids[0]).orElse(null);
        if (ids.length == 2 && part instanceof PrefabInstance nested) {
            // A reference within a nested prefab is a path id too.
            String prefix = ids[0] + Overrides.SEPARATOR;
            StoredValue stored = value.stored
                    .map(
                            StoredValue.Form.TEXT,
                            text -> text.startsWith(prefix) ? text.substring(prefix.length()) : text)
                    .map(StoredValue.Form.LINK, path -> Links.inward(ids[0], path));
            Scenes.find(prefab, value.stored.text())
                    .filter(shared -> Overrides.isShared(shared) && isShareable(value.property))
                    .ifPresentOrElse(
                            shared -> Overrides.lend(nested, ids[1], value.property, shared),
                            () -> Overrides.put(nested, ids[1], value.property, stored));
            return true;
        } else if (part == null
                || ids.length == 2
                || !Overrides.set(part, value.property, value.stored, id -> Scenes.find(prefab, id))) {
            return false;
        }
        prefab.getConductor()
                .getTracks()
                .removeIf(track ->
                        track.getTarget() == part && track.getProperty().equals(value.property));
        return true;
    }

    /** Whether a property of this name holds a mesh or material, and not a text that happens to be an id. */
    private static boolean isShareable(String property) {
        return ScenePackage.Literals.ANIMATOR.getEStructuralFeature(property) instanceof EReference;
    }
}
