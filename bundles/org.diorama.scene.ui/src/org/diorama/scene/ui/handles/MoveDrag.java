package org.diorama.scene.ui.handles;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.model.scene.Node;
import org.diorama.scene.place.Body;
import org.diorama.scene.place.MoveSnapper;
import org.diorama.scene.place.ScreenPlace;
import org.diorama.scene.place.Snap;
import org.diorama.scene.place.SnapGrid;
import org.diorama.scene.place.SnapTarget;
import org.diorama.scene.place.Snapping;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Preference;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Snaps one drag of a handle that moves nodes or their pivot. */
final class MoveDrag {
    private final Searches searches;
    private final Surroundings scene;
    private final boolean isPivot;
    private final Vector3dc centre;
    private final Vector3dc leader;
    private final SnapGrid grid;
    private final Optional<Vector3dc> grabbed;

    /**
     * @param nodes that move, of which a pivot has none, so that it snaps to its own mesh too
     * @param centre the mean of their origins, or the pivot
     * @param grabbed the vertex by which they are held
     */
    MoveDrag(
            SceneDocument document,
            Searches searches,
            List<Node> nodes,
            Vector3dc centre,
            SnapGrid grid,
            Optional<Vector3dc> grabbed) {
        this.searches = searches;
        this.centre = centre;
        this.grabbed = grabbed;
        scene = new Surroundings(document, nodes);
        isPivot = nodes.isEmpty();
        leader = isPivot
                ? centre
                : document.space().toWorld(nodes.get(nodes.size() - 1)).getTranslation(new Vector3d());
        // The last node keeps to the grid, and not the mean, which would take all of them off it.
        Vector3dc origin = Preference.RELATIVE_STEPS.isOn()
                ? centre
                : new Vector3d(grid.origin()).add(centre).sub(leader);
        this.grid = new SnapGrid(origin, grid.axes(), grid.step());
    }

    /** Hands over the snapped move on the UI thread: at once, unless the scene must be searched. */
    void to(
            Vector3dc wanted,
            List<Vector3dc> free,
            ScreenPlace mouse,
            Set<SnapTarget> targets,
            Consumer<SnapFeedback> show) {
        Snapping snapping = new Snapping(targets, grid, !isPivot && Preference.TURN_TO_SURFACES.isOn());
        Function<MoveSnapper, SnapFeedback> move = snapper -> {
            Snap snap = snapper.move(wanted, free, grabbed, mouse, snapping);
            return new SnapFeedback(snap, grid, snap.moved(leader));
        };
        if (snapping.searches()) {
            searches.latest(
                    () -> move.apply(new MoveSnapper(scene.others(), isPivot ? Body.point(centre) : scene.body())),
                    show);
        } else {
            searches.afterwards(() -> show.accept(move.apply(MoveSnapper.alone(centre))));
        }
    }
}
