package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.formation.BakePlan;
import org.diorama.scene.kinds.TreeCompiler;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Turns descriptions of one scene into runtime scenes, redoing only what changed since the last. It reads files, and is
 * for one thread at a time.
 */
public final class SceneCompiler {

    private final Progress.Watcher watcher;
    private @Nullable CompileContext last;

    public SceneCompiler() {
        this(Progress.Watcher.NONE);
    }

    public SceneCompiler(Progress.Watcher watcher) {
        this.watcher = watcher;
    }

    /** Reads and compiles a scene file. */
    public static CompiledScene compile(Path file) throws InputException {
        return new SceneCompiler().compile(SceneDescription.of(SceneFile.read(file), file), Map.of());
    }

    /** @param openTerrains snapshots to use in place of the files at these absolute paths */
    public CompiledScene compile(SceneDescription scene, Map<Path, Terrain> openTerrains) {
        CompileContext context = new CompileContext(scene.file(), openTerrains, watcher);
        CompileContext before = last;
        if (before != null) {
            context.follow(before);
        }
        scene.problems().forEach(context::report);
        TreeCompiler tree = new TreeCompiler(scene.nodes(), context);
        SceneGraph bare = new SceneGraph(tree.compile(), scene.timebase(), Map.of());
        SceneGraph runtime =
                ShadowBakes.attach(MeshBakes.FIELDS.attach(MeshBakes.LEVELS.attach(bare, context), context), context);
        context.finish();
        last = context;
        return new CompiledScene(
                runtime,
                animators(runtime, tree.bakePlans(), scene.file()),
                List.copyOf(tree.ghosts()),
                context.problems(),
                context.files());
    }

    private static List<CompiledAnimator> animators(SceneGraph scene, Map<String, BakePlan> plans, Path file) {
        BakeCache cache = new BakeCache(
                file, BakePlan.KIND, plans.values().stream().map(BakePlan::key).collect(Collectors.toSet()));
        cache.keepExisting();
        List<CompiledAnimator> animators = new ArrayList<>();
        plans.forEach((id, plan) -> {
            SceneNode node = scene.node(id).orElseThrow();
            animators.add(new CompiledAnimator(
                    (AnimatedObject) node.content(), node.shown(), plan.live(), plan.baker(), plan.key(), cache));
        });
        return List.copyOf(animators);
    }
}
