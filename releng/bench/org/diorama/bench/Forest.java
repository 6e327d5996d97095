package org.diorama.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.GroundCover;
import org.diorama.graph.LightOptions;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.scene.props.PlantPresets;
import org.diorama.scene.props.Props;
import org.diorama.terrain.file.TerrainFile;
import org.joml.Vector3d;

/** The example valley under a forest of the built-in trees, with a meadow. A larger forest gets a wider valley. */
final class Forest {
    private static final int USUAL_TREES = 100_000;

    final Terrain terrain;
    final SceneGraph scene;
    final long trees;
    final double growingMillis;

    Forest(Path checkout, int leastTrees) throws Exception {
        Path file = checkout.resolve("examples/valley.terrain").toAbsolutePath().normalize();
        terrain = widened(TerrainFile.read(file, Progress.NONE), Math.sqrt((double) leastTrees / USUAL_TREES));
        Scene model = SceneParts.newScene();
        Sun sun = Scenes.all(model, Sun.class).get(0);
        sun.setTimeOfDay(15);
        sun.setInclination(terrain.occlusion().inclination());
        TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Valley");
        ground.setFile("valley.terrain");
        model.getNodes().add(ground);
        PropLayer woods = layer(model, ground, PlantKind.CONIFER, PlantKind.BROADLEAF);
        woods.getRules().clear();
        woods.setDensity(100);
        woods.setClumping(0.3);
        woods.setSteepest(60);
        woods.setSpacing(4.4);
        layer(model, ground, PlantKind.GRASS, PlantKind.FLOWERS);
        long start = System.nanoTime();
        SceneGraph compiled = new SceneCompiler()
                .compile(SceneDescription.of(model, file.resolveSibling("forest.diorama")), Map.of(file, terrain))
                .runtime();
        growingMillis = (System.nanoTime() - start) / 1e6;
        scene = MeshBakes.LEVELS.completed(ShadowBakes.completed(compiled, Progress.NONE), Progress.NONE);
        trees = scene.animators().stream()
                .mapToLong(each -> each.motion().count())
                .sum();
        Row.require(
                trees >= leastTrees
                        && scene.animators().stream()
                                .allMatch(each -> each.mesh().triangles() >= 2000)
                        && !scene.covers().isEmpty()
                        && terrain.settings().hasWater(),
                "the forest has only " + trees + " trees, or is too plain");
    }

    /** Returns the scene with nothing but its ground. */
    SceneGraph bare() {
        return scene.withNodes(scene.nodes().stream()
                .map(node -> node.content() instanceof AnimatedObject || node.content() instanceof GroundCover
                        ? node.withContent(new NoContent(node.id()))
                        : node)
                .toList());
    }

    /** Returns the scene in which every tree keeps all its triangles. */
    SceneGraph atFullDetail() {
        LightOptions usual = LightOptions.DEFAULT;
        return scene.with(List.of(new LightOptions(
                "",
                usual.exposure(),
                usual.bloom(),
                usual.ambientOcclusion(),
                usual.shadows(),
                usual.shadowQuality(),
                1e6)));
    }

    /**
     * Returns the view after so many seconds of a walk at 3 m/s through the woods by the lake, during which the head
     * turns.
     */
    Viewpoint walk(double seconds) {
        Vector3d eye = place(0.42, 0.86).add(0, 0, -3 * seconds);
        eye.y = terrain.heights().heightAt(eye.x, eye.z) + 1.7;
        return Viewpoint.lookingAt(
                eye, new Vector3d(0, 0, -1).rotateY(-0.3 - 0.12 * seconds).add(eye), 50);
    }

    /** Returns the view after so many seconds of a flight at 60 m/s over the woods beside the lake. */
    Viewpoint flight(double seconds) {
        Vector3d eye = place(0.3, 0.9).add(0, 0, -60 * seconds);
        eye.y = terrain.heights().heightAt(eye.x, eye.z) + 60;
        return Viewpoint.lookingAt(eye, new Vector3d(eye).add(250, -200, -800), 50);
    }

    private Vector3d place(double across, double down) {
        return new Vector3d(
                across * terrain.bounds().maxX(), 0, down * terrain.bounds().maxZ());
    }

    private PropLayer layer(Scene model, TerrainNode ground, PlantKind... kinds) {
        PropLayer layer = Props.addLayer(ground, "Layer");
        for (PlantKind kind : kinds) {
            PlantMesh mesh = MeshAdditions.plantMesh(model, kind);
            if (layer.getChildren().isEmpty()) {
                PlantPresets.suit(layer, mesh, terrain.templates());
            }
            Props.addProp(layer, mesh).setId(kind.getLiteral());
        }
        return layer;
    }

    private static Terrain widened(Terrain valley, double times) {
        GridScale scale = valley.grid().scale();
        HeightField heights = valley.heights()
                .withScale(new GridScale(times * scale.spacingX(), times * scale.spacingZ(), scale.stretch()));
        return times == 1
                ? valley
                : valley.withHeights(heights)
                        .withWaters(List.of(
                                Water.covering(heights, valley.waters().get(0).level())));
    }
}
