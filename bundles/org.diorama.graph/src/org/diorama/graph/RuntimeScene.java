package org.diorama.graph;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.graph.keys.SceneKeys;

/** An immutable scene. What an edit leaves alone keeps its identity in the next scene, so caches can key on that. */
public record RuntimeScene(
        List<SceneObject> objects, Sunlight sun, List<SceneCamera> cameras, Illumination illumination, SceneKeys keys) {
    public static final RuntimeScene EMPTY = new RuntimeScene(List.of(), Sunlight.DEFAULT, List.of());

    public RuntimeScene {
        objects = List.copyOf(objects);
        cameras = List.copyOf(cameras);
    }

    public RuntimeScene(List<SceneObject> objects, Sunlight sun, List<SceneCamera> cameras) {
        this(objects, sun, cameras, Illumination.DEFAULT, SceneKeys.NONE);
    }

    /** A scene of one object in the default light. */
    public static RuntimeScene of(SceneObject object) {
        return new RuntimeScene(List.of(object), Sunlight.DEFAULT, List.of());
    }

    /** The scene as its key tracks have it at a time. */
    public RuntimeScene at(double time) {
        return keys.apply(this, time);
    }

    /** Whether nothing differs between two times. */
    public boolean isSameAt(double time, double otherTime) {
        return (time == otherTime || objects.stream().noneMatch(RuntimeScene::hasAnimatedMaterial))
                && keys.isSameAt(time, otherTime)
                && animators().stream().allMatch(each -> each.localTime(time) == each.localTime(otherTime));
    }

    private static boolean hasAnimatedMaterial(SceneObject object) {
        return object.parts().stream()
                .map(part -> part.material().technique())
                .anyMatch(technique -> technique != null && technique.isAnimated());
    }

    public RuntimeScene withObjects(List<SceneObject> others) {
        return new RuntimeScene(others, sun, cameras, illumination, keys);
    }

    public RuntimeScene withKeys(SceneKeys others) {
        return new RuntimeScene(objects, sun, cameras, illumination, others);
    }

    public List<AnimatedObject> animators() {
        return objects.stream()
                .filter(AnimatedObject.class::isInstance)
                .map(AnimatedObject.class::cast)
                .toList();
    }

    public Optional<SceneObject> find(String id) {
        return objects.stream().filter(object -> object.id().equals(id)).findFirst();
    }

    /** The end of the last clip or key, in seconds. */
    public double duration() {
        return animators().stream().mapToDouble(AnimatedObject::end).reduce(keys.end(), Math::max);
    }

    /** In world space, over all time. */
    public Bounds bounds() {
        return objects.stream().map(SceneObject::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }
}
