package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.formation.Generators;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SceneEditsTest {
    private static final SceneFactory FACTORY = SceneFactory.eINSTANCE;
    private static final Path HOME = Path.of("project/a.diorama").toAbsolutePath();
    private static final Path AWAY = Path.of("project/levels/b.diorama").toAbsolutePath();

    private final Scene scene = Scenes.empty();
    private final Scene other = Scenes.empty();
    private final Group shelf = Scenes.named(FACTORY.createGroup(), "Shelf");
    private final MeshNode vase = Scenes.named(FACTORY.createMeshNode(), "Vase");
    private final FileMesh mesh = Scenes.named(FACTORY.createFileMesh(), "Vase mesh");
    private final StandardMaterial glaze = SceneParts.addMaterial(scene, "Glaze", Rgb.of(0x2040ff));

    @BeforeEach
    void putAVaseOnATurnedShelf() {
        mesh.setFile("meshes/vase.obj");
        glaze.setNormalTexture("cracks.png");
        scene.getMeshes().add(mesh);
        scene.getNodes().add(shelf);
        shelf.setPosition(new Vec3(0, 2, 0));
        shelf.setRotation(new Vec3(0, 90, 0));
        shelf.getChildren().add(vase);
        vase.setPosition(new Vec3(1, 0, 0));
        vase.setMesh(mesh);
        vase.setMaterial(glaze);
    }

    @Test
    void pastingElsewhereBringsMeshAndMaterialOnceWithTheirPaths() {
        SceneExcerpt excerpt = new SceneExcerpt(scene, HOME, List.of(vase));
        MeshNode first = (MeshNode) excerpt.paste(other, AWAY, null).get(0);
        MeshNode second = (MeshNode) excerpt.paste(other, AWAY, null).get(0);
        assertEquals(new Vec3(0, 2, -1), first.getPosition());
        assertEquals(List.of(first, second), other.getNodes());
        assertEquals(List.of(second.getMesh()), other.getMeshes());
        assertEquals(List.of(second.getMaterial()), other.getMaterials());
        assertEquals("../meshes/vase.obj", ((FileMesh) first.getMesh()).getFile());
        assertEquals("../cracks.png", ((StandardMaterial) first.getMaterial()).getNormalTexture());
        assertEquals("Vase 2", second.getName());
        assertWhole(other);
    }

    @Test
    void pastingAtHomeKeepsTheParentAndSharesOrRestores() {
        SceneExcerpt excerpt = new SceneExcerpt(scene, HOME, List.of(vase));
        glaze.setRoughness(0.1);
        SceneEdits.delete(scene, List.of(mesh));
        MeshNode copy = (MeshNode) excerpt.paste(scene, HOME, null).get(0);
        assertEquals(List.of(vase, copy), shelf.getChildren());
        assertSame(glaze, copy.getMaterial());
        assertEquals(List.of(copy.getMesh()), scene.getMeshes());
        assertWhole(scene);
    }

    @Test
    void keysGoWithTheirNodes() {
        KeyTracks.setKey(Property.of(vase, ScenePackage.Literals.NODE__POSITION), 0, new Vec3(1, 0, 0));
        KeyTracks.setKey(Property.of(vase, ScenePackage.Literals.NODE__POSITION), 2, new Vec3(5, 0, 0));
        KeyTracks.setKey(Property.of(glaze, ScenePackage.eINSTANCE.getStandardMaterial_Roughness()), 1, 0.2);
        EObject pasted = new SceneExcerpt(scene, HOME, List.of(vase))
                .paste(other, AWAY, null)
                .get(0);
        EObject twin = SceneEdits.duplicate(scene, List.of(vase)).get(0);
        SceneEdits.delete(scene, List.of(vase));
        for (EObject copy : List.of(pasted, twin)) {
            assertEquals(
                    0,
                    SceneKeys.of(copy)
                            .spaceAt(2)
                            .toWorld(copy)
                            .getTranslation(new Vector3d())
                            .distance(0, 2, -5),
                    1e-9);
        }
        for (Scene each : List.of(scene, other)) {
            assertEquals(4, each.getConductor().getTracks().size());
            assertWhole(each);
        }
    }

    @Test
    void anAnimatorBringsItsClipAndFormationsFromOutside() {
        Animator animator = SceneParts.animator("Swarm", mesh);
        scene.getNodes().addAll(List.of(animator, animator.getStart()));
        animator.getLegs().get(0).setLateStartImage("timing.png");
        Scenes.complete(scene);
        scene.getConductor().getClips().get(0).setDelay(3);
        Animator copy = (Animator) new SceneExcerpt(scene, HOME, List.of(animator))
                .paste(other, AWAY, null)
                .get(0);
        assertEquals(3, Scenes.clipOf(other, copy).orElseThrow().getDelay());
        assertEquals("../timing.png", copy.getLegs().get(0).getLateStartImage());
        assertEquals("Carpet", copy.getStart().getName());
        assertWhole(other);
    }

    @Test
    void groupingAndReorderingKeepPlacesInTheWorld() {
        Node twin = (Node) SceneEdits.duplicate(scene, List.of(vase)).get(0);
        twin.setPosition(new Vec3(3, 0, 0));
        Matrix4d before = NodeSpace.UNKEYED.toWorld(twin);
        Group group = SceneEdits.group(scene, List.of(vase, twin));
        assertEquals(new Vec3(2, 0, 0), group.getPosition());
        SceneEdits.reparent(scene, List.of(twin), group, vase);
        assertEquals(List.of(twin, vase), group.getChildren());
        SceneEdits.reparent(scene, List.of(twin), null, shelf);
        assertEquals(List.of(twin, shelf), scene.getNodes());
        assertTrue(before.equals(NodeSpace.UNKEYED.toWorld(twin), 1e-6));
    }

    @Test
    void newAndGroupedFormationsFitTheirAnimator() {
        Animator animator = SceneParts.animator("Swarm", mesh);
        scene.getNodes().add(animator);
        Generator spline = FormationEdits.extend(
                scene, SceneGraph.EMPTY, animator, Generators.find("spline").orElseThrow());
        assertEquals(2000, FormationEdits.places(spline));
        Generator spare = SceneParts.grid("Spare", 2, 2, 2);
        animator.getChildren().add(spare);
        Group both = SceneEdits.group(scene, List.of(spline, spare));
        assertSame(both, animator.getLegs().get(1).getTarget());
        SceneEdits.group(scene, List.of(both, animator.getStart()));
        assertSame(both, animator.getLegs().get(1).getTarget());
    }

    @Test
    void aDroppedImageFindsItsMapAndLeavesOtherObjectsAlone() {
        MeshNode twin = (MeshNode) SceneEdits.duplicate(scene, List.of(vase)).get(0);
        StandardMaterial own = (StandardMaterial) DroppedImages.apply(scene, twin, "rough_wall_diff_1k", "a.png");
        assertSame(own, DroppedImages.apply(scene, twin, "Bricks076_NormalDX", "b.png"));
        assertEquals(
                List.of("a.png", "b.png", true), List.of(own.getTexture(), own.getNormalTexture(), own.isDirectX()));
        assertEquals(List.of("", "cracks.png"), List.of(glaze.getTexture(), glaze.getNormalTexture()));
    }

    @Test
    void aDroppedImageGoesIntoAnActorOrABuildingAndDoesNotReplaceIt() {
        ActorMaterial actor = Scenes.named(SceneFactory.eINSTANCE.createActorMaterial(), "Actor");
        InteriorMaterial rooms = Scenes.named(SceneFactory.eINSTANCE.createInteriorMaterial(), "Rooms");
        scene.getMaterials().addAll(List.of(actor, rooms));
        vase.setMaterial(actor);
        DroppedImages.apply(scene, vase, "mannequin-cavity", "a.png");
        DroppedImages.apply(scene, vase, "crest-field", "b.png");
        assertSame(actor, vase.getMaterial());
        assertEquals(
                List.of("a.png", "b.png", true), List.of(actor.getCavityImage(), actor.getLogoImage(), actor.isLogo()));

        vase.setMaterial(rooms);
        DroppedImages.apply(scene, vase, "back_wall", "c.png");
        DroppedImages.apply(scene, vase, "sandstone", "d.png");
        assertEquals(
                List.of("c.png", false, "d.png"),
                List.of(rooms.getBackImage(), rooms.isBackAtlas(), rooms.getWallImage()));
    }

    private static void assertWhole(Scene scene) {
        List<Element> elements = Scenes.all(scene, Element.class);
        assertEquals(
                elements.size(),
                elements.stream().map(Element::getId).distinct().count());
        assertEquals(Map.of(), EcoreUtil.ExternalCrossReferencer.find(scene));
    }
}
