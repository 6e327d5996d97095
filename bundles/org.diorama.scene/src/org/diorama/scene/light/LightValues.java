package org.diorama.scene.light;

import java.util.Optional;
import java.util.function.Function;
import org.diorama.graph.Change;
import org.diorama.graph.Illumination;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.Sunlight;
import org.joml.Matrix4dc;

/** Changes single values of a compiled scene's light, as key tracks do in each frame. */
public final class LightValues {
    private LightValues() {}

    /**
     * @param elementId of the sun, a lamp, the environment, the volume or the settings; any other changes nothing
     * @param feature the attribute's name in the model
     */
    public static RuntimeScene with(RuntimeScene scene, String elementId, String feature, Object value) {
        Change change = new Change(feature, value);
        Illumination light = scene.illumination();
        return scene.sun().id().equals(elementId)
                ? lit(scene, scene.sun().with(change), light)
                : lit(scene, scene.sun(), light.with(elementId, change));
    }

    /** Moves the lamps, the probe and the volume for whose ids there is a transform into world space. */
    public static RuntimeScene placed(RuntimeScene scene, Function<String, Optional<Matrix4dc>> worldOfNode) {
        Illumination light = scene.illumination();
        for (String id : light.ids()) {
            Optional<Matrix4dc> world = worldOfNode.apply(id);
            if (world.isPresent()) {
                light = light.withTransform(id, world.get());
            }
        }
        return lit(scene, scene.sun(), light);
    }

    static RuntimeScene lit(RuntimeScene scene, Sunlight sun, Illumination light) {
        return new RuntimeScene(scene.objects(), sun, scene.cameras(), light, scene.keys());
    }
}
