package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Vec3;
import org.diorama.gltf.tree.GltfCamera;
import org.diorama.gltf.tree.GltfLight;
import org.diorama.gltf.tree.GltfNode;

/** Reads the lights and cameras of nodes, and the credit of a file. */
final class GltfAttachments {
    /** Stands in for an orthographic camera. */
    private static final GltfCamera USUAL_CAMERA = new GltfCamera(Math.toRadians(45), 0.1, 0);

    /** The members of the asset's extras in which model libraries name a work, in the order in which they read well. */
    private static final List<String> CREDITING_EXTRAS = List.of("title", "author", "license", "source");

    private GltfAttachments() {}

    /** Gives a node the light and the camera that it has in the file. */
    static void read(GlTF gltf, Node source, GltfNode node, GltfData data) throws InputException {
        if (source.getCamera() != null) {
            var lens = data.element(gltf.getCameras(), source.getCamera(), "camera")
                    .getPerspective();
            node.camera = lens == null || lens.getYfov() == null || lens.getZnear() == null
                    ? USUAL_CAMERA
                    : new GltfCamera(lens.getYfov(), lens.getZnear(), lens.getZfar() == null ? 0 : lens.getZfar());
        }
        if (GltfExtensions.of(source, GltfExtensions.LIGHTS).get("light") instanceof Integer index) {
            Map<?, ?> light = data.element(
                    GltfExtensions.objects(GltfExtensions.of(gltf, GltfExtensions.LIGHTS), "lights"), index, "light");
            Map<?, ?> spot = light.get("spot") instanceof Map<?, ?> cone ? cone : Map.of();
            node.light = new GltfLight(
                    GltfLight.Type.valueOf(((String) light.get("type")).toUpperCase(Locale.ROOT)),
                    GltfExtensions.colour(light, "color", Vec3.ONE),
                    GltfExtensions.number(light, "intensity", 1),
                    GltfExtensions.number(light, "range", 0),
                    GltfExtensions.number(spot, "innerConeAngle", 0),
                    GltfExtensions.number(spot, "outerConeAngle", Math.PI / 4));
        }
    }

    /** Returns the copyright, and what the extras say of the work and its author. */
    static String credit(GlTF gltf) {
        Map<String, Object> extras = GltfExtensions.extras(gltf.getAsset());
        return Stream.<Object>concat(
                        Stream.of(gltf.getAsset().getCopyright()),
                        CREDITING_EXTRAS.stream().map(extras::get))
                .filter(part -> part instanceof String text && !text.isBlank())
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
    }
}
