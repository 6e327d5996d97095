package org.diorama.scene.light;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.light.ShadowBakes.Need;
import org.diorama.terrain.file.ShadowFile;

/** Gives each terrain of a scene the shadows for the scene's sun: its own, those in the cache, or none. */
public final class ShadowCompiler {
    private final FileCache<OcclusionMap> maps;
    private final Memo<SceneObject, SceneObject> objects = new Memo<>();

    public ShadowCompiler(Map<Path, FileStamp> seen) {
        maps = new FileCache<>(seen, map -> List.of());
    }

    /**
     * Called once a compilation.
     *
     * @param open the terrains whose editors bake their stale tiles
     */
    public RuntimeScene compile(RuntimeScene scene, Path sceneFile, Collection<Terrain> open) {
        List<Need> needs = ShadowBakes.needs(scene);
        List<Need> cached = new ArrayList<>();
        Map<String, OcclusionMap> found = new HashMap<>();
        for (Need need : needs) {
            Terrain terrain = need.ground().terrain();
            if (need.isOwn() && (terrain.occlusion().isFresh() || open.contains(terrain))) {
                found.put(need.ground().id(), terrain.occlusion());
            } else {
                cached.add(need);
            }
        }
        BakeCache cache = ShadowBakes.cache(cached, sceneFile);
        cache.keepExisting();
        for (Need need : cached) {
            read(cache.file(need.key()), need)
                    .ifPresent(map -> found.put(need.ground().id(), map));
        }
        List<SceneObject> shadowed = scene.objects().stream()
                .map(object -> object instanceof TerrainObject ground
                        ? kept(ground.withShadows(found.containsKey(ground.id()) ? found.get(ground.id()) : null))
                        : object)
                .toList();
        maps.endCompilation();
        objects.endCompilation();
        return scene.withObjects(shadowed);
    }

    private SceneObject kept(TerrainObject ground) {
        return objects.get(ground, () -> ground);
    }

    private Optional<OcclusionMap> read(Path file, Need need) {
        Tiling tiling = need.ground().terrain().heights().tiling();
        try {
            return Optional.of(maps.get(file, path -> ShadowFile.read(path, tiling, need.path())));
        } catch (InputException notBakedOrDamaged) {
            return ShadowBakes.unsaved(file);
        }
    }
}
