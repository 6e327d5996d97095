package org.diorama.game.play;

import java.util.Optional;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.level.PlayStart;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where Play puts the player: at the editor's camera or, from a bird's view, on the ground that it looks at. */
final class StartingPlace {
    /** The metres above a floor from which a camera has a bird's view. */
    private static final double HIGHEST = 15;

    /** From a bird's view the player stands so many metres short of what is looked at, and so has it in sight. */
    private static final double SHORT = 12;

    private static final double EYE_HEIGHT = 1.7;

    private StartingPlace() {}

    /** It searches the scene, so it is not for the UI thread. */
    static PlayStart of(Viewpoint view, SceneGraph scene) {
        Vector3dc eye = view.position();
        boolean isLow = floorUnder(eye, scene)
                .filter(floor -> floor.distance() < HIGHEST)
                .isPresent();
        Vector3d right = view.orientation().transform(new Vector3d(1, 0, 0));
        Vector3d ahead = new Vector3d(0, 1, 0).cross(right).normalize();
        return Picker.pickFloor(scene, 0, new Ray(eye, view.forward()))
                .filter(seen -> !isLow && ahead.isFinite())
                .map(seen -> {
                    Vector3d before =
                            seen.point().fma(-SHORT, ahead, new Vector3d()).setComponent(1, eye.y());
                    Vector3dc feet = floorUnder(before, scene).orElse(seen).point();
                    return new PlayStart(feet.add(0, EYE_HEIGHT, 0, new Vector3d()), ahead);
                })
                .orElseGet(() -> new PlayStart(eye, view.forward()));
    }

    private static Optional<RayHit> floorUnder(Vector3dc point, SceneGraph scene) {
        return Picker.pickFloor(scene, 0, new Ray(point, new Vector3d(0, -1, 0)));
    }
}
