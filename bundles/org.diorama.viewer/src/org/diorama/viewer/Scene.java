package org.diorama.viewer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.Subject;
import org.diorama.scene.compile.Problem;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a viewer shows: objects, each with an id, under a sun. Any number of viewers may share one. */
public final class Scene {
    final SceneGraph runtime;
    private final List<String> problems;

    /** The scene before any builder changed it, so that a long chain of builders leaves nothing behind. */
    private final SceneGraph original;

    private final List<SceneObject> objects;
    private final Optional<FixedTimeOfDay> timeOfDay;

    private Scene(SceneGraph original, List<String> problems) {
        this(original, problems, original.objects(), Optional.empty());
    }

    private Scene(
            SceneGraph original, List<String> problems, List<SceneObject> objects, Optional<FixedTimeOfDay> timeOfDay) {
        this.original = original;
        this.problems = problems;
        this.objects = objects;
        this.timeOfDay = timeOfDay;
        SceneGraph lit = timeOfDay.map(fixed -> fixed.applyTo(original)).orElse(original);
        runtime = lit.without(original.objects().stream().map(SceneObject::id).collect(Collectors.toSet()))
                .with(objects);
    }

    /** Returns a builder that starts with nothing, at 9 in the morning. */
    public static Builder builder() {
        return new Scene(SceneGraph.EMPTY, List.of()).toBuilder();
    }

    /**
     * Reads a .diorama scene, whose objects have the ids of its nodes, or a terrain or mesh file, which becomes the
     * object "terrain" or "mesh". A scene with faulty parts is still read, and has {@link #problems}. Later changes to
     * the files are not followed. It waits, so it is not for the UI thread.
     *
     * @param file on the default file system
     * @throws IOException with a message for users, which names the file and the cause
     */
    public static Scene read(Path file) throws IOException {
        Subject subject = Subject.read(file, Progress.NONE);
        return new Scene(
                subject.runtime(),
                subject.problems().stream().map(Problem::message).toList());
    }

    /** Returns a builder that starts with this scene. What the builder leaves alone is not uploaded again. */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns the ids of the objects, in the order in which they were first put. Cameras and lamps are not objects. */
    public List<String> ids() {
        return objects.stream().map(SceneObject::id).toList();
    }

    /** Returns when the last motion or key ends, in seconds, or 0 where nothing moves. */
    public double duration() {
        return runtime.duration();
    }

    /**
     * Returns the cameras of a scene that was read, by name and in the file's order, as they are at a time in seconds.
     * Of those that share a name, it has the first.
     */
    public Map<String, Camera> cameras(double time) {
        Map<String, Camera> cameras = new LinkedHashMap<>();
        runtime.at(Checks.finite(time, "a time"))
                .cameras()
                .forEach(camera -> cameras.putIfAbsent(camera.name(), new Camera(camera.viewpoint())));
        return Collections.unmodifiableMap(cameras);
    }

    /** Returns what was wrong with parts of the file, such as a missing mesh, in words for users that may change. */
    public List<String> problems() {
        return problems;
    }

    /**
     * Collects a scene, on one thread. Putting an id that is there already replaces that object. The keys of a scene
     * that was read stay in force: what they set, such as the place of an id or the time of day, overrides the builder.
     */
    public static final class Builder {
        private final Scene base;
        private final Map<String, SceneObject> objects = new LinkedHashMap<>();
        private Optional<FixedTimeOfDay> timeOfDay;

        private Builder(Scene base) {
            this.base = base;
            base.objects.forEach(object -> objects.put(object.id(), object));
            timeOfDay = base.timeOfDay;
        }

        /** Puts one mesh in one place. */
        public Builder put(String id, Mesh mesh, Placement place) {
            Matrix4d transform = new Matrix4d().translationRotateScale(place.position, place.rotation, place.scale);
            objects.put(id, new MeshObject(Objects.requireNonNull(id), transform, mesh.asset));
            return this;
        }

        /**
         * Puts still copies of one mesh, drawn by instancing. {@link Hit#instance} gives the index in the list.
         *
         * @param places copied; with none, the id is removed
         */
        public Builder putInstances(String id, Mesh mesh, List<Placement> places) {
            return putPoses(id, mesh, 0, List.of(places));
        }

        /**
         * Puts copies that pass through poses at even intervals from time 0, in straight lines and turning the short
         * way.
         *
         * @param seconds when the last pose is reached: 0.001 to 1,000,000,000
         * @param poses two or more, each with one placement for every copy. They are copied; with no copies, the id is
         *     removed
         * @throws IllegalArgumentException for fewer poses, or poses of different lengths
         */
        public Builder putAnimation(String id, Mesh mesh, double seconds, List<? extends List<Placement>> poses) {
            Checks.require(poses.size() > 1, "an animation needs two poses or more");
            return putPoses(id, mesh, Checks.within(seconds, 0.001, 1e9, "a duration"), poses);
        }

        /** Takes out the object with this id, if there is one. */
        public Builder remove(String id) {
            objects.remove(id);
            return this;
        }

        /**
         * Moves the sun, which rises towards +X at 6 and sets at 18.
         *
         * @param hours from 0 to 24
         */
        public Builder timeOfDay(double hours) {
            timeOfDay = Optional.of(new FixedTimeOfDay(Checks.within(hours, 0, 24, "the time of day")));
            return this;
        }

        /** Returns the scene as it now stands. The builder may go on, which leaves that scene as it is. */
        public Scene build() {
            return new Scene(base.original, base.problems, List.copyOf(objects.values()), timeOfDay);
        }

        private Builder putPoses(String id, Mesh mesh, double seconds, List<? extends List<Placement>> poses) {
            List<Placement> first = poses.get(0);
            Checks.require(poses.stream().allMatch(pose -> pose.size() == first.size()), "poses must be equally long");
            if (first.isEmpty()) {
                return remove(id);
            }
            Vector3dc origin = first.get(0).position;
            List<Transforms> own =
                    poses.stream().map(pose -> transforms(pose, origin)).toList();
            double[] times = new double[own.size()];
            Arrays.setAll(times, i -> seconds * i / (times.length - 1));
            objects.put(
                    id,
                    new AnimatedObject(
                            Objects.requireNonNull(id),
                            id,
                            new Matrix4d().translation(origin),
                            mesh.asset,
                            own.size() == 1 ? Motion.still(own.get(0)) : new SampledMotion(times, own),
                            0,
                            own.stream()
                                    .map(pose -> pose.bounds(mesh.asset.bounds()))
                                    .reduce(Bounds.EMPTY, Bounds::union)));
            return this;
        }

        /** Returns placements relative to an origin, near which floats are exact enough. */
        private static Transforms transforms(List<Placement> placements, Vector3dc origin) {
            Transforms pose = new Transforms(placements.size());
            int index = 0;
            for (Placement place : placements) {
                pose.set(index++, place.position.sub(origin, new Vector3d()), place.rotation, place.scale);
            }
            return pose;
        }
    }
}
