package org.diorama.scene.merge;

import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.model.scene.Scene;

/**
 * How a document that may be edited differs from another. Each change leads from the first towards the second.
 *
 * @param incoming what can be taken from the other without a conflict
 * @param outgoing what only the own document has changed since the base
 */
public record Comparison(
        Document own,
        Document other,
        Optional<Document> base,
        Conflicts conflicts,
        List<Change> incoming,
        List<Change> outgoing) {
    public static Comparison twoWay(Document own, Document other) throws InputException {
        own.requireSameKind(other);
        return new Comparison(
                own, other, Optional.empty(), new Conflicts(own, other, List.of()), own.changesTo(other), List.of());
    }

    /** Shows what a merge would do. */
    public static Comparison threeWay(Document base, Document ours, Document theirs, Progress progress)
            throws InputException {
        Conflicts merged = Conflicts.merge(Optional.of(base), ours, theirs, progress);
        Document own = ours;
        Document other = theirs;
        if (base instanceof SceneContent old
                && ours instanceof SceneContent one
                && theirs instanceof SceneContent two) {
            // An element to which the merge gives another id has not changed.
            List<Scene> sides = SharedIds.separated(old.scene(), List.of(one.scene(), two.scene()));
            own = new SceneContent(sides.get(0), one.home());
            other = new SceneContent(sides.get(1), two.home());
        }
        return new Comparison(
                own,
                other,
                Optional.of(base),
                merged,
                own.changesTo(merged.ours()),
                merged.theirs().changesTo(other));
    }

    /** Shows the conflicts that a document holds, if any. The other is the same with their side of each. */
    public static Comparison unsettled(Document own, Progress progress) throws InputException {
        Conflicts held = own.unsettled().isPresent()
                ? Conflicts.heldBy(own, progress.part(0, 0.6))
                : new Conflicts(own, own, List.of());
        Document other;
        try {
            other = own.taking(held.theirs(), Marks.of(held.open()), progress.part(0.6, 1));
        } catch (InputException overALimit) {
            other = held.theirs();
        }
        return new Comparison(own, other, Optional.empty(), held, List.of(), List.of());
    }

    /** Returns the own document with some of the incoming changes. */
    public Document taking(Marks changes, Progress progress) throws InputException {
        return own.taking(base.isPresent() ? conflicts.ours() : other, changes, progress);
    }
}
