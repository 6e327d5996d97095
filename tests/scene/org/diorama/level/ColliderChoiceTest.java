package org.diorama.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.Colliders;
import org.diorama.graph.SceneGraph;
import org.diorama.level.ColliderShape.Kind;
import org.diorama.model.Overrides;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.EditingAids;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which colliders nodes get by themselves, by a choice, and within prefabs. */
class ColliderChoiceTest {
    @TempDir
    Path folder;

    private static final double FAR = Double.POSITIVE_INFINITY;

    private Playground yard;

    @BeforeEach
    void makeYard() {
        yard = new Playground(folder);
    }

    @Test
    void anArchIsOpenUnlessAConvexShapeIsChosen() throws IOException {
        MeshNode arch = yard.shape("Arch", ShapeKind.ARCH, new Vec3(4, 5, 1));
        for (ColliderKind choice : ColliderKind.VALUES) {
            arch.setCollider(choice);
            Collision collision = yard.level().collision();
            boolean isOpen = Set.of(ColliderKind.AUTOMATIC, ColliderKind.TRIANGLES, ColliderKind.NONE)
                    .contains(choice);

            assertEquals(isOpen, distance(collision, 0, -1) == FAR, choice.getName());
            assertEquals(choice == ColliderKind.NONE, distance(collision, 1.9, 0) == FAR, choice.getName());
        }
    }

    @Test
    void aHullIsThatOfTheMeshAndABoxItsBounds() throws IOException {
        Path octahedron = Files.writeString(yard.folder.resolve("a.obj"), """
                v 3 0 0\nv -1 0 0\nv 1 2 0\nv 1 -2 0\nv 1 0 2\nv 1 0 -2\nv 1 0 0
                f 1 3 7\nf 2 4 7\nf 5 3 7\nf 6 4 7
                """);
        MeshNode node = yard.show("Star", yard.file(octahedron));
        node.setCollider(ColliderKind.HULL);
        assertEquals(10 - 2 + 0.3 + 0.5, distance(yard.level().collision(), 1.3, 0.5), 1e-5);
        node.setCollider(ColliderKind.BOX);
        assertEquals(10 - 2, distance(yard.level().collision(), 2.9, 1.9), 1e-5);
    }

    @Test
    void treesBlockAtTheirTrunksAndUndergrowthAndSmallThingsDoNot() throws IOException {
        for (PlantKind kind : PlantKind.VALUES) {
            for (int seed = 0; seed < 6; seed++) {
                yard.show(kind.getName(), plant(kind, seed));
            }
        }
        yard.shape("Cup", ShapeKind.CYLINDER, new Vec3(0.1, 0.15, 0.1));
        yard.shape("Chosen cup", ShapeKind.CYLINDER, new Vec3(0.1, 0.15, 0.1)).setCollider(ColliderKind.HULL);
        yard.show("Boulder", plant(PlantKind.PEBBLE, 0)).setScale(new Vec3(10, 10, 10));
        yard.show("Figure", yard.file(TestData.checkout().resolve("examples/meshes/mannequin.glb")));
        Files.writeString(folder.resolve(KindsFile.NAME), "<kinds version='1'><kind name='Guard'/></kinds>");
        yard.show("Guard", yard.file(TestData.checkout().resolve("examples/meshes/mannequin.glb")))
                .setEntityKind("Guard");
        Level level = yard.level();

        assertEquals(
                Set.of(
                        "conifer CAPSULE",
                        "broadleaf CAPSULE",
                        "Chosen cup HULL",
                        "Boulder TRIANGLES",
                        "Figure CAPSULE"),
                Set.copyOf(kinds(level)));
        assertEquals(15, kinds(level).size());
        Collision trees = level.collision()
                .ignoring(node -> Character.isUpperCase(node.name().charAt(0)));
        assertEquals(10 - 0.3, distance(trees, 0, 1), 0.1);
        assertEquals(List.of(FAR, FAR), List.of(distance(trees, 0.5, 1), distance(trees, 1, 6)));
    }

    @Test
    void aFenceThatIsCutOutBlocks() throws IOException {
        StandardMaterial wire = Scenes.named(Playground.MAKE.createStandardMaterial(), "Wire");
        wire.setAlphaMode(AlphaMode.MASK);
        yard.scene.getMaterials().add(wire);
        yard.box("Fence", -2, 0, 0, 2, 2, 0.02).setMaterial(wire);

        assertTrue(yard.compiled().objects().get(0).asset().orElseThrow().hasFoliage());
        assertEquals(10, distance(yard.level().collision(), 1, 1), 1e-5);
    }

    @Test
    void aForestSharesOneShapeAndAHitNamesItsTree() throws IOException {
        PropLayer woods = Props.addLayer(yard.terrain((x, z) -> 0), "Woods");
        woods.setDensity(100);
        woods.setSpacing(4);
        Props.addProp(woods, plant(PlantKind.CONIFER, 0));
        Level level = yard.level();
        Collision trees = level.collision().ignoring(node -> node.ground().isPresent());
        Instances instances = trees.colliders().get(0).node().instances().orElseThrow();
        FloatBuffer pose = FloatBuffer.allocate(10 * instances.count());
        instances.pose(0, pose);

        assertTrue(instances.count() > 50);
        assertEquals(
                1,
                trees.colliders().stream().map(PlacedCollider::shape).distinct().count());
        assertTrue(Files.size(yard.folder.resolve("out/colliders.bin")) < 200);
        for (int i = 0; i < instances.count(); i++) {
            Vector3d above = new Vector3d(pose.get(10 * i), 50, pose.get(10 * i + 2));
            assertEquals(
                    i,
                    trees.ray(above, new Vector3d(0, -1, 0), FAR).orElseThrow().instance());
        }
    }

