package org.diorama.graph.export;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.diorama.gltf.tree.GltfCamera;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;

/** Samples a camera's field of view. */
final class LensKeys {
    private LensKeys() {}

    /** Returns a key for each frame and on both sides of each cut, but none within a level span, or else no keys. */
    static List<GltfCamera.Key> of(SceneGraph scene, SceneNode camera) {
        List<GltfCamera.Key> all = CutCamera.frames(scene, !camera.drivers().isEmpty()).stream()
                .map(time -> new GltfCamera.Key(time.floatValue(), (float) Math.toRadians(
                        ((SceneCamera) camera.contentAt(time)).viewpoint().fieldOfView())))
                .toList();
        IntPredicate changesAfter = key -> key >= 0
                && key + 1 < all.size()
                && all.get(key).fieldOfView() != all.get(key + 1).fieldOfView();
        return IntStream.range(0, all.size())
                .filter(key -> changesAfter.test(key - 1) || changesAfter.test(key))
                .mapToObj(all::get)
                .toList();
    }
}
