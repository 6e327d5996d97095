package org.diorama.navigation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.runtime.navigation.Agent;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * The tiles that a navigation mesh has, each with its inputs. Making one costs a pass over those, and builds nothing.
 */
public record MeshPlan(Agent agent, List<TilePlan> tiles) {
    /** The most tiles that the rectangle round a mesh may hold. */
    public static final int MOST_TILES = 128 * 128;

    /** The farthest that a mesh may lie from the origin, in tiles. Heights must fit into an int of units. */
    private static final int FARTHEST = 1 << 20;

    /**
     * Sorts what a scene has into tiles.
     *
     * @param box puts a cube of one metre, centred on the origin, onto the box to which the mesh is limited
     * @throws IllegalArgumentException if there is a {@link #refusal}
     */
    public static MeshPlan of(Agent agent, Optional<Matrix4dc> box, List<PlacedTerrain> lands, List<Fixture> fixtures) {
        List<Ingredient> solids = Fixture.ingredients(fixtures);
        Bounds all = Stream.concat(
                        lands.stream().map(PlacedTerrain::bounds),
                        solids.stream().map(Ingredient::bounds))
                .reduce(Bounds.EMPTY, Bounds::union);
        refusal(agent, box, all).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        TileGrid grid = new TileGrid(agent, covered(box, all));
        lands.forEach(grid::add);
        solids.forEach(grid::addFilling);
        lands.forEach(land -> land.watersAndRoads().forEach(grid::addMarking));
        return new MeshPlan(agent, grid.plans(box.map(Enclosure::of)));
    }

    /**
     * Says why a mesh is too large to bake, as a clause for users.
     *
     * @param content holds the terrains and the colliders
     */
    public static Optional<String> refusal(Agent agent, Optional<Matrix4dc> box, Bounds content) {
        Bounds covered = covered(box, content);
        Vector3d size = covered.size();
        double most = MOST_TILES * agent.tileSide() * agent.tileSide();
        if (!(Math.max(size.x, agent.tileSide()) * Math.max(size.z, agent.tileSide()) <= most)) {
            return Optional.of(metres(size.x) + " by " + metres(size.z) + " m is past the limit of "
                    + Numbers.rounded(most / 1e6, 2) + " km² for its radius. "
                    + (box.isPresent() ? "Make its box smaller" : "Turn on 'Only in a box'"));
        }
        return covered.reach() <= FARTHEST * agent.tileSide()
                ? Optional.empty()
                : Optional.of("it lies more than " + metres(FARTHEST * agent.tileSide()) + " m from the origin");
    }

    /** Returns the bounds within which colliders can shape a mesh. */
    public static Bounds reach(Agent agent, Optional<Matrix4dc> box, Bounds colliders) {
        return box.map(cube -> Enclosure.of(cube).bounds().grown(2 * agent.tileSide() + agent.height()))
                .orElse(colliders);
    }

    /** Returns a name for the result, which starts with that of the agent. */
    public String key() {
        Hash hash = new Hash("mesh");
        tiles.forEach(tile -> hash.add(tile.hash()));
        return agentKey() + Long.toHexString(hash.value());
    }

    public String agentKey() {
        return Long.toHexString(TilePlan.hash(agent)) + "-";
    }

    /** Returns the part of the content that lies over or under the box. */
    private static Bounds covered(Optional<Matrix4dc> box, Bounds content) {
        Bounds limit = box.map(Enclosure::of).map(Enclosure::bounds).orElse(content);
        Bounds both = new Bounds(
                Math.max(content.minX(), limit.minX()),
                content.minY(),
                Math.max(content.minZ(), limit.minZ()),
                Math.min(content.maxX(), limit.maxX()),
                content.maxY(),
                Math.min(content.maxZ(), limit.maxZ()));
        return both.minZ() > both.maxZ() ? Bounds.EMPTY : both;
    }

    private static String metres(double length) {
        return Numbers.count(Math.round(length));
    }
}
