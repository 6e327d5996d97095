package org.diorama.scene.ui.assets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.assets.Pixels;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.render.GraphicsException;
import org.diorama.render.Snapshots;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.LightAdditions;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.ui.form.Thumbnails;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Paints the thumbnails of assets. A scene shows without its plants, its large crowds and its own light. */
final class AssetPainter {
    private static final long MOST_INSTANCED_TRIANGLES = 500_000;

    private AssetPainter() {}

    /** This is a {@link Thumbnails.Painter}. */
    static Optional<Pixels> paint(Path file, int side, Consumer<Path> reads) throws IOException, GraphicsException {
        Scene scene = Scenes.empty();
        Insertion insertion = new Insertion(scene, file.getParent(), List.of(), InsertionPoint.ORIGIN);
        AssetKind kind = AssetKind.of(file);
        switch (kind) {
            case PREFAB -> scene = SceneFile.read(file);
            case TERRAIN -> MeshAdditions.terrain(insertion, file);
            case DRAWING -> MeshAdditions.drawing(insertion, file);
            case PANORAMA -> LightAdditions.panorama(insertion, file);
            case SOUND -> {
                return Optional.empty();
            }
            default -> {
                return Thumbnails.ofImageOrMesh(file, side, reads);
            }
        }
        SceneEdits.delete(scene, Scenes.all(scene, PropLayer.class));
        CompiledScene compiled = new SceneCompiler().compile(SceneDescription.of(scene, file), Map.of());
        compiled.files().keySet().forEach(reads);
        Optional<Problem> error =
                compiled.problems().stream().filter(Problem::isError).findFirst();
        if (kind != AssetKind.PREFAB && error.isPresent()) {
            throw new IOException(error.get().message());
        }
        SceneGraph whole = compiled.runtime().at(0);
        if (kind == AssetKind.PANORAMA) {
            return Optional.of(
                    Snapshots.render(whole, new Viewpoint(new Vector3d(), new Quaterniond(), 100), 0, side, side));
        }
        SceneGraph shown = SceneGraph.of(whole.objects().stream()
                .filter(object -> !(object instanceof AnimatedObject crowd)
                        || (long) crowd.motion().count() * crowd.mesh().triangles() <= MOST_INSTANCED_TRIANGLES)
                .toList());
        if (shown.objects().isEmpty()) {
            return Optional.empty();
        }
        Optional<SceneCamera> camera = whole.cameraAt(0);
        return Optional.of(
                camera.isPresent()
                        ? Snapshots.render(shown, camera.get().viewpoint(), 0, side, side)
                        : Thumbnails.draw(shown, side));
    }
}
