package org.diorama.graph.actor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.keys.KeyedNode;
import org.diorama.graph.keys.SceneKeys;

/** A scene's keys, together with the performances that pose its rigged meshes. */
public final class Cast implements SceneKeys {
    private record Posed(double time, List<MeshAsset.Part> parts) {}

    private final SceneKeys keys;
    private final Map<String, Performance> performances;
    private final double end;

    /** The newest pose of each, so that a mesh that holds still keeps its identity. */
    private final Map<String, Posed> newest = new ConcurrentHashMap<>();

    /** @param performances by the ids of their objects
     * @param end of the last clip, whether or not that plays */
    public Cast(SceneKeys keys, Map<String, Performance> performances, double end) {
        this.keys = keys;
        this.performances = Map.copyOf(performances);
        this.end = performances.values().stream()
                .mapToDouble(Performance::end)
                .reduce(Math.max(end, keys.end()), Math::max);
    }

    public static Optional<Performance> performance(RuntimeScene scene, String id) {
        return scene.keys() instanceof Cast cast ? Optional.ofNullable(cast.performances.get(id)) : Optional.empty();
    }

    @Override
    public RuntimeScene apply(RuntimeScene scene, double time) {
        RuntimeScene keyed = keys.apply(scene, time);
        return keyed.withObjects(
                keyed.objects().stream().map(object -> posed(object, time)).toList());
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return keys.isSameAt(time, otherTime)
                && performances.values().stream().allMatch(each -> each.activeTime(time) == each.activeTime(otherTime));
    }

    @Override
    public double end() {
        return end;
    }

    @Override
    public int frameRate() {
        return keys.frameRate();
    }

    @Override
    public Map<String, KeyedNode> nodes() {
        return keys.nodes();
    }

    @Override
    public List<String> keyedValues() {
        return keys.keyedValues();
    }

    private SceneObject posed(SceneObject object, double time) {
        Performance performance = performances.get(object.id());
        if (performance == null) {
            return object;
        }
        // A viewer's client may have put another mesh under the actor's id.
        return object.asset()
                .filter(mesh -> mesh.rig() == performance.rig())
                .map(mesh -> object.withMesh(posed(object.id(), performance, mesh, time)))
                .orElse(object);
    }

    private MeshAsset posed(String id, Performance performance, MeshAsset asset, double time) {
        double active = performance.activeTime(time);
        Posed known = newest.get(id);
        if (known == null || known.time != active) {
            known = new Posed(active, performance.posed(asset, active).parts());
            newest.put(id, known);
        }
        List<MeshAsset.Part> parts = new ArrayList<>();
        for (MeshAsset.Part part : asset.parts()) {
            parts.add(new MeshAsset.Part(known.parts.get(parts.size()).mesh(), part.material()));
        }
        return new MeshAsset(parts, performance.rig());
    }
}
