package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.graph.Cuts;
import org.diorama.graph.SceneGraph;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.kinds.Describer;
import org.diorama.scene.kinds.NodeDescription;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.sound.SoundDescription;

/**
 * A scene model copied into plain records, which any thread may read. Equal records compile to the same result.
 *
 * @param file the scene's file, to whose folder the paths in it are relative
 * @param nodes each after its parent
 * @param timebase without its sound, for which files must be read
 * @param problems what is wrong in the model itself
 * @param unseen the ids of the nodes that are included, and that only an editor hides
 * @param entered the id of the instance whose parts an editor shows one by one, or empty
 * @param openScenes snapshots to use in place of the prefabs at these absolute paths
 * @param openKinds the same for kinds of entity
 * @param isForEditor whether entities show their previews
 */
public record SceneDescription(
        Path file,
        List<NodeDescription> nodes,
        SceneGraph.Timebase timebase,
        List<SoundDescription> sounds,
        List<Problem> problems,
        Set<String> unseen,
        String entered,
        Map<Path, SceneSnapshot> openScenes,
        Map<Path, EntityKinds> openKinds,
        boolean isForEditor) {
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
                new SceneGraph.Timebase(
                        KeyTimes.frameRate(scene.getConductor()), end, cuts(scene.getConductor()), Soundtrack.SILENT),
                SoundDescription.allOf(scene.getConductor(), aids.playing(scene.getConductor())),
                problems,
                unseen(scene, aids),
                aids.entered(),
                Map.of(),
                Map.of(),
                !aids.equals(EditingAids.NONE));
    }

    public SceneDescription withOpenScenes(Map<Path, SceneSnapshot> snapshots) {
        return new SceneDescription(
                file, nodes, timebase, sounds, problems, unseen, entered, snapshots, openKinds, isForEditor);
    }

    public SceneDescription withOpenKinds(Map<Path, EntityKinds> snapshots) {
        return new SceneDescription(
                file, nodes, timebase, sounds, problems, unseen, entered, openScenes, snapshots, isForEditor);
    }

    /** A cut between two frames, as on a beat, holds from the nearer one on, which the Timeline calls its frame. */
    private static Cuts cuts(Conductor conductor) {
        double rate = KeyTimes.frameRate(conductor);
        return new Cuts(conductor.getCuts().stream()
                .filter(cut -> cut.getCamera() != null)
                .map(cut -> new Cuts.Shot(
                        Math.min(cut.getTime(), Math.rint(cut.getTime() * rate) / rate),
                        cut.getCamera().getId()))
                .toList());
    }

    private static Set<String> unseen(Scene scene, EditingAids aids) {
        return aids.hidden().isEmpty()
                ? Set.of()
                : Scenes.all(scene, Node.class).stream()
                        .filter(node -> !aids.shows(node) && Scenes.isShown(node) && !Formations.isScaffolding(node))
                        .map(Node::getId)
                        .collect(Collectors.toSet());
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
