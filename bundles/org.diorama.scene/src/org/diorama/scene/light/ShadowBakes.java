package org.diorama.scene.light;

import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.BakeCache;
import org.diorama.terrain.file.ShadowFile;
import org.diorama.terrain.shadow.Shadows;

/**
 * Bakes terrains' shadows for a scene's sun into its {@link BakeCache}, where the next compilation finds them. A
 * terrain whose path of the sun is changed by keys has no bake, because the renderer sweeps its shadows for each frame.
 */
public final class ShadowBakes {
    /** The keys are looked at this often. A change between two looks costs a needless bake, and is still drawn. */
    private static final int LOOKS = 32;

    /** The maps whose files could not be written, as in a read-only folder. */
    private static final Map<Path, SoftReference<OcclusionMap>> UNSAVED = new ConcurrentHashMap<>();

    /** A terrain of a scene, with the path that the sun keeps over it. */
    public record Need(TerrainObject ground, SunPath path) {
        /** All that the bake depends on. */
        public record Input(HeightField heights, SunPath path) {}

        public Input input() {
            return new Input(ground.terrain().heights(), path);
        }

        /** The terrain with the best map that there is for the path. Its stale tiles are those left to bake. */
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
            return ShadowFile.key(ground.terrain().heights(), path);
        }

        /** Whether the terrain's own map is for this path. */
        boolean isOwn() {
            return path.equals(ground.terrain().occlusion().path());
        }
    }

    private ShadowBakes() {}

    public static List<Need> needs(RuntimeScene scene) {
        RuntimeScene terrains = scene.withObjects(
                scene.objects().stream().filter(TerrainObject.class::isInstance).toList());
        double end = scene.keys().end();
        List<RuntimeScene> sunny = IntStream.rangeClosed(0, terrains.objects().isEmpty() || end == 0 ? 0 : LOOKS)
                .mapToObj(look -> terrains.at(end * look / LOOKS))
                .filter(moment -> moment.sun().intensity() > 0)
                .toList();
        List<Need> needs = new ArrayList<>();
        for (int i = 0; i < terrains.objects().size(); i++) {
            TerrainObject ground = (TerrainObject) terrains.objects().get(i);
            SunPath own = ground.terrain().occlusion().path();
            steadyPath(sunny, i).ifPresent(path -> needs.add(new Need(ground, path.isLike(own) ? own : path)));
        }
        return needs;
    }

    private static Optional<SunPath> steadyPath(List<RuntimeScene> moments, int terrain) {
        List<SunPath> paths = moments.stream()
                .flatMap(moment -> ((TerrainObject) moment.objects().get(terrain)).pathOf(moment.sun()).stream())
                .toList();
        return paths.stream().findFirst().filter(first -> paths.stream().allMatch(first::isLike));
    }

    /** The scene with fresh shadows, of which the missing ones are baked in memory. It waits for them. */
    public static RuntimeScene completed(RuntimeScene scene, Progress progress) {
        List<SceneObject> objects = new ArrayList<>(scene.objects());
        List<Need> needs = needs(scene);
        for (int i = 0; i < needs.size(); i++) {
            Need need = needs.get(i);
            Progress part = progress.part((double) i / needs.size(), (i + 1.0) / needs.size());
            OcclusionMap map = Shadows.bake(need.terrain(), part).occlusion();
            objects.set(objects.indexOf(need.ground), need.ground.withShadows(map));
        }
        return scene.withObjects(objects);
    }

    /** Like {@link #completed}, and writes what was missing. */
    public static RuntimeScene bake(RuntimeScene scene, Path sceneFile, Progress progress) {
        RuntimeScene completed = completed(scene, progress);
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
    public static void store(RuntimeScene scene, Path sceneFile, Terrain baked) {
        BakeCache cache = cache(needs(scene), sceneFile);
        String key = ShadowFile.key(baked.heights(), baked.occlusion().path());
        try {
            cache.write(key, file -> ShadowFile.write(file, baked.occlusion()));
        } catch (InputException e) {
            UNSAVED.put(cache.file(key), new SoftReference<>(baked.occlusion()));
        }
    }

    /** It holds the maps of the needs that a terrain's own file does not meet. */
    static BakeCache cache(List<Need> needs, Path sceneFile) {
        return new BakeCache(
                sceneFile,
                "shadow",
                needs.stream()
                        .filter(need -> !need.isOwn()
                                || !need.ground.terrain().occlusion().isFresh())
                        .map(Need::key)
                        .collect(Collectors.toSet()));
    }

    static Optional<OcclusionMap> unsaved(Path file) {
        return UNSAVED.containsKey(file) ? Optional.ofNullable(UNSAVED.get(file).get()) : Optional.empty();
    }
}
