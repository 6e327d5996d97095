package org.diorama.scene.ui.handles;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.model.scene.Node;
import org.diorama.scene.place.Body;
import org.diorama.scene.place.MoveSnapper;
import org.diorama.scene.place.Neighbours;
import org.diorama.scene.place.ScreenPlace;
import org.diorama.scene.place.SnapGrid;
import org.diorama.scene.place.SnapTarget;
import org.diorama.scene.place.Snapping;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.joml.Matrix4dc;

/** A scene as it was at one moment, for the searches of one tool. It is made on the UI thread and asked on a worker. */
final class Surroundings {
    private final SceneGraph compiled;
    private final double time;
    private final Map<String, Matrix4dc> places;
    private @Nullable Body body;
    private @Nullable Neighbours others;

    /** @param moving the nodes that are none of the {@link #others} */
    Surroundings(SceneDocument document, List<Node> moving) {
        this(document.compiled().runtime(), document.playback().time(), Body.places(moving, document.space()));
    }

    private Surroundings(SceneGraph compiled, double time, Map<String, Matrix4dc> places) {
        this.compiled = compiled;
        this.time = time;
        this.places = places;
    }

    /** Returns what a tool keeps while it is not in use, so that it holds on to no scene. */
    static Surroundings none() {
        return new Surroundings(SceneGraph.EMPTY, 0, Map.of());
    }

    static ScreenPlace pointer(Viewport viewer, Ray ray) {
        Point size = viewer.getControl().getSize();
        return ScreenPlace.along(ray, viewer.viewpoint(), size.x, size.y);
    }

    /** Returns these surroundings, in which nothing moves, or newer ones if the document shows something else now. */
    Surroundings renewed(SceneDocument document) {
        return compiled == document.compiled().runtime()
                        && time == document.playback().time()
                ? this
                : new Surroundings(document, List.of());
    }

    List<Body> bodies() {
        return Body.each(compiled.at(time), places);
    }

    /** Returns the moving nodes, of which there must be one, as one body. */
    Body body() {
        Body known = body;
        if (known == null) {
            known = Body.of(compiled.at(time), places);
            body = known;
        }
        return known;
    }

    Neighbours others() {
        Neighbours known = others;
        if (known == null) {
            known = new Neighbours(compiled.at(time), time, places.isEmpty() ? List.of() : List.of(body()));
            others = known;
        }
        return known;
    }

    /** Stands a body under the pointer. A step that suits the distance is known only once it has landed. */
    Optional<SnapFeedback> land(
            Body piece, ScreenPlace pointer, Set<SnapTarget> targets, boolean turns, SnapSteps steps) {
        MoveSnapper snapper = new MoveSnapper(others(), piece);
        double step = targets.contains(SnapTarget.GRID) && steps.metres() == 0
                ? snapper.land(pointer, new Snapping(Set.of(), SnapGrid.ofWorld(1), false))
                        .map(rough -> steps.metresAt(pointer.metresPerPoint(rough.moved(piece.origin()))))
                        .orElse(1.0)
                : steps.metres();
        SnapGrid grid = SnapGrid.ofWorld(step);
        return snapper.land(pointer, new Snapping(targets, grid, turns))
                .map(snap -> new SnapFeedback(snap, grid, snap.moved(piece.origin())));
    }
}
