package org.diorama.examples;

import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.FenceSide;
import org.diorama.model.scene.FenceStretches;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.props.GroundRules;
import org.diorama.scene.props.PropStroke;
import org.diorama.terrain.field.FieldKind;
import org.joml.Vector3d;

/** The island in the morning. Its village stays on the ground, and its fence, lamps and bridge follow the roads. */
final class IslandScene {
    private final SceneSketch sketch = new SceneSketch();
    private final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Island");

    Scene create(Terrain island, Village village) {
        sketch.sun().setTimeOfDay(8.6);
        sketch.sun().setInclination(island.occlusion().inclination());
        sketch.camera("Road", new Vector3d(511.1, 7.87, 313), new Vector3d(509.4, 6.9, 288.4), 50);
        sketch.camera("Approach", new Vector3d(585, 78, 610), new Vector3d(420, 14, 385), 42);
        sketch.camera("Harbour", new Vector3d(478, 7, 500), new Vector3d(462, 9, 420), 50);
        sketch.camera("Bridge", new Vector3d(505, 12, 385), new Vector3d(494, 8, 348), 50);
        sketch.camera("Cave", new Vector3d(457, 11.4, 411), new Vector3d(452, 12, 398), 55);
        ground.setFile("island.terrain");
        sketch.scene().getNodes().add(ground);

        along("Fence", PropMeshes.FENCE, IslandTerrain.HILL_ROAD, FenceSide.LEFT)
                .setFrom(5);
        along("Lamp posts", PropMeshes.LAMP, IslandTerrain.COAST_ROAD, FenceSide.LEFT)
                .setSpacing(22);
        Fence bridge = along("Bridge", PropMeshes.BRIDGE, IslandTerrain.COAST_ROAD, FenceSide.MIDDLE);
        bridge.setStretches(FenceStretches.BRIDGES);
        bridge.setLift(-0.5);
        bridge.setTurn(90);

        village.addTo(sketch);
        MeshSource boat = sketch.file("Boat", PropMeshes.BOAT);
        place("Boat 1", boat, new Vec3(470, 0, 455), 85);
        place("Boat 2", boat, new Vec3(490, 0, 456), 100);
        place("Boat 3", boat, new Vec3(505, 0, 474), 5);
        place("Cave", sketch.file("Cave", PropMeshes.CAVE), IslandTerrain.CAVE, 0);
        plant(island);
        NavigationMesh navigation = Scenes.named(SceneFactory.eINSTANCE.createNavigationMesh(), "Navigation");
        navigation.setPosition(new Vec3(486, 2, 440));
        sketch.scene().getNodes().add(navigation);
        return sketch.scene();
    }

    private Fence along(String name, String file, String line, FenceSide side) {
        Fence fence = Scenes.named(SceneFactory.eINSTANCE.createFence(), name);
        fence.setMesh(sketch.file(name, file));
        fence.setLine(line);
        fence.setSide(side);
        ground.getChildren().add(fence);
        return fence;
    }

    private MeshNode place(String name, MeshSource mesh, Vec3 position, double turn) {
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), name);
        node.setMesh(mesh);
        node.setPosition(position);
        node.setRotation(new Vec3(0, turn, 0));
        sketch.scene().getNodes().add(node);
        return node;
    }

    /** Mixed woods with bushes on the grass, a meadow under them, and pebbles on the beach. */
    private void plant(Terrain island) {
        PropLayer woods = sketch.plants(ground, island, PlantKind.CONIFER, PlantKind.BROADLEAF, PlantKind.BROADLEAF);
        woods.setDensity(90);
        GroundRules.add(woods, FieldKind.HEIGHT, Values.DEFAULTS.with(FieldKind.HEIGHTS.to(), 55.0));
        ((Prop) woods.getChildren().get(0)).setWeight(2.5);
        new PropStroke(woods, Scenes.all(woods, Prop.class), StrokeEffect.ERASE, 34, 1).dab(472, 416);
        sketch.plants(ground, island, PlantKind.BUSH).setDensity(40);
        sketch.plants(ground, island, PlantKind.GRASS, PlantKind.FLOWERS);
        GroundRules.addTemplate(sketch.plants(ground, island, PlantKind.PEBBLE), Template.SAND.name(), true);
    }
}