    @Test
    void anInstanceHasItsPartsCollidersUnlessItOrAnOverrideSaysOtherwise() throws IOException {
        Playground gate = new Playground(yard.folder);
        gate.box("Left", -3, 0, 0, -2, 4, 1);
        MeshNode right = gate.box("Right", 2, 0, 0, 3, 4, 1);
        right.setCollider(ColliderKind.CAPSULE);
        gate.box("Banner", -2, 4, 0, 2, 6, 1).setCollider(ColliderKind.NONE);
        Playground.ramp(
                gate.box("Bar", -1, 0, 0, 1, 1, 1), ScenePackage.Literals.NODE__POSITION, new Vec3(0, 9, 0), Vec3.ZERO);
        PrefabInstance instance = yard.instance("Gate", gate.save("gate"));
        instance.setPivot(new Vec3(0, 0, 1));

        assertEquals(List.of("Bar BOX", "Gate BOX", "Gate CAPSULE"), kinds(yard.level()));
        assertEquals(9, distance(yard.level().collision(), 2.5, 2), 1e-5);
        Overrides.put(instance, right.getId(), "collider", StoredValue.text("hull"));
        assertEquals(List.of("Bar BOX", "Gate BOX", "Gate HULL"), kinds(yard.level()));
        instance.setCollider(ColliderKind.TRIANGLES);
        assertEquals(List.of("Bar TRIANGLES", "Gate TRIANGLES", "Gate TRIANGLES"), kinds(yard.level()));
        instance.setCollider(ColliderKind.HULL);
        Collision closed = yard.level().collision();
        assertEquals(List.of("Bar HULL", "Gate HULL"), kinds(yard.level()));
        assertEquals(9, distance(closed, 0, 2), 1e-5);
        assertEquals(FAR, distance(closed, 0, 5));
        instance.setCollider(ColliderKind.NONE);
        assertEquals(List.of(), kinds(yard.level()));

        for (ColliderKind choice : ColliderKind.VALUES) {
            instance.setCollider(choice);
            EditingAids entered = new EditingAids(Set.of(), false, "", instance.getId());
            assertEquals(boundsIn(yard.compiled()), boundsIn(yard.compiled(entered)), "entered with " + choice);
        }
    }

    private static List<String> boundsIn(SceneGraph scene) {
        Colliders all = Colliders.NONE.next(scene, 0);
        return all.within(all.bounds()).stream()
                .map(each -> each.placed().bounds().toString())
                .sorted()
                .toList();
    }

    @Test
    void aPlantedPrefabKeepsItsPartsChoices() throws IOException {
        Playground lamp = new Playground(yard.folder);
        lamp.box("Post", -0.1, 0, -0.1, 0.1, 4, 0.1).setCollider(ColliderKind.CAPSULE);
        lamp.box("Shade", -1, 4, -1, 1, 5, 1).setCollider(ColliderKind.NONE);
        PropLayer row = Props.addLayer(yard.terrain((x, z) -> 0), "Row");
        row.setDensity(100);
        row.setSpacing(20);
        Prop species = Props.addProp(row, yard.file(lamp.save("lamp")));

        assertEquals(Set.of(Kind.CAPSULE), propKinds());
        lamp.add(Playground.MAKE.createLamp(), "Light");
        lamp.save("lamp");
        assertEquals(Set.of(Kind.CAPSULE), propKinds());
        species.setCollider(ColliderKind.BOX);
        assertEquals(Set.of(Kind.BOX), propKinds());
    }

    @Test
    void anEditChangesOnlyItsOwnCollidersAndUndoBringsThemBack() {
        MeshNode arch = yard.shape("Arch", ShapeKind.ARCH, new Vec3(4, 5, 1));
        yard.shape("Other", ShapeKind.CYLINDER, new Vec3(4, 5, 1)).setPosition(new Vec3(20, 0, 0));
        SceneHistory history = new SceneHistory(yard.scene);
        Bounds left = new Bounds(-1, -1, -1, 1, 1, 1);
        Bounds right = new Bounds(19, -1, -1, 21, 1, 1);
        Colliders first = Colliders.NONE.next(yard.compiled(), 0);

        history.edit("Choose", () -> arch.setCollider(ColliderKind.HULL));
        Colliders second = first.next(yard.compiled(), 0);
        assertNotEquals(first.within(left), second.within(left));
        assertEquals(1, second.within(right).size());
        assertEquals(first.within(right), second.within(right));
        history.undo();
        assertEquals(first.within(left), second.next(yard.compiled(), 0).within(left));
    }

    private Set<Kind> propKinds() throws IOException {
        return yard.level().collision().ignoring(node -> node.ground().isPresent()).colliders().stream()
                .map(each -> each.shape().kind())
                .collect(Collectors.toSet());
    }

    private MeshSource plant(PlantKind kind, int seed) {
        PlantMesh mesh = Scenes.named(Playground.MAKE.createPlantMesh(), kind.getName());
        mesh.setKind(kind);
        mesh.setSeed(seed);
        yard.scene.getMeshes().add(mesh);
        return mesh;
    }

    private static List<String> kinds(Level level) {
        return level.collision().colliders().stream()
                .map(each -> each.node().name() + " " + each.shape().kind())
                .sorted()
                .toList();
    }

    /** Returns how far a ray along Z gets from 10 m before the origin. */
    private static double distance(Collision collision, double x, double y) {
        return collision
                .ray(new Vector3d(x, y, -10), new Vector3d(0, 0, 1), FAR)
                .map(Hit::distance)
                .orElse(FAR);
    }
}
