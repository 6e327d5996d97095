package org.diorama.scene.props;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.material.Looks;

/** Stands props on their terrains. Each becomes one object of still instances. */
public final class PropsCompiler {
    private record Input(List<int[]> places, Stance stance, HeightField ground, Bounds mesh) {}

    private record Standing(Motion motion, Bounds bounds) {}

    private final Looks looks;
    private final Collection<Problem> problems;
    private final Memo<String, int[]> patches = new Memo<>();
    private final Memo<Input, Standing> standings = new Memo<>();
    private final Memo<SceneObject, SceneObject> objects = new Memo<>();

    public PropsCompiler(Looks looks, Collection<Problem> problems) {
        this.looks = looks;
        this.problems = problems;
    }

    /**
     * Called once a compilation.
     *
     * @param terrains by id, the hidden ones too
     * @return the props that are shown
     */
    public List<SceneObject> compile(PropsDescription props, Map<String, TerrainObject> terrains, Path folder) {
        List<SceneObject> shown = new ArrayList<>();
        for (PropsDescription.Item item : props.items()) {
            MeshAsset mesh = looks.painted(item.look(), folder);
            List<int[]> places = places(item);
            TerrainObject terrain = terrains.get(item.terrainId());
            if (terrain == null || !item.place().shown()) {
                continue;
            }
            Input input = new Input(places, item.stance(), terrain.terrain().heights(), mesh.bounds());
            Standing standing = standings.get(input, () -> stand(input));
            if (standing.motion().count() > 0) {
                SceneObject object = new AnimatedObject(
                        item.place().id(),
                        item.place().name(),
                        terrain.transform(),
                        mesh,
                        standing.motion(),
                        0,
                        standing.bounds());
                shown.add(objects.get(object, () -> object));
            }
        }
        patches.endCompilation();
        standings.endCompilation();
        objects.endCompilation();
        return shown;
    }

    private List<int[]> places(PropsDescription.Item item) {
        List<int[]> places = new ArrayList<>();
        for (String patch : item.patches()) {
            try {
                places.add(patches.get(patch, () -> PropPlaces.parse(patch)));
            } catch (NumberFormatException e) {
                problems.add(Problem.error(
                        item.place().id(),
                        "Some places of '" + item.place().name() + "' cannot be read: " + e.getMessage()));
            }
        }
        return places;
    }

    private static Standing stand(Input input) {
        Transforms places = input.stance().stand(input.places(), input.ground(), input.mesh());
        return new Standing(Motion.still(places), places.bounds(input.mesh()));
    }
}
