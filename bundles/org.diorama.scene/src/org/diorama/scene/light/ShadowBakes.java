package org.diorama.scene.light;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.Progress;
import org.diorama.graph.Content;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;
import org.diorama.terrain.file.ShadowFile;
import org.diorama.terrain.shadow.Shadows;

/**
 * Bakes terrains' shadows for a scene's sun into its {@link BakeCache}, where the next compilation finds them. A
 * terrain whose path of the sun is changed by keys has no bake, because the renderer sweeps its shadows for each frame.
 */
public final class ShadowBakes {
    /** The keys are sampled this often. A change between two samples costs a needless bake, and is still drawn. */
    private static final int SAMPLES = 32;

    /** A terrain of a scene, with the path that the sun keeps over it. */
    public record Need(TerrainObject ground, SunPath path) {
        /** Holds all that the bake depends on. */
        public record Input(HeightField heights, SunPath path) {}

        public Input input() {
            return new Input(ground.terrain().casters(), path);
        }

        /** Returns the terrain with the best map that there is for the path. Its stale tiles are those left to bake. */
        public Terrain terrain() {
            Terrain own = ground.terrain();
            return own.withOcclusion(
                    ground.shadowsFor(path).orElseGet(() -> own.occlusion().withPath(path)));
        }

        /** Whether the scene has no map for it. A terrain that is open brings its own up to date. */
        public boolean isMissing() {
            return ground.shadowsFor(path).isEmpty();
        }

        String key() {
            return ShadowFile.key(ground.terrain().casters(), path);
        }

        /** Whether the terrain's own map is for this path. */
        boolean isOwn() {
            return path.equals(ground.terrain().occlusion().path());
        }
    }

    private ShadowBakes() {}

    /** Gives each terrain of a scene the shadows for the scene's sun: its own, those in the cache, or none. */
    public static SceneGraph attach(SceneGraph scene, CompileContext context) {
        Map<String, OcclusionMap> found = new HashMap<>();
        List<Need> cached = new ArrayList<>();
        for (Need need : needs(scene)) {
            Terrain terrain = need.ground.terrain();
            // The editor of an open terrain bakes its stale tiles.
            if (need.isOwn()
                    && (terrain.occlusion().isFresh() || context.openTerrains().containsValue(terrain))) {
                found.put(need.ground.id(), terrain.occlusion());
            } else {
                cached.add(need);
            }
        }
        BakeCache cache = cache(cached, context.sceneFile());
        cache.keepExisting();
        for (Need need : cached) {
            Tiling tiling = need.ground.terrain().heights().tiling();
            cache.load(need.key(), OcclusionMap.class, file -> ShadowFile.read(file, tiling, need.path), context)
                    .ifPresent(map -> found.put(need.ground.id(), map));
        }
        return scene.with(scene.terrains().stream()
                .map(ground -> ground.withShadows(found.containsKey(ground.id()) ? found.get(ground.id()) : null))
                .map(ground -> context.unchanged(Content.class, ground))
                .toList());
    }

    public static List<Need> needs(SceneGraph scene) {
        List<Need> needs = new ArrayList<>();
        for (TerrainObject ground : scene.terrains()) {
            SunPath own = ground.terrain().occlusion().path();
            steadyPath(scene, ground).ifPresent(path -> needs.add(new Need(ground, path.isLike(own) ? own : path)));
        }
        return needs;
    }

    /** Returns the sun's path over a terrain, if that is the same whenever the sun shines. */
    private static Optional<SunPath> steadyPath(SceneGraph scene, TerrainObject ground) {
        SceneNode node = scene.node(ground.id()).orElseThrow();
        boolean isMoved = scene.isMoved(node);
        double end = scene.keysEnd();
        List<SunPath> paths = new ArrayList<>();
        for (int i = 0; i <= (end == 0 ? 0 : SAMPLES); i++) {
            double time = end * i / SAMPLES;
            Sunlight sun = scene.sunAt(time);
            if (sun.intensity() > 0) {
                (isMoved ? ground.withTransform(scene.worldAt(node, time)) : ground)
                        .pathOf(sun)
                        .ifPresent(paths::add);
            }
        }
        return paths.stream().findFirst().filter(first -> paths.stream().allMatch(first::isLike));
    }

    /** Returns the scene with fresh shadows. It bakes the missing ones in memory, and waits for that. */
    public static SceneGraph completed(SceneGraph scene, Progress progress) {
        List<SceneObject> objects = new ArrayList<>();
        List<Need> needs = needs(scene);
        for (int i = 0; i < needs.size(); i++) {
            Need need = needs.get(i);
            OcclusionMap map = Shadows.bake(need.terrain(), progress.share(i, needs.size()))
                    .occlusion();
            objects.add(need.ground.withShadows(map));
        }
        return scene.with(objects);
    }

    /** Does what {@link #completed} does, and writes the missing shadows to the cache. */
    public static SceneGraph bake(SceneGraph scene, Path sceneFile, Progress progress) {
        SceneGraph completed = completed(scene, progress);
        List<Need> before = needs(scene);
        List<Need> after = needs(completed);
        for (int i = 0; i < before.size(); i++) {
            if (before.get(i).isMissing()) {
                store(scene, sceneFile, after.get(i).terrain());
            }
        }
        return completed;
    }

    /** Writes the fresh map of one of the scene's needs. */
    public static void store(SceneGraph scene, Path sceneFile, Terrain baked) {
        OcclusionMap map = baked.occlusion();
        cache(needs(scene), sceneFile)
                .store(ShadowFile.key(baked.casters(), map.path()), map, file -> ShadowFile.write(file, map));
    }

    /** Returns the cache for those needs that a terrain's own file does not meet. */
    private static BakeCache cache(List<Need> needs, Path sceneFile) {
        return new BakeCache(
                sceneFile,
                "shadow",
                needs.stream()
                        .filter(need -> !need.isOwn()
                                || !need.ground.terrain().occlusion().isFresh())
                        .map(Need::key)
                        .collect(Collectors.toSet()));
    }
}
