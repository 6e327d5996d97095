package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.animation.formation.Surface;
import org.diorama.assets.MeshAsset;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.graph.Illumination;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.keys.SceneKeys;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.SceneDescription.MeshItem;
import org.diorama.scene.SceneDescription.TerrainItem;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.InstancesCompiler;
import org.diorama.scene.keys.KeysCompiler;
import org.diorama.scene.light.LightingCompiler;
import org.diorama.scene.light.ShadowCompiler;
import org.diorama.scene.material.Looks;
import org.diorama.scene.props.PropsCompiler;
import org.diorama.terrain.file.TerrainFile;

/**
 * Turns descriptions of one scene into runtime scenes, redoing only what changed since the last. It reads files, and is
 * for one thread at a time.
 */
public final class SceneCompiler {

    private final Map<Path, FileStamp> seen = new HashMap<>();
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Looks looks = new Looks(seen, problems);
    private final PropsCompiler props = new PropsCompiler(looks, problems);
    private final LightingCompiler lighting = new LightingCompiler(seen, problems);
    private final ShadowCompiler shadows = new ShadowCompiler(seen);
    private final KeysCompiler keys = new KeysCompiler();
    private final FileCache<Terrain> terrains = new FileCache<>(seen, terrain -> List.of());
    private final TemplateImageCheck templateImages = new TemplateImageCheck(seen);
    private final InstancesCompiler instances = new InstancesCompiler(looks, seen, problems);
    private final Memo<SceneObject, SceneObject> objects = new Memo<>();

    /** Reads and compiles a scene file. */
    public static CompiledScene compile(Path file) throws InputException {
        return new SceneCompiler().compile(SceneDescription.of(SceneFile.read(file), file), Map.of());
    }

    /** @param openTerrains snapshots to use in place of the files at these absolute paths */
    public CompiledScene compile(SceneDescription scene, Map<Path, Terrain> openTerrains) {
        seen.clear();
        problems.clear();
        problems.addAll(scene.problems());
        Path folder = scene.file().getParent();
        List<SceneObject> shown = new ArrayList<>();
        Map<String, TerrainObject> grounds = new HashMap<>();
        for (TerrainItem item : scene.terrains()) {
            terrain(item, folder, openTerrains).ifPresent(object -> {
                grounds.put(object.id(), object);
                show(item.place(), object, shown);
            });
        }
        shown.addAll(props.compile(scene.props(), grounds, folder));
        Map<String, Surface> surfaces = new HashMap<>();
        grounds.forEach((id, ground) -> surfaces.put(id, Surface.Ground.of(ground.terrain())));
        for (MeshItem item : scene.meshes()) {
            MeshAsset mesh = looks.painted(item.look(), folder);
            surfaces.put(
                    item.place().id(),
                    new Surface.Triangles(
                            mesh.parts().stream().map(MeshAsset.Part::mesh).toList()));
            show(item.place(), new MeshObject(item.place().id(), item.place().transform(), mesh), shown);
        }
        InstancesCompiler.Result built = instances.compile(scene.instances(), surfaces, scene.file());
        Stream.concat(
                        built.copies().stream(),
                        built.animators().stream()
                                .filter(CompiledAnimator::shown)
                                .map(CompiledAnimator::object))
                .forEach(object -> shown.add(objects.get(object, () -> object)));
        looks.endCompilation();
        terrains.endCompilation();
        templateImages.endCompilation();

        objects.endCompilation();
        Illumination light = lighting.compile(scene.lighting(), shown, scene.file());
        RuntimeScene runtime = keys.compile(
                scene, new RuntimeScene(shown, scene.lighting().sun(), scene.cameras(), light, SceneKeys.NONE));
        return new CompiledScene(
                scene.clips().compile(shadows.compile(runtime, scene.file(), openTerrains.values()), problems),
                List.copyOf(built.animators()),
                List.copyOf(built.ghosts()),
                List.copyOf(problems),
                Map.copyOf(seen));
    }

    private void show(Place place, SceneObject object, List<SceneObject> shown) {
        if (place.shown()) {
            shown.add(objects.get(object, () -> object));
        }
    }

    private Optional<TerrainObject> terrain(TerrainItem item, Path folder, Map<Path, Terrain> openTerrains) {
        Place place = item.place();
        if (item.file().isBlank()) {
            problems.add(Problem.error(place.id(), "'" + place.name() + "' has no terrain file"));
            return Optional.empty();
        }
        try {
            Path file = RelativePaths.find(folder, item.file());
            Terrain terrain = openTerrains.containsKey(file)
                    ? openTerrains.get(file)
                    : terrains.get(file, path -> TerrainFile.read(path, Progress.NONE));
            problems.addAll(templateImages.problems(terrain, place.id(), folder));
            return Optional.of(new TerrainObject(place.id(), place.transform(), terrain));
        } catch (InputException e) {
            problems.add(Problem.error(place.id(), item.file() + ": " + e.reason()));
            return Optional.empty();
        }
    }
}
