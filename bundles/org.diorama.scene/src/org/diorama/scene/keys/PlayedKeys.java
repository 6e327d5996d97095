package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.graph.keys.KeyedNode;
import org.diorama.graph.keys.SceneKeys;
import org.diorama.scene.keys.KeysDescription.Owner;
import org.diorama.scene.keys.KeysDescription.ValueTrack;
import org.diorama.scene.light.LightValues;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

/** Puts the values of key tracks into a runtime scene. */
final class PlayedKeys implements SceneKeys {
    private record Applied(RuntimeScene scene, double time, RuntimeScene result) {}

    private final KeysDescription tracks;
    private final List<KeyCurve> curves = new ArrayList<>();
    /** The tracks of each material, by its id. */
    private final Map<String, List<ValueTrack>> worn = new HashMap<>();
    /** Drawing, picking and overlays all ask for the same time. */
    private volatile @Nullable Applied last;

    PlayedKeys(KeysDescription tracks) {
        this.tracks = tracks;
        tracks.nodes().values().stream()
                .filter(KeyedNode::keyed)
                .forEach(node -> curves.addAll(List.of(node.position(), node.rotation(), node.scale())));
        for (ValueTrack track : tracks.values()) {
            curves.add(track.curve());
            if (track.owner() == Owner.MATERIAL) {
                worn.computeIfAbsent(track.id(), none -> new ArrayList<>()).add(track);
            }
        }
    }

    KeysDescription tracks() {
        return tracks;
    }

    @Override
    public int frameRate() {
        return tracks.frameRate();
    }

    /** Every keyed value is replaced outright, so the scene may itself be a result of this method. */
    @Override
    public RuntimeScene apply(RuntimeScene scene, double time) {
        Applied known = last;
        if (known != null && (known.scene == scene || known.result == scene) && isSameAt(time, known.time)) {
            return known.result;
        }
        RuntimeScene result = new RuntimeScene(
                scene.objects().stream()
                        .map(object -> painted(placed(object, time), time))
                        .toList(),
                scene.sun(),
                scene.cameras().stream().map(camera -> aimed(camera, time)).toList(),
                scene.illumination(),
                scene.keys());
        result = LightValues.placed(result, id -> world(id, time));
        for (ValueTrack track : tracks.values()) {
            if (track.owner() == Owner.LIGHT) {
                result = LightValues.with(result, track.id(), track.feature(), track.at(time));
            }
        }
        last = new Applied(scene, time, result);
        return result;
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return time == otherTime
                || curves.stream().allMatch(curve -> curve.at(time).equals(curve.at(otherTime)));
    }

    @Override
    public double end() {
        return tracks.end();
    }

    @Override
    public Map<String, KeyedNode> nodes() {
        return tracks.nodes();
    }

    @Override
    public List<String> keyedValues() {
        return tracks.values().stream().map(ValueTrack::label).toList();
    }

    private SceneObject placed(SceneObject object, double time) {
        return world(object.id(), time)
                .filter(world -> !world.equals(object.transform()))
                .map(object::withTransform)
                .orElse(object);
    }

    private SceneObject painted(SceneObject object, double time) {
        return object.asset()
                .filter(this::isWorn)
                .map(mesh -> object.withMesh(mesh.withMaterials(material -> painted(material, time))))
                .orElse(object);
    }

    private boolean isWorn(MeshAsset mesh) {
        return !worn.isEmpty()
                && mesh.parts().stream()
                        .anyMatch(part -> worn.containsKey(part.material().id()));
    }

    private Material painted(Material unkeyed, double time) {
        Material material = unkeyed;
        for (ValueTrack track : worn.getOrDefault(unkeyed.id(), List.of())) {
            material = material.with(track.feature(), track.at(time));
        }
        return material;
    }

    private SceneCamera aimed(SceneCamera camera, double time) {
        Viewpoint view = camera.viewpoint();
        Optional<Matrix4dc> world = world(camera.id(), time);
        if (world.isPresent()) {
            view = Viewpoint.of(world.get(), view.fieldOfView());
        }
        for (ValueTrack track : tracks.values()) {
            if (track.owner() == Owner.CAMERA && track.id().equals(camera.id())) {
                view = new Viewpoint(
                        view.position(),
                        view.orientation(),
                        track.curve().at(time).x());
            }
        }
        return view == camera.viewpoint() ? camera : new SceneCamera(camera.id(), camera.name(), view);
    }
}
