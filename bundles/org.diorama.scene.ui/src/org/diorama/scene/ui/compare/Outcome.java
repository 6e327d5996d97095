package org.diorama.scene.ui.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.scene.merge.Comparison;
import org.diorama.scene.merge.Document;
import org.diorama.scene.merge.SceneContent;
import org.diorama.ui.Jobs;

/**
 * A comparison, with all that showing it needs from its documents.
 *
 * @param isMerge whether the sides are ours and theirs, as opposed to any two versions
 * @param versions the own, the other and any base
 * @param scenes one for each version, or none for a terrain
 */
record Outcome(
        Comparison comparison,
        boolean isMerge,
        List<Row> rows,
        List<Document> versions,
        List<ScenePicture.Source> scenes) {
    /**
     * Returns the work of comparing the sides as they are now.
     *
     * @param isMerged whether a three-way merge has been made, whose settled conflicts are not to come up again
     */
    static Jobs.Work<Outcome> comparing(Sides sides, boolean isMerged) {
        Jobs.Work<Document> own = sides.own().side().reader();
        Optional<Jobs.Work<Document>> other =
                sides.other().map(named -> named.side().reader());
        Optional<Jobs.Work<Document>> base = sides.base().map(Side::reader);
        return progress -> {
            Document ours = own.run(progress.part(0, 0.2));
            if (other.isEmpty() || base.isPresent() && ours.unsettled().isPresent()) {
                return of(Comparison.unsettled(ours, progress.part(0.2, 1)), true);
            }
            Document theirs = other.get().run(progress.part(0.2, 0.4));
            return base.isEmpty() || isMerged
                    ? of(Comparison.twoWay(ours, theirs), false)
                    : of(
                            Comparison.threeWay(
                                    base.get().run(progress.part(0.4, 0.6)), ours, theirs, progress.part(0.6, 1)),
                            true);
        };
    }

    private static Outcome of(Comparison comparison, boolean isMerge) {
        List<Row> rows = Stream.of(
                        Row.heading(
                                Row.Group.CONFLICT,
                                "Conflicts",
                                comparison.conflicts().open()),
                        Row.heading(
                                Row.Group.INCOMING, isMerge ? "Their changes" : "Differences", comparison.incoming()),
                        Row.heading(Row.Group.OUTGOING, "Our changes", comparison.outgoing()))
                .flatMap(heading -> heading)
                .toList();
        List<Document> versions = Stream.concat(
                        Stream.of(comparison.own(), comparison.other()), comparison.base().stream())
                .toList();
        List<ScenePicture.Source> scenes = versions.stream()
                .filter(SceneContent.class::isInstance)
                .map(version -> ScenePicture.Source.of((SceneContent) version))
                .toList();
        return new Outcome(comparison, isMerge, rows, versions, scenes);
    }

    /** Whether the own version holds the other side of a merge. */
    boolean isSettling() {
        return isMerge && comparison.base().isEmpty();
    }
}
