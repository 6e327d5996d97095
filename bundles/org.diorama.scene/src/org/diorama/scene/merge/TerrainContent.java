package org.diorama.scene.merge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Merge;
import org.diorama.base.merge.Version;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.merge.TerrainMerge;
import org.diorama.terrain.merge.TerrainVersions;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/**
 * A terrain as a {@link Document}. Its finished maps are computed again, and its shadows marked where they are stale.
 */
public record TerrainContent(Composition composition) implements Document {
    /** The attachment that holds the other side's file. */
    public static final String OTHER_SIDE = "other-side.terrain";

    private static final byte[] ZIP = {'P', 'K'};

    static boolean isOne(Path file) throws InputException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(ZIP, in.readNBytes(ZIP.length));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    @Override
    public List<Change> changesTo(Document other) {
        return TerrainMerge.changes(source(settled()), source(other.settled()));
    }

    @Override
    public Document taking(Document other, Collection<Change> changes, Progress progress) {
        TerrainSource source = source(other.settled());
        if (!source.grid().equals(composition.source().grid())) {
            // Maps of two sizes cannot be mixed.
            return changes.isEmpty() ? settled() : other.settled();
        }
        Version own = Version.of(TerrainVersions.parts(source(settled())));
        return with(
                TerrainVersions.source(Merge.taking(own, own.next(TerrainVersions.parts(source)), changes)), progress);
    }

    @Override
    public Document merged(Optional<Document> base, Document other, Progress progress) {
        return base.map(old -> with(TerrainMerge.of(source(old), source(this), source(other)), progress))
                .orElse(this);
    }

    @Override
    public Optional<Document> otherSide(Path home, Progress progress) throws InputException {
        byte[] bytes = composition.source().settings().attachments().get(OTHER_SIDE);
        if (bytes == null) {
            return Optional.empty();
        }
        try {
            Path copy = Files.write(Files.createTempFile("diorama", ".terrain"), bytes);
            try {
                return Optional.of(new TerrainContent(TerrainFile.readWithLayers(copy, home, progress)));
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw InputException.of(home, e);
        }
    }

    @Override
    public Document holding(Document otherSide, Path home, Progress progress) throws InputException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            otherSide.write(bytes, home, progress);
        } catch (IOException e) {
            throw InputException.of(home, e);
        }
        return attaching(Optional.of(bytes.toByteArray()));
    }

    @Override
    public Document settled() {
        return attaching(Optional.empty());
    }

    @Override
    public void write(OutputStream out, Path home, Progress progress) throws IOException {
        TerrainFile.saveEdited(out, home, composition, progress);
    }

    private Document attaching(Optional<byte[]> otherSide) {
        TerrainSource source = composition.source();
        Map<String, byte[]> attachments = new HashMap<>(source.settings().attachments());
        attachments.remove(OTHER_SIDE);
        otherSide.ifPresent(bytes -> attachments.put(OTHER_SIDE, bytes));
        return with(source.withSettings(source.settings().withAttachments(attachments)), Progress.NONE);
    }

    private Document with(TerrainSource source, Progress progress) {
        return new TerrainContent(
                composition.withSourceKeepingShadows(source, progress).withShadowsMarkedSince(composition.terrain()));
    }

    private static TerrainSource source(Document document) {
        return ((TerrainContent) document).composition.source();
    }
}
