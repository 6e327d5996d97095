package org.diorama.graph.constraint;

import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.WorldTrack;
import org.joml.Vector3d;

/** Keeps a camera's focus on an anchor. */
public record FocusOn(Anchor target, WorldTrack camera) implements NodeDriver {
    /** In metres. It stands in for a target that is behind the camera. */
    private static final double NEAREST = 0.1;

    @Override
    public Content change(Content content, double time) {
        if (!(content instanceof SceneCamera shot)) {
            return content;
        }
        Vector3d seen = Anchor.unscaled(camera.apply(time))
                .invertAffine()
                .transformPosition(target.at(time).getTranslation(new Vector3d()));
        return new SceneCamera(
                shot.id(), shot.name(), shot.viewpoint(), shot.lens().focusedAt(Math.max(NEAREST, -seen.z)));
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return target.isSameAt(time, otherTime);
    }
}
