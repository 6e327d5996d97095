package org.diorama.scene.merge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.terrain.file.OtherSide;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.merge.TerrainMerge;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/**
 * A terrain as a {@link Document}. Its finished maps are computed again, and its shadows marked where they are stale.
 */
public record TerrainContent(Composition composition, Path home) implements Document {
    @Override
    public List<Change> changesTo(Document other) {
        return TerrainMerge.changes(bare(this), bare(other));
    }

    @Override
    public Document taking(Document other, Marks changes, Progress progress) throws InputException {
        try {
            return with(attaching(TerrainMerge.taking(bare(this), bare(other), changes), held()), progress);
        } catch (IllegalArgumentException e) {
            throw new InputException(home, "nothing was taken, because " + e.getMessage(), e);
        }
    }

    @Override
    public Document merged(Optional<Document> base, Document other, Progress progress) {
        return base.map(old -> with(TerrainMerge.of(bare(old), bare(this), bare(other)), progress))
                .orElse(this);
    }

    @Override
    public Optional<Marks> unsettled() {
        return OtherSide.isIn(composition.source().settings())
                ? Optional.of(Marks.parse(
                        new String(held().getOrDefault(OtherSide.MARKS, new byte[0]), StandardCharsets.UTF_8)))
                : Optional.empty();
    }

    @Override
    public Document otherSide(Progress progress) throws InputException {
        try {
            return Document.read(new ByteArrayInputStream(held().get(OtherSide.FILE)), home, progress);
        } catch (InputException e) {
            throw new InputException(home, "the other side of its merge cannot be read: " + e.reason(), e);
        }
    }

    @Override
    public Document holding(Document otherSide, Marks conflicts, Progress progress) throws InputException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            TerrainFile.saveEdited(file, home, ((TerrainContent) otherSide).composition, progress);
        } catch (IOException e) {
            throw InputException.of(home, e);
        }
        if (file.size() > OtherSide.MOST_BYTES) {
            throw new InputException(home, "its sides conflict, and are too large for one file to hold both");
        }
        return holding(file.toByteArray(), conflicts);
    }

    @Override
    public Document withUnsettled(Marks conflicts) {
        return holding(held().get(OtherSide.FILE), conflicts);
    }

    @Override
    public Document settled() {
        return with(bare(this), Progress.NONE);
    }

    @Override
    public void write(OutputStream out, Progress progress) throws IOException {
        TerrainFile.saveEdited(out, home, composition, progress);
    }

    private Document holding(byte[] file, Marks conflicts) {
        byte[] marks = conflicts.text().getBytes(StandardCharsets.UTF_8);
        return with(attaching(bare(this), Map.of(OtherSide.FILE, file, OtherSide.MARKS, marks)), Progress.NONE);
    }

    /** Returns the attachments that make up the other side. */
    private Map<String, byte[]> held() {
        Map<String, byte[]> held = new HashMap<>(composition.source().settings().attachments());
        held.keySet().retainAll(List.of(OtherSide.FILE, OtherSide.MARKS));
        return held;
    }

    private static TerrainSource attaching(TerrainSource source, Map<String, byte[]> more) {
        Map<String, byte[]> attachments = new HashMap<>(source.settings().attachments());
        attachments.putAll(more);
        return source.withSettings(source.settings().withAttachments(attachments));
    }

    private Document with(TerrainSource source, Progress progress) {
        return new TerrainContent(
                composition.withSourceKeepingShadows(source, progress).withShadowsMarkedSince(composition.terrain()),
                home);
    }

    private static TerrainSource bare(Document document) {
        TerrainSource source = ((TerrainContent) document).composition.source();
        return source.withSettings(OtherSide.removedFrom(source.settings()));
    }
}
