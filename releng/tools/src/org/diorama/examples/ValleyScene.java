package org.diorama.examples;

import static org.diorama.examples.SceneSketch.at;
import static org.diorama.examples.SceneSketch.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.diorama.base.Rgb;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.props.PropStroke;
import org.diorama.scene.props.Props;
import org.diorama.terrain.field.GradientNoise;
import org.joml.Vector3d;

/** The valley in the evening, with a tower that flies apart and gathers again. */
final class ValleyScene {
    private static final Vector3d CAMERA = new Vector3d(915, 40, 1750);

    private ValleyScene() {}

    static Scene create(Terrain valley) {
        SceneSketch sketch = new SceneSketch();
        sketch.sun().setTimeOfDay(17.1);
        sketch.sun().setColour(Rgb.of(0xffe4c0));
        sketch.sun().setIntensity(1.35);
        sketch.sun().setInclination(valley.occlusion().inclination());
        sketch.camera("Overlook", CAMERA, new Vector3d(1090, 88, 700), 42);
        TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Valley");
        ground.setFile("valley.terrain");
        sketch.scene().getNodes().add(ground);
        plant(sketch.scene(), ground, valley.heights());

        List<Node> tiers = new ArrayList<>();
        for (int tier = 0; tier < 4; tier++) {
            int side = 14 - 3 * tier;
            tiers.add(grid("Tier " + (tier + 1), side, side, 9, at(0.08, 0.08, 0.08), at(0, tier * 9 * 1.58, 0)));
        }
        Node tower = SceneSketch.group("Tower", tiers);
        Generator cloud = grid("Cloud", 18, 18, 12, at(4, 4, 4), at(0, 30, 0));
        cloud.setJitter(at(7, 7, 7));
        cloud.setTurnJitter(at(180, 180, 180));
        Leg apart = sketch.animate(
                "Stones",
                sketch.box("Stone", 1.5, 1.5, 1.5),
                sketch.material("Limestone", 0xf0f0f0, Pattern.CONCRETE, 0.3),
                tower,
                cloud,
                0,
                5);
        apart.setLateStartFrom(0.6);
        apart.setLateStartTo(0);
        apart.setHold(1);
        Animator stones = (Animator) apart.eContainer();
        SceneParts.addLeg(stones, tower).setDuration(6);
        stones.setCount(9 * (14 * 14 + 11 * 11 + 8 * 8 + 5 * 5));
        stones.setPosition(ValleyTerrain.ISLAND);
        return sketch.scene();
    }

    /** Woods in patches on the lower slopes, and boulders along the shore. */
    private static void plant(Scene scene, TerrainNode ground, HeightField heights) {
        GradientNoise patches = new GradientNoise(7);
        PropLayer woods = Props.addLayer(ground, "Woods");
        woods.setSpacing(6);
        woods.setSteepest(36);
        Prop pine = Props.addProp(woods, mesh(scene, "Pine", PropMeshes.PINE));
        pine.setSmallest(0.55);
        pine.setLargest(1.3);
        paint(
                woods,
                heights,
                4,
                (x, z) -> heights.heightAt(x, z) > 2.5
                        && heights.heightAt(x, z) < 15 + 260 * patches.fractal(x / 110, z / 110, 3, 0.5)
                        && Math.hypot(x - ValleyTerrain.ISLAND.x(), z - ValleyTerrain.ISLAND.z()) > 60);

        PropLayer shore = Props.addLayer(ground, "Shore");
        shore.setSpacing(7);
        Prop boulder = Props.addProp(shore, mesh(scene, "Boulder", PropMeshes.BOULDER));
        boulder.setSmallest(0.5);
        boulder.setLargest(2);
        boulder.setAlignment(1);
        boulder.setSink(0.25);
        paint(shore, heights, 1, (x, z) -> Math.abs(heights.heightAt(x, z) - 0.5) < 1.2);
    }

    private static void paint(PropLayer layer, HeightField heights, int passes, BiPredicate<Double, Double> allowed) {
        PropStroke stroke = new PropStroke(layer, Scenes.all(layer, Prop.class), heights, 1);
        for (int dab = 0; dab < 36 * passes; dab++) {
            stroke.paint(700 + dab % 6 * 130, 650 + dab / 6 % 6 * 190, 130, allowed);
        }
    }

    private static FileMesh mesh(Scene scene, String name, String file) {
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), name);
        mesh.setFile(file);
        scene.getMeshes().add(mesh);
        return mesh;
    }
}
