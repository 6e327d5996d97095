package org.diorama.runtime.collision;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * The colliders of one node at one time, in world space and sorted by place. It is immutable. Each shape of each
 * instance is an item of its {@link #tree}, and all instances of a mesh share that mesh's shapes.
 */
public final class ColliderSet {
    /** The instance of a node that has none. */
    public static final int SINGLE = -1;

    private final List<List<PlacedShape>> shapes;
    private final IntUnaryOperator meshOf;
    private final @Nullable Transforms instances;
    private final Matrix4dc world;

    /** The most shapes that a mesh has, which is how many items each instance takes. */
    private final int stride;

    private final BoxTree tree;

    /**
     * @param shapes of each of the node's meshes, in the mesh's space
     * @param instances in the node's space, or null for a node that shows its one mesh once
     */
    public ColliderSet(
            List<List<PlacedShape>> shapes, IntUnaryOperator meshOf, @Nullable Transforms instances, Matrix4dc world) {
        this.shapes = shapes;
        this.meshOf = meshOf;
        this.instances = instances;
        this.world = world;
        stride = shapes.stream().mapToInt(List::size).max().orElse(0);
        tree = new BoxTree(
                Math.multiplyExact(stride, instances == null ? 1 : instances.count()),
                item -> item % stride < shapesOf(item).size() ? placed(item).bounds() : Bounds.EMPTY);
    }

    public BoxTree tree() {
        return tree;
    }

    /** Returns the index of an item's instance, or {@link #SINGLE}. */
    public int instance(int item) {
        return instances == null ? SINGLE : item / stride;
    }

    public PlacedShape placed(int item) {
        Transforms all = instances;
        Matrix4d place = new Matrix4d();
        return shapesOf(item)
                .get(item % stride)
                .under(all == null ? world : world.mul(all.matrix(item / stride, place), place));
    }

    /** Hands over the shapes whose bounds meet a box, each with its instance. */
    public void forEachIn(Bounds box, ObjIntConsumer<PlacedShape> action) {
        tree.forEachIn(box, item -> action.accept(placed(item), instance(item)));
    }

    private List<PlacedShape> shapesOf(int item) {
        return shapes.get(shapes.size() == 1 ? 0 : meshOf.applyAsInt(item / stride));
    }
}
