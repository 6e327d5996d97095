package org.diorama.scene.merge;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.WorkFile;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.model.SceneFile;
import org.diorama.terrain.file.TerrainFile;

/**
 * The content of a scene or terrain file, to compare and merge. After a merge with {@link Conflicts} it is our side,
 * and holds the other as a second whole document until they are settled. So the file opens, and neither side is lost.
 * Every other document that a method is given must be of the same kind.
 */
public sealed interface Document permits SceneContent, TerrainContent {
    /**
     * Reads a file of either kind, whatever its name, as Git's temporary files have none.
     *
     * @param home the file of which it is a version
     */
    static Document read(Path file, Path home, Progress progress) throws InputException {
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(64), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
        if (start.startsWith("version ") && start.contains("git-lfs")) {
            throw new InputException(file, "it is a pointer of Git LFS, and not the file itself");
        }
        return start.startsWith("PK")
                ? new TerrainContent(TerrainFile.readWithLayers(file, home, progress), home)
                : new SceneContent(SceneFile.read(file), home);
    }

    /** Reads a version that is in no file of its own. Errors name the home. */
    static Document read(InputStream content, Path home, Progress progress) throws InputException {
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            Path copy = scratch.path().resolve("version");
            Files.copy(content, copy);
            return read(copy, home, progress);
        } catch (InputException e) {
            throw new InputException(home, e.reason(), e);
        } catch (IOException e) {
            throw InputException.of(home, e);
        }
    }

    /** Returns the file of which this is a version, and from whose folder its relative paths count. */
    Path home();

    default void requireSameKind(Document other) throws InputException {
        if (getClass() != other.getClass()) {
            throw new InputException(home(), "a scene and a terrain cannot be compared or merged");
        }
    }

    /** Returns what differs in another document. Any side that either holds is passed over. */
    List<Change> changesTo(Document other);

    /** Returns this document with the marked ones of its {@link #changesTo changes to} another. */
    Document taking(Document other, Marks changes, Progress progress) throws InputException;

    /**
     * Joins in what another document has changed since a base. In a conflict this one wins.
     *
     * @param base none if both sides have added the file
     */
    Document merged(Optional<Document> base, Document other, Progress progress);

    /** Returns which of the changes to the other side are conflicts, if it holds one. */
    Optional<Marks> unsettled();

    /** Reads the other side, which it must hold. */
    Document otherSide(Progress progress) throws InputException;

    Document holding(Document otherSide, Marks conflicts, Progress progress) throws InputException;

    /** Returns the document with the other side that it holds, and other conflicts. */
    Document withUnsettled(Marks conflicts);

    /** Returns the document without another side. */
    Document settled();

    void write(OutputStream out, Progress progress) throws IOException;
}
