package org.diorama.scene.mesh;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldBaker;
import org.diorama.assets.light.FieldFile;
import org.diorama.assets.light.FieldShape;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.SceneGraph;

/** The distance fields through which meshes cast shadows. */
final class FieldBakes extends MeshBakes<FieldShape, DistanceField> {
    FieldBakes() {
        super("distance fields", "field", DistanceField.class);
    }

    @Override
    public List<FieldShape> missing(SceneGraph scene) {
        return needed(scene).stream()
                .filter(shape -> !scene.illumination().fields().containsKey(shape))
                .toList();
    }

    @Override
    List<FieldShape> needed(SceneGraph scene) {
        return scene.illumination().shapesFor(scene.objects());
    }

    @Override
    SceneGraph with(SceneGraph scene, Map<FieldShape, DistanceField> baked) {
        Map<FieldShape, DistanceField> all = new HashMap<>(scene.illumination().fields());
        all.putAll(baked);
        return scene.withFields(all);
    }

    @Override
    String hash(FieldShape shape) {
        return shape.hash();
    }

    @Override
    BiFunction<EditorTicker, Progress, CompletableFuture<DistanceField>> baker(FieldShape shape) {
        return new FieldBaker(shape)::start;
    }

    @Override
    DistanceField read(Path file, FieldShape shape) throws InputException {
        return FieldFile.read(file);
    }

    @Override
    void write(Path file, DistanceField baked) throws InputException {
        FieldFile.write(file, baked);
    }
}
