package org.diorama.scene.fall;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import org.diorama.animation.fall.Chunk;
import org.diorama.animation.fall.Fall;
import org.diorama.animation.fall.FallSettings;
import org.diorama.animation.fall.Obstacle;
import org.diorama.animation.fall.Physics;
import org.diorama.animation.fall.Script;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.routine.Falls;
import org.diorama.animation.routine.Routine;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Colliders;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.WorldTrack;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.motion.Motion;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;

/** Gives the animators of one compilation their falls, as far as the scene's {@link BakeCache} has them. */
public final class FallFinder {
    /** The extension of the files. */
    static final String KIND = "fall";

    /**
     * An animator that lets go.
     *
     * @param settings of each leg that does, by its index
     * @param inputs hold the images of the fields that release pieces
     */
    public record Faller(Performer performer, Map<Integer, FallSettings> settings, FormationInputs inputs) {}

    /**
     * A scene with its falls.
     *
     * @param falls by the animators' ids, each in their order up to the first that is not complete
     * @param bakes of those that can go on
     */
    public record Found(SceneGraph scene, Map<String, List<Fall>> falls, Map<String, FallBake> bakes) {}

    private final SceneGraph scene;
    private final CompileContext context;
    private final List<Obstacle> obstacles = new ArrayList<>();
    private final Optional<Physics> engine;
    private final BakeCache files;
    private final SortedSet<String> stored;
    private final Set<String> used = new HashSet<>();

    private FallFinder(SceneGraph scene, Set<String> unseen, Optional<Physics> engine, CompileContext context) {
        this.scene = scene;
        this.context = context;
        this.engine = engine;
        files = new BakeCache(context.sceneFile(), KIND, Set.of());
        stored = files.storedKeys();
        scene.nodes().stream()
                .filter(node -> node.shown() || unseen.contains(node.id()))
                .forEach(this::addObstacle);
    }

    /**
     * Finds the falls, and reports what keeps one from being simulated.
     *
     * @param fallers by their ids
     * @param unseen the ids of nodes that are only hidden in an editor, and so still stop pieces
     */
    public static Found find(
            SceneGraph scene,
            Map<String, Faller> fallers,
            Set<String> unseen,
            Optional<Physics> engine,
            CompileContext context) {
        return fallers.isEmpty()
                ? new Found(scene, Map.of(), Map.of())
                : new FallFinder(scene, unseen, engine, context).find(fallers);
    }

    private Found find(Map<String, Faller> fallers) {
        Map<String, List<Fall>> falls = new HashMap<>();
        List<SceneNode> nodes = new ArrayList<>(scene.nodes());
        nodes.replaceAll(node -> fallers.containsKey(node.id())
                ? node.withContent(
                        fallen(node, fallers.get(node.id()), falls.computeIfAbsent(node.id(), id -> new ArrayList<>())))
                : node);
        BakeCache cache = new BakeCache(context.sceneFile(), KIND, used);
        cache.keepExisting();
        Map<String, FallBake> bakes = new HashMap<>();
        falls.forEach((id, own) -> {
            Fall last = own.get(own.size() - 1);
            if (last.isPending() && engine.isPresent()) {
                bakes.put(id, new FallBake(scene.node(id).orElseThrow().name(), last, obstacles, cache, engine.get()));
            }
        });
        return new Found(scene.withNodes(nodes), falls, bakes);
    }

