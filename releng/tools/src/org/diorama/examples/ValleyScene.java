package org.diorama.examples;

import static org.diorama.examples.SceneSketch.at;
import static org.diorama.examples.SceneSketch.grid;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Values;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.props.GroundRules;
import org.diorama.scene.props.PropStroke;
import org.diorama.scene.props.Props;
import org.diorama.terrain.field.Band;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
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
        plant(sketch, ground, valley);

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
    private static void plant(SceneSketch sketch, TerrainNode ground, Terrain valley) {
        PropLayer woods = sketch.plants(ground, valley, PlantKind.CONIFER);
        addHeights(woods, 2.5, 80, 20);
        GroundRules.add(
                woods,
                FieldKind.CIRCLE,
                Values.DEFAULTS
                        .with(GroundParameters.X, 1030.0)
                        .with(GroundParameters.Z, 1130.0)
                        .with(FieldKind.SIZE, 1300.0));
        new PropStroke(woods, Scenes.all(woods, Prop.class), StrokeEffect.ERASE, 60, 1)
                .dab(ValleyTerrain.ISLAND.x(), ValleyTerrain.ISLAND.z());

        PropLayer shore = Props.addLayer(ground, "Shore");
        shore.setDensity(25);
        shore.setSpacing(7);
        shore.setOffWater(false);
        addHeights(shore, -0.7, 1.7, 0);
        Prop boulder = Props.addProp(shore, sketch.file("Boulder", PropMeshes.BOULDER));
        boulder.setSmallest(0.5);
        boulder.setLargest(2);
        boulder.setAlignment(1);
        boulder.setSink(0.25);
    }

    private static void addHeights(PropLayer layer, double from, double to, double blend) {
        Band band = FieldKind.HEIGHTS;
        GroundRules.add(
                layer,
                FieldKind.HEIGHT,
                Values.DEFAULTS.with(band.from(), from).with(band.to(), to).with(band.blend(), blend));
    }
}
