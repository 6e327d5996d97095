package org.diorama.scene.mesh;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.detail.BakedLevels;
import org.diorama.assets.detail.LevelBaker;
import org.diorama.assets.detail.LevelShape;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;

/** The levels of detail of the meshes whose files bring none, and which add up to enough triangles to gain by them. */
final class LevelBakes extends MeshBakes<LevelShape, BakedLevels> {
    private static final long FEWEST_TRIANGLES = 50_000;

    /** For one picture or export, simplifying a mesh with fewer copies would take longer than it saves. */
    private static final int FEWEST_COPIES_IN_OUTPUTS = 8;

    LevelBakes() {
        super("levels of detail", "levels", BakedLevels.class);
    }

    @Override
    public List<LevelShape> missing(SceneGraph scene) {
        Set<LevelShape> bare = new HashSet<>();
        for (SceneObject object : scene.objects()) {
            object.asset()
                    .filter(asset -> asset.levels().isEmpty())
                    .flatMap(LevelShape::of)
                    .ifPresent(bare::add);
        }
        return bare.isEmpty()
                ? List.of()
                : needed(scene).stream().filter(bare::contains).toList();
    }

    @Override
    List<LevelShape> needed(SceneGraph scene) {
        return shapes(scene, 1);
    }

    /** Leaves the other meshes without levels, so that an output does not depend on what happens to be baked. */
    @Override
    public SceneGraph completed(SceneGraph scene, Progress progress) {
        List<LevelShape> repeated = shapes(scene, FEWEST_COPIES_IN_OUTPUTS);
        SceneGraph trimmed = changed(
                scene,
                (shape, asset) ->
                        repeated.contains(shape) || asset.levels().isEmpty() ? asset : asset.withLevels(List.of()));
        return completed(trimmed, missingInOutputs(trimmed), progress);
    }

    @Override
    List<LevelShape> missingInOutputs(SceneGraph scene) {
        List<LevelShape> repeated = shapes(scene, FEWEST_COPIES_IN_OUTPUTS);
        return missing(scene).stream().filter(repeated::contains).toList();
    }

    @Override
    SceneGraph with(SceneGraph scene, Map<LevelShape, BakedLevels> baked) {
        Map<MeshAsset, MeshAsset> done = new HashMap<>();
        return changed(
                scene,
                (shape, asset) ->
                        baked.containsKey(shape) ? done.computeIfAbsent(asset, baked.get(shape)::addTo) : asset);
    }

    @Override
    String hash(LevelShape shape) {
        return shape.hash();
    }

    @Override
    BiFunction<EditorTicker, Progress, CompletableFuture<BakedLevels>> baker(LevelShape shape) {
        return new LevelBaker(shape)::start;
    }

    @Override
    BakedLevels read(Path file, LevelShape shape) throws InputException {
        return BakedLevels.read(file, shape);
    }

    @Override
    void write(Path file, BakedLevels baked) throws InputException {
        baked.write(file);
    }

    private static List<LevelShape> shapes(SceneGraph scene, int fewestCopies) {
        Map<LevelShape, Long> copies = new LinkedHashMap<>();
        for (SceneObject object : scene.objects()) {
            long count = object instanceof AnimatedObject instances
                    ? instances.motion().count()
                    : 1;
            object.asset().flatMap(LevelShape::of).ifPresent(shape -> copies.merge(shape, count, Long::sum));
        }
        return copies.keySet().stream()
                .filter(shape ->
                        copies.get(shape) >= fewestCopies && copies.get(shape) * shape.triangles() >= FEWEST_TRIANGLES)
                .toList();
    }

    private static SceneGraph changed(SceneGraph scene, BiFunction<LevelShape, MeshAsset, MeshAsset> change) {
        UnaryOperator<MeshAsset> ofAsset = asset ->
                LevelShape.of(asset).map(shape -> change.apply(shape, asset)).orElse(asset);
        return scene.withNodes(scene.nodes().stream()
                .map(node -> node.shown() && node.content() instanceof SceneObject object
                        ? node.withContent(object.withMesh(ofAsset))
                        : node)
                .toList());
    }
}
