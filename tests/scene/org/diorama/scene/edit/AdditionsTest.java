package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.animation.formation.FillGenerator;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.base.Vec3;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Setting;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.eclipse.emf.ecore.EObject;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** What the Add menu and Properties do, called with no editor. */
class AdditionsTest {
    private static final Path FOLDER = Path.of("levels").toAbsolutePath();

    private final Scene scene = Scenes.empty();
    private final SceneHistory history = new SceneHistory(scene);
    private InsertionPoint point = new InsertionPoint(new Vec3(3, 1, -2), Optional.empty());

    @Test
    void shapesRestOnThePointAndGetDistinctNames() {
        MeshNode first = add(insertion -> MeshAdditions.shape(insertion, "Box", ShapeKind.BOX));
        MeshNode second = add(insertion -> MeshAdditions.shape(insertion, "Box", ShapeKind.BOX));
        assertEquals(new Vec3(3, 1.5, -2), first.getPosition());
        assertEquals(List.of("Box", "Box 2"), List.of(first.getName(), second.getName()));
        history.undo();
        assertEquals(List.of(first), scene.getNodes());
        assertEquals(List.of(first.getMesh()), scene.getMeshes());
    }

    @Test
    void nodesOfOneFileShareItsMesh() {
        Path file = FOLDER.resolveSibling("meshes/chair.glb");
        MeshNode chair = add(insertion -> MeshAdditions.meshFile(insertion, file));
        Animator animator = add(insertion -> InstanceAdditions.animatorOfFile(insertion, file));
        assertEquals("chair", chair.getName());
        assertEquals("../meshes/chair.glb", ((FileMesh) chair.getMesh()).getFile());
        assertSame(chair.getMesh(), animator.getMesh());
        assertTrue(Scenes.clipOf(scene, animator).isPresent());
    }

    @Test
    void aRayEndsOnTheGroundPlaneOrElseInFrontOfTheUser() {
        add(insertion -> MeshAdditions.shape(insertion, "Box", ShapeKind.BOX));
        SceneGraph compiled = new SceneCompiler()
                .compile(SceneDescription.of(scene, FOLDER.resolve("a.diorama")), Map.of())
                .runtime();
        Vector3d eye = new Vector3d(1, 6, 0);
        Ray down = new Ray(eye, new Vector3d(0, -0.6, 0.8));
        Ray up = new Ray(eye, new Vector3d(0, 0.6, 0.8));
        assertEquals(0, InsertionPoint.along(compiled, down, 0).position().y(), 0);
        assertEquals(8, InsertionPoint.along(compiled, down, 0).position().z());
        assertEquals(new Vec3(1, 12, 8), InsertionPoint.along(compiled, up, 0).position());
        assertEquals(InsertionPoint.ORIGIN, InsertionPoint.along(SceneGraph.EMPTY, down, 0));
    }

    @Test
    void aFloorIsNeitherAPieceNorAMeshToFill() {
        MeshNode statue = add(insertion -> MeshAdditions.shape(insertion, "Statue", ShapeKind.SPHERE));
        MeshNode floor = add(insertion -> MeshAdditions.shape(insertion, "Floor", ShapeKind.PLANE));
        Animator animator = add(InstanceAdditions::animator, floor);
        Generator filling =
                add(insertion -> FormationEdits.extend(scene, SceneGraph.EMPTY, animator, new FillGenerator()));

        assertEquals(ShapeKind.BOX, ((ShapeMesh) animator.getMesh()).getShape());
        assertSame(statue, filling.getSurface());
    }

    @Test
    void overATerrainAnAnimatorStartsScatteredOnIt() {
        TerrainNode ground = add(insertion -> MeshAdditions.terrain(insertion, FOLDER.resolve("a.terrain")));
        point = new InsertionPoint(Vec3.ZERO, Optional.of(new InsertionPoint.Ground(ground.getId(), 400)));
        Animator animator = add(InstanceAdditions::animator);
        assertSame(ground, ((Generator) animator.getStart()).getSurface());
        assertEquals(Vec3.ONE, ((ShapeMesh) animator.getMesh()).getSize());
    }

