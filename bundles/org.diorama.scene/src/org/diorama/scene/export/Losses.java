package org.diorama.scene.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.Technique;
import org.diorama.base.Numbers;
import org.diorama.runtime.AnimatedObject;
import org.diorama.runtime.RuntimeScene;
import org.diorama.runtime.TerrainObject;
import org.diorama.runtime.light.Illumination;
import org.diorama.runtime.light.LightRole;
import org.diorama.scene.SceneDescription;

/** Says what of a scene glTF cannot carry. */
final class Losses {
    private static final int MOST_NAMES = 8;

    private Losses() {}

    /** One sentence for each. */
    static List<String> of(ExportSource source, RuntimeScene scene, ExportOptions options) {
        List<String> losses = new ArrayList<>();
        Illumination light = scene.illumination();
        losses.add(
                light.environment() == null
                        ? "The sky and its light are left out."
                        : "The environment and its light are left out.");
        losses.add("Shadows, ambient occlusion, exposure and bloom are up to the other program.");
        losses.add("Programs differ on the units of light. In Blender, "
                + "import with the lighting mode Unitless, or the scene is all but black.");
        if (light.volume() != null) {
            losses.add("The voxel volume and its bounced light are left out.");
        }
        if (scene.sun().gives() != LightRole.BOTH
                || light.lamps().stream().anyMatch(lamp -> lamp.gives() != LightRole.BOTH)) {
            losses.add("Lights that give only direct or only indirect light become ordinary ones.");
        }
        list(
                losses,
                "Only transforms are animated, so these stay as at time 0: ",
                scene.keys().keyedValues());
        list(
                losses,
                "Muted animators stay in their first formation: ",
                scene.animators().stream()
                        .filter(each -> !each.plays())
                        .map(AnimatedObject::name)
                        .toList());
        list(losses, "Hidden nodes are left out: ", source.hidden());
        list(
                losses,
                "These materials become standard ones: ",
                scene.objects().stream()
                        .flatMap(object -> object.parts().stream())
                        .flatMap(part -> special(part.material()))
                        .distinct()
                        .toList());
        for (SceneDescription.TerrainItem item : source.description().terrains()) {
            if (scene.find(item.place().id()).orElse(null) instanceof TerrainObject object) {
                losses.add("'" + item.place().name() + "' becomes a mesh within "
                        + Numbers.exact(options.forTerrain(object.terrain()).meshError())
                        + " m of every sample, with one colour image and without its normal maps and baked shadows."
                        + (object.terrain().waters().isEmpty() ? "" : " Its water becomes a see-through sheet."));
            }
        }
        return losses;
    }

    private static Stream<String> special(Material material) {
        Technique technique = material.technique();
        return technique == null ? Stream.empty() : Stream.of(material.name() + " (" + technique.label() + ")");
    }

    private static void list(List<String> losses, String opening, List<String> names) {
        if (!names.isEmpty()) {
            String rest =
                    names.size() > MOST_NAMES ? "; and " + Numbers.count(names.size() - MOST_NAMES) + " more." : ".";
            losses.add(opening + String.join("; ", names.subList(0, Math.min(MOST_NAMES, names.size()))) + rest);
        }
    }
}
