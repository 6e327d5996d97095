package org.diorama.scene.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.base.merge.Merge;
import org.diorama.base.merge.Version;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A scene as a {@link Document}. Nothing may change its model, and one thread at a time may use it. The scene's
 * {@code otherSide} is a line of marks, followed by that side's file.
 */
public record SceneContent(Scene scene, Path home) implements Document {
    @Override
    public List<Change> changesTo(Document other) {
        // The keys come from the other scene, so that they outlast edits to this one.
        Version later = Version.of(SceneVersions.parts(sceneOf(other)));
        return Change.between(later.next(SceneVersions.parts(scene)), later, new SceneVocabulary(home));
    }

    @Override
    public Document taking(Document other, Marks changes, Progress progress) {
        Version later = Version.of(SceneVersions.parts(sceneOf(other)));
        Version own = later.next(SceneVersions.parts(scene));
        List<Change> taken = changes.among(Change.between(own, later, new SceneVocabulary(home)));
        return with(SceneVersions.scene(Merge.taking(own, later, taken), later), scene.getOtherSide());
    }

    @Override
    public Document merged(Optional<Document> base, Document other, Progress progress) {
        Scene common = base.map(SceneContent::sceneOf).orElseGet(Scenes::empty);
        List<Scene> sides = List.of(scene, sceneOf(other));
        if (base.isPresent()) {
            sides = SharedIds.separated(common, sides);
        }
        if (common.getRender() == null && sides.stream().allMatch(side -> side.getRender() != null)) {
            // Render settings are made on their first use, so each side has changed the defaults.
            common = EcoreUtil.copy(common);
            common.setRender(SceneFactory.eINSTANCE.createRenderSettings());
        }
        Version old = Version.of(SceneVersions.parts(common));
        Version own = old.next(SceneVersions.parts(sides.get(0)));
        Version merged = Merge.of(old, own, old.next(SceneVersions.parts(sides.get(1))));
        return with(SceneVersions.scene(merged, own), "");
    }

    @Override
    public Optional<Marks> unsettled() {
        return scene.getOtherSide().lines().findFirst().map(Marks::parse);
    }

    @Override
    public Document otherSide(Progress progress) throws InputException {
        try {
            return new SceneContent(SceneFile.read(home, otherFile().getBytes(StandardCharsets.UTF_8)), home);
        } catch (InputException e) {
            throw new InputException(home, "the other side of its merge cannot be read: " + e.reason(), e);
        }
    }

    @Override
    public Document holding(Document otherSide, Marks conflicts, Progress progress) {
        String file = new String(SceneFile.toBytes(sceneOf(otherSide)), StandardCharsets.UTF_8);
        return with(EcoreUtil.copy(scene), conflicts.text() + "\n" + file);
    }

    @Override
    public Document withUnsettled(Marks conflicts) {
        return with(EcoreUtil.copy(scene), conflicts.text() + "\n" + otherFile());
    }

    @Override
    public Document settled() {
        return scene.getOtherSide().isEmpty() ? this : with(EcoreUtil.copy(scene), "");
    }

    @Override
    public void write(OutputStream out, Progress progress) throws IOException {
        out.write(SceneFile.toBytes(scene));
    }

    private String otherFile() {
        return scene.getOtherSide().substring(scene.getOtherSide().indexOf('\n') + 1);
    }

    private Document with(Scene made, String otherSide) {
        made.setOtherSide(otherSide);
        SceneFile.copyLineEnds(scene, made);
        return new SceneContent(made, home);
    }

    private static Scene sceneOf(Document document) {
        return ((SceneContent) document).scene;
    }
}
