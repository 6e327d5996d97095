package org.diorama.graph;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A node of a {@link SceneGraph}.
 *
 * @param contentName what exports call the node's mesh
 * @param parent an index into the scene's nodes, or {@link #NO_PARENT}
 * @param shown false for a node that is left out of pictures and exports. Its children are then not shown either.
 * @param world the transform from the node's own space to the world's
 * @param properties the user's own, in their order
 * @param drivers in the order in which they apply
 */
public record SceneNode(
        String name,
        String contentName,
        int parent,
        boolean shown,
        LocalTransform local,
        Matrix4dc world,
        Map<String, String> properties,
        Optional<Entity> entity,
        Content content,
        List<NodeDriver> drivers,
        Solidity solidity) {
    public static final int NO_PARENT = -1;

    static final Matrix4dc IDENTITY = new Matrix4d();

    /** Makes a node that collides as its content suggests. */
    public SceneNode(
            String name,
            String contentName,
            int parent,
            boolean shown,
            LocalTransform local,
            Matrix4dc world,
            Map<String, String> properties,
            Optional<Entity> entity,
            Content content,
            List<NodeDriver> drivers) {
        this(name, contentName, parent, shown, local, world, properties, entity, content, drivers, Solidity.AUTOMATIC);
    }

    /** Makes a still root at the origin. Its content keeps whatever place in the world it has. */
    public static SceneNode of(String name, Content content) {
        return new SceneNode(
                name,
                name,
                NO_PARENT,
                true,
                LocalTransform.IDENTITY,
                IDENTITY,
                Map.of(),
                Optional.empty(),
                content,
                List.of());
    }

    public String id() {
        return content.id();
    }

    /** Whether it has user properties or is an entity, so that a game needs it as a node of its own. */
    public boolean hasMeaning() {
        return !properties.isEmpty() || entity.isPresent();
    }

    public <D extends NodeDriver> Optional<D> driver(Class<D> type) {
        return drivers.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    public LocalTransform localAt(double time) {
        LocalTransform moved = local;
        for (NodeDriver driver : drivers) {
            moved = driver.move(moved, time);
        }
        return moved;
    }

    /** Returns the content with its values at a time, but not in its place at that time. */
    public Content contentAt(double time) {
        Content changed = content;
        for (NodeDriver driver : drivers) {
            changed = driver.change(changed, time);
        }
        // The drivers of a prefab serve all its instances, and know none of their ids.
        return changed.id().equals(id()) ? changed : changed.withId(id());
    }

    /** Whether its own drivers make it vanish at a time. Those of the nodes above it may do so too. */
    boolean hidesAt(double time) {
        for (NodeDriver driver : drivers) {
            if (driver.hides(time)) {
                return true;
            }
        }
        return false;
    }

    public SceneNode withContent(Content other) {
        return new SceneNode(
                name, contentName, parent, shown, local, world, properties, entity, other, drivers, solidity);
    }

    public SceneNode withSolidity(Solidity other) {
        return new SceneNode(
                name, contentName, parent, shown, local, world, properties, entity, content, drivers, other);
    }

    /** Returns the node with one more driver, which applies after the others. */
    public SceneNode drivenBy(NodeDriver last) {
        List<NodeDriver> all = Stream.concat(drivers.stream(), Stream.of(last)).toList();
        return new SceneNode(
                name, contentName, parent, shown, local, world, properties, entity, content, all, solidity);
    }

    /** Returns the node at a time, given its parent's transform then. What does not change keeps its identity. */
    SceneNode at(double time, Matrix4dc parentToWorld) {
        LocalTransform moved = localAt(time);
        Matrix4dc placed = moved.under(parentToWorld);
        Matrix4dc now = placed.equals(world) ? world : placed;
        Content changed = contentAt(time);
        if (now == world && changed == content && moved.equals(local)) {
            return this;
        }
        // The viewer's API can give an object a transform of its own. It keeps that one until keys move its node.
        Matrix4dc place = now == world && content instanceof SceneObject object ? object.transform() : now;
        return new SceneNode(
                name,
                contentName,
                parent,
                shown,
                moved,
                now,
                properties,
                entity,
                changed.withTransform(place),
                drivers,
                solidity);
    }
}
