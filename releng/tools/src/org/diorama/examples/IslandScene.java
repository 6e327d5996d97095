package org.diorama.examples;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.FenceSide;
import org.diorama.model.scene.FenceStretches;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.props.PropStroke;
import org.diorama.scene.props.Props;
import org.diorama.terrain.field.GradientNoise;
import org.joml.Vector3d;

/** The island in the morning. Its houses stay on the ground, and its fence, lamps and bridge follow the roads. */
final class IslandScene {
    private final SceneSketch sketch = new SceneSketch();
    private final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Island");

    Scene create(Terrain island) {
        sketch.sun().setTimeOfDay(8.6);
        sketch.sun().setInclination(island.occlusion().inclination());
        sketch.camera("Approach", new Vector3d(585, 78, 610), new Vector3d(420, 14, 385), 42);
        sketch.camera("Harbour", new Vector3d(478, 7, 500), new Vector3d(462, 9, 420), 50);
        sketch.camera("Bridge", new Vector3d(519, 13, 381), new Vector3d(480, 9, 345), 50);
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

        MeshSource house = sketch.file("House", PropMeshes.HOUSE);
        double[] houses = {441, 430, 0, 454, 430, 0, 468, 429, 90, 494, 430, 0, 508, 431, 90, 498, 412, 70, 471, 414, 15
        };
        for (int i = 0; i < houses.length; i += 3) {
            MeshNode node = place("House " + (i / 3 + 1), house, new Vec3(houses[i], 2, houses[i + 1]), houses[i + 2]);
            node.setOnGround(true);
            node.setGroundOffset(-0.5);
        }
        MeshSource boat = sketch.file("Boat", PropMeshes.BOAT);
        place("Boat 1", boat, new Vec3(470, 0, 455), 85);
        place("Boat 2", boat, new Vec3(490, 0, 456), 100);
        place("Boat 3", boat, new Vec3(505, 0, 474), 5);
        place("Cave", sketch.file("Cave", PropMeshes.CAVE), IslandTerrain.CAVE, 0);
        plant(island);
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

    /** Woods in patches, on grass that is well clear of the roads and the water. */
    private void plant(Terrain island) {
        GradientNoise patches = new GradientNoise(5);
        PropLayer woods = Props.addLayer(ground, "Woods");
        woods.setSpacing(6);
        woods.setSteepest(30);
        Prop pine = Props.addProp(woods, sketch.file("Pine", PropMeshes.PINE));
        pine.setSmallest(0.5);
        pine.setLargest(1);
        PropStroke stroke = new PropStroke(woods, List.of(pine), island.heights(), 1);
        for (int dab = 0; dab < 50; dab++) {
            stroke.paint(
                    140 + dab % 5 * 90,
                    140 + dab / 5 % 5 * 90,
                    80,
                    (x, z) -> patches.fractal(x / 70, z / 70, 3, 0.5) > 0.04
                            && Math.hypot(x - 470, z - 420) > 45
                            && IntStream.range(0, 25)
                                    .allMatch(i -> isDryGrass(island, x + i % 5 * 2 - 4, z + i / 5 * 2 - 4)));
        }
    }

    private static boolean isDryGrass(Terrain island, double x, double z) {
        return island.templateAt(x, z) == 0
                && island.settings().waterLevelAt(x, z) < island.heights().heightAt(x, z);
    }
}
