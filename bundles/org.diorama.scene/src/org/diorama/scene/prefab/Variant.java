package org.diorama.scene.prefab;

import java.nio.file.Path;
import java.util.List;
import org.diorama.model.Overrides;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.query.ScenePaths;

/**
 * A prefab as some instances have it. Instances with equal variants share one compiled prefab.
 *
 * @param path of the prefab's file, as the scene stores it
 * @param delay the seconds by which its animation is late
 */
public record Variant(String path, double delay, double speed, List<Variant.Value> overrides) {
    /** One override, copied from the model. */
    public record Value(String part, String property, String text, boolean isFile) {
        public static Value of(PartOverride override) {
            return new Value(
                    override.getPart(),
                    override.getProperty(),
                    Overrides.valueOf(override),
                    !override.getFile().isEmpty());
        }
    }

    public static Variant of(PrefabInstance instance) {
        return new Variant(
                instance.getFile(),
                instance.getDelay(),
                instance.getSpeed(),
                instance.getOverrides().stream().map(Value::of).toList());
    }

    /**
     * Turns a copy of a prefab into this variant, and returns the overrides that find nothing to change in it.
     *
     * @param hostFolder from which its paths are to count
     */
    public List<Value> applyTo(Scene prefab, Path prefabFolder, Path hostFolder) {
        ScenePaths.replace(prefab, ScenePaths.afterMove(prefab, prefabFolder, hostFolder, file -> file));
        List<Value> stray =
                overrides.stream().filter(value -> !apply(value, prefab)).toList();
        if (speed != 1) {
            new Retiming(prefab, List.of(prefab)).scale(0, 1 / speed);
        }
        if (delay > 0) {
            new Retiming(prefab, List.of(prefab)).shift(delay);
        }
        return stray;
    }

    /** Gives a prefab one value, in place of any keys that it has for it, and returns whether that was possible. */
    public static boolean apply(Value value, Scene prefab) {
        String[] ids = value.part.split(Overrides.SEPARATOR, 2);
        Element part = Scenes.find(prefab, ids[0]).orElse(null);
        if (ids.length == 2 && part instanceof PrefabInstance nested) {
            // A reference within a nested prefab is a path id too.
            String prefix = ids[0] + Overrides.SEPARATOR;
            String text = value.text.startsWith(prefix) ? value.text.substring(prefix.length()) : value.text;
            Overrides.put(nested, ids[1], value.property, text, value.isFile);
            return true;
        } else if (part == null
                || ids.length == 2
                || !Overrides.set(part, value.property, value.text, id -> Scenes.find(prefab, id))) {
            return false;
        }
        prefab.getConductor()
                .getTracks()
                .removeIf(track ->
                        track.getTarget() == part && track.getProperty().equals(value.property));
        return true;
    }
}
