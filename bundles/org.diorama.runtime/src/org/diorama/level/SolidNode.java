package org.diorama.level;

import java.nio.FloatBuffer;
import java.util.List;
import org.diorama.runtime.collision.ColliderSet;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A node with colliders. It keeps them sorted for the place and the pose that were last asked for. */
final class SolidNode {
    private record Sorted(Matrix4dc world, double poseTime, ColliderSet set) {}

    final LevelNode node;

    /** Whether it, or one of its instances, is ever elsewhere than at time 0. */
    final boolean moves;

    private final List<List<PlacedShape>> shapes;
    private volatile @Nullable Sorted last;

    /** @param shapes of each of its meshes */
    SolidNode(LevelNode node, List<List<PlacedShape>> shapes) {
        this.node = node;
        this.shapes = shapes;
        moves = isCarried(node)
                || node.instances().filter(each -> each.end() > each.start()).isPresent();
    }

    /** Whether keys move a node or one above it. */
    static boolean isCarried(LevelNode node) {
        return node.moves() || node.parent().filter(SolidNode::isCarried).isPresent();
    }

    static Matrix4dc worldAt(LevelNode node, double time) {
        return isCarried(node) ? node.transformAt(time, new Matrix4d()) : node.transform();
    }

    /** Whether a node, or one above it, is visible at some times and not at others. */
    static boolean blinks(LevelNode node) {
        return ((LoadedNode) node).blinks()
                || node.parent().filter(SolidNode::blinks).isPresent();
    }

    /** A node that is never visible still collides, as an invisible wall. One that comes and goes does so in step. */
    static boolean isPresent(LevelNode node, double time) {
        LoadedNode own = (LoadedNode) node;
        return !(own.blinks() && own.hidesAt(time)) && (own.parent.isEmpty() || isPresent(own.parent.get(), time));
    }

    ColliderSet at(double time) {
        Sorted known = last;
        if (known != null && !moves) {
            return known.set;
        }
        Matrix4dc world = worldAt(node, time);
        Instances instances = node.instances().orElse(null);
        double poseTime = instances == null ? 0 : Math.max(instances.start(), Math.min(instances.end(), time));
        if (known == null || known.poseTime != poseTime || !known.world.equals(world)) {
            known = new Sorted(
                    world,
                    poseTime,
                    instances == null
                            ? new ColliderSet(shapes, instance -> 0, null, world)
                            : new ColliderSet(shapes, instances::meshOf, pose(instances, poseTime), world));
            last = known;
        }
        return known.set;
    }

    private static Transforms pose(Instances instances, double time) {
        FloatBuffer numbers = FloatBuffer.allocate(Transforms.PLANES * instances.count());
        instances.pose(time, numbers);
        Transforms pose = new Transforms(instances.count());
        for (int i = 0; i < numbers.capacity(); i++) {
            pose.plane(i % Transforms.PLANES)[i / Transforms.PLANES] = numbers.get(i);
        }
        return pose;
    }
}
