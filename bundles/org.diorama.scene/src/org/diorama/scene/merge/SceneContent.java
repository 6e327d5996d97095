package org.diorama.scene.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Merge;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** A scene as a {@link Document}. Nothing else may use its model. */
public record SceneContent(Scene scene) implements Document {
    @Override
    public List<Change> changesTo(Document other) {
        Version own = Version.of(parts(settled()));
        return Change.between(own, own.next(parts(other.settled())));
    }

    @Override
    public Document taking(Document other, Collection<Change> changes, Progress progress) {
        Version own = Version.of(parts(settled()));
        return new SceneContent(SceneVersions.scene(Merge.taking(own, own.next(parts(other.settled())), changes)));
    }

    @Override
    public Document merged(Optional<Document> base, Document other, Progress progress) {
        Version old = Version.of(parts(base.orElseGet(() -> new SceneContent(Scenes.empty()))));
        return new SceneContent(SceneVersions.scene(Merge.of(old, old.next(parts(this)), old.next(parts(other)))));
    }

    @Override
    public Optional<Document> otherSide(Path home, Progress progress) throws InputException {
        return scene.getOtherSide().isEmpty()
                ? Optional.empty()
                : Optional.of(new SceneContent(
                        SceneFile.read(home, scene.getOtherSide().getBytes(StandardCharsets.UTF_8))));
    }

    @Override
    public Document holding(Document otherSide, Path home, Progress progress) {
        return with(new String(SceneFile.toBytes(((SceneContent) otherSide).scene), StandardCharsets.UTF_8));
    }

    @Override
    public Document settled() {
        return scene.getOtherSide().isEmpty() ? this : with("");
    }

    @Override
    public void write(OutputStream out, Path home, Progress progress) throws IOException {
        out.write(SceneFile.toBytes(scene));
    }

    private Document with(String otherSide) {
        Scene copy = EcoreUtil.copy(scene);
        copy.setOtherSide(otherSide);
        return new SceneContent(copy);
    }

    private static Part parts(Document document) {
        return SceneVersions.parts(((SceneContent) document).scene);
    }
}
