package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.fall.Fall;
import org.diorama.animation.fall.Physics;
import org.diorama.animation.flight.Tween;
import org.diorama.assets.sound.Sound;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.SceneFile;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.entity.Previews;
import org.diorama.scene.entity.References;
import org.diorama.scene.fall.Engines;
import org.diorama.scene.fall.FallBake;
import org.diorama.scene.fall.FallFinder;
import org.diorama.scene.kinds.PrefabCompiler;
import org.diorama.scene.kinds.TreeCompiler;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.scene.navigation.NavigationBake;
import org.diorama.scene.prefab.Entering;
import org.diorama.scene.sound.SoundDescription;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Turns descriptions of one scene into runtime scenes, redoing only what changed since the last. It reads files, and is
 * for one thread at a time.
 */
public final class SceneCompiler {

    private final Progress.Watcher watcher;
    private final Optional<Physics> engine;
    private @Nullable CompileContext last;

    public SceneCompiler() {
        this(Progress.Watcher.NONE);
    }

    public SceneCompiler(Progress.Watcher watcher) {
        this(watcher, Engines.installed());
    }

    /** @param engine what simulates falls, in place of the one that is installed */
    public SceneCompiler(Progress.Watcher watcher, Optional<Physics> engine) {
        this.watcher = watcher;
        this.engine = engine;
    }

    /** Reads and compiles a scene file. */
    public static CompiledScene compile(Path file) throws InputException {
        return new SceneCompiler().compile(SceneDescription.of(SceneFile.read(file), file), Map.of());
    }

    /**
     * Compiles the scene as a picture or an export needs it: it first simulates what is missing of any fall, and waits
     * for that. So it is not for the UI thread or a worker.
     */
    public CompiledScene simulate(SceneDescription scene, Map<Path, Terrain> openTerrains, Progress progress)
            throws InputException {
        CompiledScene compiled = compile(scene, openTerrains);
        Set<Fall> tried = new HashSet<>();
        double share = 0;
        while (!compiled.bakes().isEmpty()) {
            FallBake bake = compiled.bakes().get(0);
            if (!tried.add(bake.fall())) {
                throw new InputException(scene.file(), "the bake of '" + bake.name() + "' cannot be read back");
            }
            double end = share + (1 - share) / compiled.bakes().size();
            bake.run(false, progress.part(share, end));
            share = end;
            compiled = compile(scene, openTerrains);
        }
        return compiled;
    }

    /** @param openTerrains snapshots to use in place of the files at these absolute paths */
    public CompiledScene compile(SceneDescription scene, Map<Path, Terrain> openTerrains) {
        CompileContext context = new CompileContext(
                scene.file(), openTerrains, scene.openScenes(), scene.openKinds(), PrefabCompiler::meshOf, watcher);
        CompileContext before = last;
        if (before != null) {
            context.follow(before);
        }
        scene.problems().forEach(context::report);
        TreeCompiler tree = new TreeCompiler(scene.nodes(), context);
        Map<String, Sound> sounds = new HashMap<>();
        scene.sounds().forEach(clip -> clip.read(context).ifPresent(sound -> sounds.put(clip.file(), sound)));
        List<SceneNode> nodes = tree.compile();
        SceneGraph.Timebase timebase = scene.timebase()
                .with(
                        Soundtrack.SILENT,
                        Math.max(scene.timebase().end(), tree.grafts().end()));
        SceneGraph bare = graph(nodes, timebase, SoundDescription.mix(scene.sounds(), context));
        FallFinder.Found fallen = FallFinder.find(bare, tree.fallers(), scene.unseen(), engine, context);
        SceneGraph shown = Entering.enter(
                References.resolve(fallen.scene(), tree.grafts().prefabs(), scene.unseen(), context),
                scene.entered(),
                tree.grafts().prefabs());
        ProjectKinds kinds = scene.isForEditor() ? context.kinds() : ProjectKinds.NONE;
        SceneGraph runtime = ShadowBakes.attach(
                MeshBakes.FIELDS.attach(
                        MeshBakes.LEVELS.attach(scene.isForEditor() ? Previews.attach(shown, context) : shown, context),
                        context),
                context);
        NavigationBake.check(shown, context);
        context.finish();
        last = context;
        return new CompiledScene(
                runtime,
                animators(runtime, tree.flights(), fallen),
                List.copyOf(tree.ghosts()),
                Map.copyOf(tree.grafts().prefabs()),
                Map.copyOf(sounds),
                kinds,
                context.problems(),
                context.files());
    }

    /** A scene in which nothing else takes time lasts as long as its sound. */
    private static SceneGraph graph(List<SceneNode> nodes, SceneGraph.Timebase timebase, Soundtrack sound) {
        SceneGraph graph = new SceneGraph(nodes, timebase.with(sound, timebase.end()), Map.of());
        if (sound.end() == 0) {
            return graph;
        }
        return new SceneGraph(
                nodes,
                graph.duration() > 0
                        ? timebase.with(sound.fadingBy(graph.duration()), timebase.end())
                        : timebase.with(sound, sound.end()),
                Map.of());
    }

    private static List<CompiledAnimator> animators(
            SceneGraph scene, Map<String, Flight<Tween>> flights, FallFinder.Found fallen) {
        List<CompiledAnimator> animators = new ArrayList<>();
        flights.forEach((id, flight) -> {
            SceneNode node = scene.node(id).orElseThrow();
            animators.add(new CompiledAnimator(
                    (AnimatedObject) node.content(),
                    node.shown(),
                    flight,
                    fallen.falls().getOrDefault(id, List.of()),
                    Optional.ofNullable(fallen.bakes().get(id))));
        });
        return List.copyOf(animators);
    }
}
