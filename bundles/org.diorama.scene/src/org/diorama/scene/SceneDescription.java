package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.graph.SceneGraph;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.kinds.Describer;
import org.diorama.scene.kinds.NodeDescription;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.Lanes;

/**
 * A scene model copied into plain records, which any thread may read. Equal records compile to the same result.
 *
 * @param file the scene's file, to whose folder the paths in it are relative
 * @param nodes each after its parent
 * @param problems what is wrong in the model itself
 */
public record SceneDescription(
        Path file, List<NodeDescription> nodes, SceneGraph.Timebase timebase, List<Problem> problems) {
    /** Describes the scene as it is exported and rendered. It reads the model, so it belongs to the model's thread. */
    public static SceneDescription of(Scene scene, Path file) {
        return of(scene, file, EditingAids.NONE);
    }

    /** Describes the scene as an editor shows it. */
    public static SceneDescription of(Scene scene, Path file, EditingAids aids) {
        List<Problem> problems = new ArrayList<>();
        double end = end(scene.getConductor(), problems);
        return new SceneDescription(
                file.toAbsolutePath().normalize(),
                Describer.describe(scene, aids, problems::add),
                new SceneGraph.Timebase(scene.getConductor().getFrameRate(), end),
                problems);
    }

    /** Returns the time of the last key or actor's clip, and reports the tracks that cannot play. */
    private static double end(Conductor conductor, List<Problem> problems) {
        double end = 0;
        for (Lane lane : Lanes.all(conductor)) {
            if (!(lane instanceof Track track) || KeyTracks.property(track).isPresent()) {
                end = Math.max(end, Lanes.keysEnd(lane));
            } else if (track.getTarget() != null && !track.getKeys().isEmpty()) {
                problems.add(Problem.warning(
                        track.getTarget().getId(),
                        "'" + track.getTarget().getName() + "' has keys for " + track.getProperty()
                                + ", which cannot be keyed there"));
            }
        }
        return end;
    }
}
