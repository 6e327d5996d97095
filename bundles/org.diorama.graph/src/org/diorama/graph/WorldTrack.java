package org.diorama.graph;

import java.util.Collection;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A node's transform into the world over time. It equals that of the next compilation if nothing moved the node.
 *
 * @param path from a root down to the node
 */
public record WorldTrack(List<WorldTrack.Link> path) implements DoubleFunction<Matrix4dc> {
    /** That of the parent of a root. */
    public static final WorldTrack WORLD = new WorldTrack(List.of());

    /** One node in its parent's space. It keeps its drivers only if one of them moves it. */
    public record Link(LocalTransform local, List<NodeDriver> drivers) {
        public Link {
            drivers = drivers.stream().anyMatch(NodeDriver::moves) ? List.copyOf(drivers) : List.of();
        }
    }

    /** Returns the track of a child. */
    public WorldTrack child(LocalTransform local, List<NodeDriver> drivers) {
        return new WorldTrack(Stream.concat(path.stream(), Stream.of(new Link(local, drivers)))
                .toList());
    }

    /** Returns the track as it is without keys. */
    public WorldTrack still() {
        return new WorldTrack(
                path.stream().map(link -> new Link(link.local, List.of())).toList());
    }

    public boolean moves() {
        return drivers().findAny().isPresent();
    }

    public boolean isSameAt(double time, double otherTime) {
        return drivers().filter(NodeDriver::moves).allMatch(driver -> driver.isSameAt(time, otherTime));
    }

    /** Adds the times between which straight lines follow it, at a rate in Hz. */
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        drivers().forEach(driver -> driver.addSampleTimes(rate, end, times));
    }

    @Override
    public Matrix4d apply(double time) {
        Matrix4d world = new Matrix4d();
        for (Link link : path) {
            LocalTransform local = link.local;
            for (NodeDriver driver : link.drivers) {
                local = driver.move(local, time);
            }
            world = local.under(world);
        }
        return world;
    }

    private Stream<NodeDriver> drivers() {
        return path.stream().flatMap(link -> link.drivers.stream());
    }
}
