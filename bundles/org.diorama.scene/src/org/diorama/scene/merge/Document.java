package org.diorama.scene.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.model.SceneFile;
import org.diorama.terrain.file.TerrainFile;

/**
 * The content of a scene or terrain file, to compare and merge. After a merge with conflicts it is our side, and holds
 * the other as a second whole document, until the conflicts are settled. So the file opens, and neither side is lost.
 */
public sealed interface Document permits SceneContent, TerrainContent {
    /** A merged document, and what its two sides disagree about, as changes from ours to theirs. */
    record Merged(Document document, List<Change> conflicts) {}

    /**
     * Reads a file of either kind, whatever its name, as Git's temporary files have none.
     *
     * @param home the file from whose folder its relative paths count
     */
    static Document read(Path file, Path home, Progress progress) throws InputException {
        return TerrainContent.isOne(file)
                ? new TerrainContent(TerrainFile.readWithLayers(file, home, progress))
                : new SceneContent(SceneFile.read(file));
    }

    /**
     * @param base none if both sides have added the file
     * @param home the file that the result is for
     */
    static Merged merge(Optional<Document> base, Document ours, Document theirs, Path home, Progress progress)
            throws InputException {
        if (ours.getClass() != theirs.getClass()
                || base.filter(old -> old.getClass() != ours.getClass()).isPresent()) {
            throw new InputException(home, "a scene and a terrain cannot be merged");
        }
        Document forUs = ours.merged(base, theirs, progress.part(0, 0.4));
        Document forThem = theirs.merged(base, ours, progress.part(0.4, 0.8));
        List<Change> conflicts = forUs.changesTo(forThem);
        return new Merged(conflicts.isEmpty() ? forUs : forUs.holding(forThem, home, progress.part(0.8, 1)), conflicts);
    }

    /** Returns what differs in another document of the same kind. */
    List<Change> changesTo(Document other);

    /** Returns this document with some of its {@link #changesTo changes to} another. */
    Document taking(Document other, Collection<Change> changes, Progress progress);

    /** Joins in what another document of the same kind has changed since a base. In a conflict this one wins. */
    Document merged(Optional<Document> base, Document other, Progress progress);

    /** Returns the other side of a merge whose conflicts are not settled yet. */
    Optional<Document> otherSide(Path home, Progress progress) throws InputException;

    Document holding(Document otherSide, Path home, Progress progress) throws InputException;

    /** Returns the document without another side. */
    Document settled();

    /** @param home the file from whose folder the relative paths are to count */
    void write(OutputStream out, Path home, Progress progress) throws IOException;
}
