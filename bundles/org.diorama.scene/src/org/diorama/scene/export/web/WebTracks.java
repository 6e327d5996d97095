package org.diorama.scene.export.web;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.export.ValueSamples;

/**
 * Samples every value but the transforms into keys that the page joins by straight lines. A still value has one key.
 */
final class WebTracks {
    private WebTracks() {}

    static Map<String, Object> of(SceneGraph scene, WebMaterials materials, Progress progress) {
        Map<String, Object> tracks = new HashMap<>();
        ValueSamples.of(
                        scene,
                        (now, values) -> {
                            WebLight.addValues(now, values);
                            materials.addValues(scene, now, values);
                            now.cameras()
                                    .forEach(camera -> values.put(
                                            WebObjects.key(camera.id()) + " fieldOfView",
                                            new double[] {camera.viewpoint().fieldOfView()}));
                        },
                        progress)
                .forEach((name, each) -> tracks.put(name, describe(each.keys())));
        return tracks;
    }

    private static Map<String, Object> describe(ValueSamples keys) {
        return Map.of(
                "times",
                keys.times(),
                "values",
                keys.values().stream()
                        .map(value -> Arrays.stream(value)
                                .mapToObj(number -> (float) number)
                                .toList())
                        .toList());
    }
}
