package org.diorama.scene.ui.compare;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Part;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.Document;
import org.diorama.scene.merge.TerrainContent;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.ui.page.ChangeMap;
import org.eclipse.swt.widgets.Control;

/** A terrain as a tinted map. The own version is held against the other, and any other against the own. */
record TerrainPicture(ChangeMap map) implements Picture {
    @Override
    public Control control() {
        return map.control();
    }

    @Override
    public void show(Outcome outcome, int version) {
        Conflicts conflicts = outcome.comparison().conflicts();
        Document theirs = outcome.comparison().base().isPresent()
                ? conflicts.theirs()
                : outcome.comparison().other();
        List<Terrain> disputed = Stream.of(conflicts.ours(), theirs)
                .filter(side -> !conflicts.open().isEmpty())
                .map(side -> of(side).terrain())
                .toList();
        map.show(of(outcome.versions().get(version)), of(outcome.versions().get(version == 0 ? 1 : 0)), disputed);
    }

    @Override
    public void select(List<Change> changes) {
        Stream<Bounds> patches =
                changes.stream().flatMap(change -> change.portion().stream()).map(Part.Portion::bounds);
        Stream<Bounds> layers = changes.stream()
                .filter(change -> change.portion().isEmpty())
                .map(Change::subject)
                .distinct()
                .map(map::placeOf);
        map.select(Stream.concat(patches, layers).reduce(Bounds.EMPTY, Bounds::union));
    }

    private static Composition of(Document document) {
        return ((TerrainContent) document).composition();
    }
}
