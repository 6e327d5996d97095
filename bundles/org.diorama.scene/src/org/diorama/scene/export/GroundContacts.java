package org.diorama.scene.export;

import java.util.stream.DoubleStream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Finds where a scene's meshes and instances stand on a terrain, so that an export can keep the ground exact there. */
final class GroundContacts implements SceneObject.Visitor<GroundContacts, RuntimeException> {
    /** The number of steps by which a leaning axis is followed down to the ground. */
    private static final int STEPS = 4;

    private final HeightField heights;
    private final Bounds area;
    private final Matrix4dc toGround;
    private final double reach;
    private final DoubleStream.Builder feet = DoubleStream.builder();

    private GroundContacts(TerrainObject ground, double reach) {
        heights = ground.terrain().heights();
        area = heights.bounds();
        toGround = ground.transform().invertAffine(new Matrix4d());
        this.reach = reach;
    }

    /**
     * Returns X and Z in turn, in the terrain's own space. Instances count in every formation in which they rest.
     *
     * @param reach in metres: what is further than this above or below the ground does not stand on it
     */
    static double[] of(SceneGraph scene, TerrainObject ground, double reach) {
        GroundContacts found = new GroundContacts(ground, reach);
        scene.objects().forEach(object -> object.accept(found));
        return found.feet.build().toArray();
    }

    @Override
    public GroundContacts mesh(MeshObject still) {
        add(toGround.mul(still.transform(), new Matrix4d()), still.mesh().bounds());
        return this;
    }

    @Override
    public GroundContacts instances(AnimatedObject instances) {
        Matrix4d placed = toGround.mul(instances.transform(), new Matrix4d());
        Bounds mesh = instances.mesh().bounds();
        instances.motion().restingPoses().forEach(pose -> addAll(placed, pose, mesh));
        return this;
    }

    @Override
    public GroundContacts terrain(TerrainObject terrain) {
        return this;
    }

    private void addAll(Matrix4dc placed, Transforms places, Bounds mesh) {
        Matrix4d matrix = new Matrix4d();
        for (int i = 0; i < places.count(); i++) {
            add(placed.mul(places.matrix(i, matrix), matrix), mesh);
        }
    }

    /** Adds the point where a mesh's upright axis meets the ground, if that is at its origin or within its height. */
    private void add(Matrix4dc matrix, Bounds mesh) {
        Vector3d origin = matrix.getTranslation(new Vector3d());
        Vector3d foot = new Vector3d(origin);
        double along = 0;
        for (int step = 0; step < STEPS; step++) {
            double rise = matrix.m11() == 0 ? 0 : (heights.heightAt(foot.x, foot.z) - foot.y) / matrix.m11();
            along = Numbers.clamp(along + rise, Math.min(0, mesh.minY()), Math.max(0, mesh.maxY()));
            matrix.transformPosition(foot.set(0, along, 0));
        }
        boolean isOver = foot.x >= 0 && foot.z >= 0 && foot.x <= area.maxX() && foot.z <= area.maxZ();
        if (isOver && Math.abs(heights.heightAt(foot.x, foot.z) - foot.y) <= reach) {
            feet.add(foot.x).add(foot.z);
        }
    }
}
