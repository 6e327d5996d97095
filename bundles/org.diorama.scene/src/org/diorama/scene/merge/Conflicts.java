package org.diorama.scene.merge;

import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;

/**
 * What is left to decide after a merge. Both sides have all that merged cleanly.
 *
 * @param open the changes from ours to theirs. With none, the merge is complete.
 */
public record Conflicts(Document ours, Document theirs, List<Change> open) {
    /**
     * Merges two sides.
     *
     * @param base none if both have added the file
     */
    public static Conflicts merge(Optional<Document> base, Document ours, Document theirs, Progress progress)
            throws InputException {
        ours.requireSameKind(theirs);
        ours.requireSameKind(base.orElse(ours));
        for (Document side : List.of(ours, theirs)) {
            if (side.unsettled().isPresent()) {
                throw new InputException(
                        ours.home(),
                        (side == ours ? "our" : "their") + " side still has the conflicts of an earlier merge,"
                                + " so nothing was merged. Settle those first");
            }
        }
        Optional<Document> otherBase = base;
        if (base.flatMap(Document::unsettled).isPresent()) {
            // Git makes such a base for a criss-cross merge. Sides that settled it differently are in conflict again.
            Document open = base.orElseThrow();
            otherBase = Optional.of(
                    open.taking(open.otherSide(Progress.NONE), open.unsettled().orElseThrow(), Progress.NONE));
        }
        Document forUs = ours.merged(base, theirs, progress.part(0, 0.5));
        Document forThem = theirs.merged(otherBase, ours, progress.part(0.5, 1));
        return new Conflicts(forUs, forThem, forUs.changesTo(forThem));
    }

    /** Finds the conflicts of a document that holds another side. Edits since the merge are none of them. */
    public static Conflicts heldBy(Document ours, Progress progress) throws InputException {
        Document theirs = ours.otherSide(progress);
        ours.requireSameKind(theirs);
        return new Conflicts(ours, theirs, ours.unsettled().orElseThrow().among(ours.changesTo(theirs)));
    }

    /** Returns our side, which holds theirs if any conflict is open. */
    public Document document(Progress progress) throws InputException {
        return leaving(ours, open, progress);
    }

    /** Returns the {@link #document} after one side has been chosen for some conflicts. */
    public Document settling(Marks chosen, boolean takesTheirs, Progress progress) throws InputException {
        Document result = takesTheirs ? ours.taking(theirs, Marks.of(chosen.among(open)), progress.part(0, 0.5)) : ours;
        Marks left = Marks.of(open.stream().filter(each -> !chosen.has(each)).toList());
        // What was taken may have brought along what another conflict was about.
        return leaving(result, left.among(takesTheirs ? result.changesTo(theirs) : open), progress.part(0.5, 1));
    }

    private Document leaving(Document result, List<Change> left, Progress progress) throws InputException {
        if (left.isEmpty()) {
            return result.settled();
        }
        return result.unsettled().isPresent()
                ? result.withUnsettled(Marks.of(left))
                : result.holding(theirs, Marks.of(left), progress);
    }
}
