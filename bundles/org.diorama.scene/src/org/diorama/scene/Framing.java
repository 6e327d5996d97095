package org.diorama.scene;

import java.util.function.DoubleFunction;
import org.diorama.base.Bounds;
import org.diorama.graph.Filming;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What the pictures of a scene are seen through, and how they are taken.
 *
 * @param cameraId empty to follow the cuts, as a camera that is not shown does too
 * @param viewpoint if there is one, it stands in for all cameras
 */
public record Framing(String cameraId, @Nullable Viewpoint viewpoint, int width, int height, Filming filming) {
    private static final int MOMENTS_TO_FRAME = 32;

    /** Returns the framing of plain pictures that follow the cuts. */
    public static Framing of(int width, int height) {
        return new Framing("", null, width, height, Filming.DEFAULT);
    }

    public Framing from(Viewpoint fixed) {
        return new Framing("", fixed, width, height, filming);
    }

    public Framing with(Filming other) {
        return new Framing(cameraId, viewpoint, width, height, other);
    }

    /** Returns the view at each time. A scene without cameras gets a still view of everything. */
    DoubleFunction<View> views(SceneGraph scene) {
        Viewpoint fixed = viewpoint;
        if (fixed != null || scene.cameras().isEmpty()) {
            Viewpoint still = fixed != null ? fixed : Viewpoint.framing(reach(scene), (double) width / height);
            return time -> view(scene, still, null, time);
        }
        return time -> {
            SceneCamera camera = scene.at(time)
                    .camera(cameraId)
                    .or(() -> scene.cameraAt(time))
                    .orElse(scene.cameras().get(0));
            return view(scene, camera.viewpoint(), camera, time);
        };
    }

    private View view(SceneGraph scene, Viewpoint from, @Nullable SceneCamera camera, double time) {
        return View.of(scene, from, time, width, height).withTake(Take.of(filming, scene, camera, time));
    }

    private static Bounds reach(SceneGraph scene) {
        Bounds bounds = scene.at(0).withAllVisible().bounds();
        boolean moves = scene.nodes().stream().anyMatch(scene::isMoved);
        for (int i = 1; i <= MOMENTS_TO_FRAME && moves; i++) {
            bounds = bounds.union(
                    scene.at(scene.keysEnd() * i / MOMENTS_TO_FRAME).bounds());
        }
        return bounds;
    }
}
