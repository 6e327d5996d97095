package org.diorama.graph;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.diorama.assets.Assortment;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;

/**
 * Instances of one mesh or of several.
 *
 * @param mesh has the parts of all the meshes of the assortment
 * @param motion in the object's own space and time
 * @param start the scene time at which the motion begins, in seconds
 * @param localBounds holds every instance over all time, in the object's own space
 * @param plays false to hold the first formation
 */
public record AnimatedObject(
        String id,
        String name,
        Matrix4dc transform,
        MeshAsset mesh,
        Motion motion,
        double start,
        Bounds localBounds,
        boolean plays,
        Liveliness liveliness,
        Assortment assortment)
        implements SceneObject {
    public AnimatedObject(
            String id,
            String name,
            Matrix4dc transform,
            MeshAsset mesh,
            Motion motion,
            double start,
            Bounds localBounds) {
        this(id, name, transform, mesh, motion, start, localBounds, true, Liveliness.NONE, Assortment.SINGLE);
    }

    /** Instances that stay in their places. */
    public static AnimatedObject still(String id, Matrix4dc transform, MeshAsset mesh, Transforms places) {
        return new AnimatedObject(id, "", transform, mesh, Motion.still(places), 0, places.bounds(mesh.bounds()));
    }

    /** Returns the meshes in the order in which the assortment numbers them. */
    public List<MeshAsset> meshes() {
        return assortment.split(mesh);
    }

    public double end() {
        return start + motion.duration();
    }

    /** Returns the motion's own time at a scene time. Equal results mean equal poses. */
    public double localTime(double sceneTime) {
        return plays ? Math.max(0, Math.min(motion.duration(), sceneTime - start)) : 0;
    }

    /** Writes the instances' transforms at a scene time, in the object's own space. Stacked copies get a scale of 0. */
    public void pose(double sceneTime, Transforms result) {
        double time = localTime(sceneTime);
        motion.pose(time, result);
        motion.forEachStacked(time, result::collapse);
    }

    /** Writes what {@link #pose} does, using all cores if the instances are very many. */
    public void poseInParallel(double sceneTime, Transforms result) {
        double time = localTime(sceneTime);
        motion.poseInParallel(time, result);
        motion.forEachStacked(time, result::collapse);
    }

    public AnimatedObject withMotion(Motion other) {
        return new AnimatedObject(id, name, transform, mesh, other, start, localBounds, plays, liveliness, assortment);
    }

    @Override
    public AnimatedObject withMesh(UnaryOperator<MeshAsset> change) {
        MeshAsset other = change.apply(mesh);
        return other == mesh
                ? this
                : new AnimatedObject(
                        id, name, transform, other, motion, start, localBounds, plays, liveliness, assortment);
    }

    @Override
    public AnimatedObject withTransform(Matrix4dc other) {
        return new AnimatedObject(id, name, other, mesh, motion, start, localBounds, plays, liveliness, assortment);
    }

    @Override
    public Optional<MeshAsset> asset() {
        return assortment.isMixed() ? Optional.empty() : Optional.of(mesh);
    }

    @Override
    public List<MeshAsset.Part> parts() {
        return mesh.parts();
    }

    @Override
    public AnimatedObject withId(String other) {
        return new AnimatedObject(
                other, name, transform, mesh, motion, start, localBounds, plays, liveliness, assortment);
    }

    @Override
    public <R, X extends Exception> R accept(SceneObject.Visitor<R, X> visitor) throws X {
        return visitor.instances(this);
    }
}