    @Test
    void formationsCutOutsAndCopiesSuitTheSelection() {
        Node lamp = add(LightAdditions::pointLight);
        Generator grid = add(insertion -> InstanceAdditions.formation(insertion, new GridGenerator()), lamp);
        assertSame(scene, grid.eContainer());
        assertSame(grid, add(InstanceAdditions::cutOut, grid).eContainer());
        Copies copies = add(InstanceAdditions::copies, grid);
        assertSame(grid, copies.getFormation());
        assertSame(
                copies,
                add(insertion -> InstanceAdditions.formation(insertion, new GridGenerator()), copies)
                        .eContainer());
    }

    @Test
    void aSpeciesGoesIntoTheSelectedLayerIfItSuitsThat() {
        TerrainNode first = add(insertion -> MeshAdditions.terrain(insertion, FOLDER.resolve("a.terrain")));
        TerrainNode second = add(insertion -> MeshAdditions.terrain(insertion, FOLDER.resolve("b.terrain")));
        MeshSource mesh = add(insertion -> insertion.fileMesh(FOLDER.resolve("pine.glb")));
        PropLayer layer = add(MeshAdditions::propLayer);
        Function<Insertion, PropLayer> prop = insertion -> MeshAdditions.prop(insertion, mesh, SceneGraph.EMPTY);
        assertSame(first, layer.eContainer());
        assertSame(layer, add(prop, layer));
        assertEquals(0, layer.getDensity());
        assertSame(second, add(prop, second).eContainer());

        Function<PlantKind, Function<Insertion, PropLayer>> plant = kind -> insertion ->
                MeshAdditions.prop(insertion, MeshAdditions.plantMesh(insertion.scene(), kind), SceneGraph.EMPTY);
        PropLayer woods = add(plant.apply(PlantKind.CONIFER));
        assertSame(woods, add(plant.apply(PlantKind.BROADLEAF), woods));
        PropLayer meadow = add(plant.apply(PlantKind.GRASS), woods);
        assertEquals(
                List.of("Woods", 0.0, "Meadow", 45.0),
                List.of(woods.getName(), woods.getReach(), meadow.getName(), meadow.getReach()));
    }

    @Test
    void aProbeAndAPanoramaUseTheEnvironmentThatIsThere() {
        Environment environment = add(insertion -> LightAdditions.panorama(insertion, FOLDER.resolve("sky.hdr")));
        assertSame(environment, add(LightAdditions::probe));
        assertEquals("sky.hdr", environment.getPanorama());
        assertEquals(new Vec3(3, 2.5, -2), environment.getPosition());
    }

    @Test
    void aCopiedMaterialIsNoLongerShared() {
        MeshNode box = add(insertion -> MeshAdditions.shape(insertion, "Box", ShapeKind.BOX));
        MeshNode ball = add(insertion -> MeshAdditions.shape(insertion, "Ball", ShapeKind.SPHERE));
        SceneMaterial shared = add(
                insertion -> MaterialEdits.add(insertion, ScenePackage.Literals.STANDARD_MATERIAL, "Oak"), box, ball);
        MaterialEdits.assignCopy(scene, List.of(ball), shared);
        assertSame(shared, box.getMaterial());
        assertEquals("Oak 2", ball.getMaterial().getName());
        assertNotEquals(shared.getId(), ball.getMaterial().getId());
    }

    @Test
    void userPropertiesKeepDistinctNames() {
        Node lamp = add(LightAdditions::pointLight);
        for (int i = 0; i < 3; i++) {
            UserProperties.add(lamp);
        }
        UserProperties.rename(lamp, lamp.getUserProperties().get(0), " health ");
        UserProperties.rename(lamp, lamp.getUserProperties().get(2), "health");
        assertEquals(
                List.of("health", "property2", "health2"),
                lamp.getUserProperties().stream().map(Setting::getKey).toList());
    }

    private <T extends EObject> T add(Function<Insertion, T> operation, EObject... selection) {
        Insertion insertion = new Insertion(scene, FOLDER, List.of(selection), point);
        return history.create("Add", () -> List.of(insertion.run(operation))).get(0);
    }
}