    private void addObstacle(SceneNode node) {
        if (node.content() instanceof TerrainObject ground) {
            WorldTrack place = scene.track(node);
            obstacles.add(new Obstacle.Ground(
                    ground.terrain().heights(), ground.terrain().holes(), place, place.moves()));
        } else if (node.solidity().isChosen() && !(node.content() instanceof AnimatedObject)) {
            for (List<PlacedShape> shapes : Colliders.shapesIfShown(node)) {
                WorldTrack place = scene.track(node);
                for (PlacedShape shape : shapes) {
                    TriangleMesh mesh = context.cached(TriangleMesh.class, shape, () -> meshOf(shape));
                    obstacles.add(new Obstacle.Prop(List.of(mesh), mesh.bounds(), place, place.moves()));
                }
            }
        } else if (node.content() instanceof MeshObject prop) {
            WorldTrack place = scene.track(node);
            List<TriangleMesh> solid = prop.mesh().parts().stream()
                    .filter(part -> !part.material().isFoliage())
                    .map(MeshAsset.Part::mesh)
                    .toList();
            if (!solid.isEmpty()) {
                obstacles.add(new Obstacle.Prop(solid, prop.localBounds(), place, place.moves()));
            }
        }
    }

    private static TriangleMesh meshOf(PlacedShape placed) {
        Collider.Triangles surface = placed.shape().triangles();
        float[] points = surface.points();
        return new TriangleMesh(points, new float[points.length], new float[points.length / 3 * 2], surface.indices())
                .transformed(placed.transform());
    }

    /** Returns an animator with its falls, and adds those to a list. */
    private AnimatedObject fallen(SceneNode node, Faller faller, List<Fall> falls) {
        AnimatedObject object = (AnimatedObject) node.content();
        Script.Pieces pieces = new Script.Pieces(
                object.meshes().stream()
                        .map(mesh ->
                                mesh.parts().stream().map(MeshAsset.Part::mesh).toList())
                        .toList(),
                object.assortment(),
                faller.inputs,
                scene.track(node));
        List<Motion> motions = new ArrayList<>();
        Performer.Performance performance = faller.performer.perform(motions, context);
        while (performance.next().isPresent() && falls.stream().allMatch(Fall::isComplete)) {
            Falls.Release release = performance.next().get();
            FallSettings settings = faller.settings.get(release.leg());
            Fall fall = load(context.cached(
                    Fall.class,
                    List.of(release, settings, pieces),
                    () -> Fall.of(new Script(release, settings, pieces))));
            falls.add(fall);
            fall.recording().ifPresent(motions::add);
            performance = faller.performer.perform(motions, context);
        }
        report(node, falls);
        Routine.Performed result = performance.result();
        return context.unchanged(
                AnimatedObject.class,
                new AnimatedObject(
                        object.id(),
                        object.name(),
                        object.transform(),
                        object.mesh(),
                        result.motion(),
                        result.start(),
                        result.bounds(),
                        object.plays(),
                        object.liveliness(),
                        object.assortment()));
    }

    private Fall load(Fall blank) {
        Fall fall = blank;
        while (fall.isPending() && !stored.isEmpty()) {
            Fall longer = next(fall).orElse(null);
            if (longer == null) {
                break;
            }
            fall = longer;
        }
        used.addAll(fall.names());
        return fall;
    }

    private Optional<Fall> next(Fall fall) {
        String key = fall.nextKey();
        for (String name : stored.subSet(key, key + Character.MAX_VALUE)) {
            Optional<Chunk> chunk = files.load(name, Chunk.class, Chunk::read, context);
            if (chunk.isPresent() && fall.nameOf(chunk.get(), obstacles).equals(name)) {
                return Optional.of(
                        context.cached(Fall.class, List.of(fall, chunk), () -> fall.with(name, chunk.get())));
            }
        }
        return Optional.empty();
    }

    private void report(SceneNode node, List<Fall> falls) {
        String name = "'" + node.name() + "' ";
        Fall last = falls.get(falls.size() - 1);
        if (!last.failure().isEmpty()) {
            context.report(Problem.error(node.id(), name + "cannot be simulated: " + last.failure()));
        } else if (engine.isEmpty()) {
            String need = "needs the feature Diorama Physics, which is not installed";
            context.report(
                    last.isPending()
                            ? Problem.error(node.id(), name + "lets go, and so " + need)
                            : Problem.warning(node.id(), name + "plays its bake. Changing its fall " + need));
        }
    }
}
