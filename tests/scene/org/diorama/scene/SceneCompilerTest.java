package org.diorama.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneCompilerTest {
    private final Scene scene = SceneParts.newScene();
    private final Animator animator =
            SceneParts.animator("A", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
    private final Generator field = (Generator) animator.getStart();
    private final SceneCompiler compiler = new SceneCompiler();

    @TempDir
    Path folder;

    @BeforeEach
    void addAnimator() {
        scene.getNodes().add(animator);
        Scenes.complete(scene);
    }

    @Test
    void anEditRecompilesOnlyWhatItTouches() {
        Animator other =
                (Animator) SceneEdits.duplicate(scene, List.of(animator)).get(0);
        CompiledScene before = compile();
        other.getLegs().get(0).setDuration(9);
        CompiledScene after = compile();
        assertSame(before.runtime().objects().get(0), after.runtime().objects().get(0));
        assertNotSame(before.animators().get(1).live(), after.animators().get(1).live());
        assertEquals(9, after.duration());
    }

    @Test
    void legsPlayLiveAndWantNoBake() {
        assertEquals(List.of(), compile().stale());
        assertFalse(Files.exists(folder.resolve(".bakes")));
    }

    @Test
    void anyLateStartLeavesAllTheSameTimeUnlessTheUserSaysOtherwise() {
        animator.getLegs().get(0).setLateStartBy(Spread.RANDOM);
        assertEquals(List.of(), compile().problems());
        for (float speed : compile()
                .animators()
                .get(0)
                .live()
                .stages()
                .get(0)
                .progress()
                .timings()
                .get(1)) {
            assertEquals(1 / 0.4, speed, 1e-4);
        }
        animator.getLegs().get(0).setSameFlightTime(false);
        assertTrue(compile().problems().get(0).message().contains("add up to 1 or more"));
    }

    @Test
    void aCutOutActsOnTheGeneratorsOfItsParentAndCopiesNeedNoAnimator() {
        Generator wall = SceneParts.grid("Wall", 6, 1, 4);
        CutOut door = Scenes.named(SceneFactory.eINSTANCE.createCutOut(), "Door");
        door.setPosition(new Vec3(0, 1.5, 0));
        door.setScale(new Vec3(2, 3, 2));
        Copies copies = Scenes.named(SceneFactory.eINSTANCE.createCopies(), "Bricks");
        copies.setMesh(animator.getMesh());
        copies.setFormation(wall);
        copies.getChildren().addAll(List.of(wall, door));
        scene.getNodes().add(copies);
        CompiledScene compiled = compile();
        assertEquals(
                24 - 6,
                ((AnimatedObject) compiled.runtime().find(copies.getId()).orElseThrow())
                        .motion()
                        .count());
        assertEquals(2000, compiled.instances());
        door.setScale(new Vec3(9, 9, 9));
        assertEquals(
                "'Bricks' cannot be shown: 'Wall' has no places left",
                compile().problems().get(0).message());
    }

    @Test
    void placesOnATerrainFollowItsHeights() {
        TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
        ground.setFile("a.terrain");
        ground.setPosition(new Vec3(0, 100, 0));
        scene.getNodes().add(ground);
        FormationEdits.setKind(scene, field, TerrainGenerator.ID);
        for (float height : new float[] {3, 8}) {
            Terrain terrain = Terrain.of(HeightField.flat(9, 9, new GridScale(1, 1, 1), height));
            CompiledScene compiled = compiler.compile(
                    SceneDescription.of(scene, folder.resolve("a.diorama")),
                    Map.of(folder.resolve("a.terrain"), terrain));
            assertEquals(
                    100.5 + height, compiled.animators().get(0).live().start().plane(1)[7]);
        }
    }

    @Test
    void aMutedClipHoldsItsFirstFormation() {
        Scenes.clipOf(scene, animator).orElseThrow().setMuted(true);
        assertEquals(0, compile().animators().get(0).object().localTime(2));
    }

    @Test
    void aMissingMeshIsNamedAndShowsAPlaceholder() {
        useMeshFile("meshes\\gone.glb");
        CompiledScene compiled = compile();
        assertTrue(compiled.problems().get(0).message().startsWith("meshes\\gone.glb: "));
        assertEquals(12, compiled.runtime().animators().get(0).mesh().triangles());
    }

    @Test
    void aPathInAnotherLetterCaseFindsItsFile() throws IOException {
        Path file = Files.createDirectory(folder.resolve("meshes")).resolve("corner.obj");
        Files.writeString(file, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        useMeshFile("Meshes\\Corner.OBJ");
        CompiledScene compiled = compile();
        assertEquals(List.of(), compiled.problems());
        assertEquals(1, compiled.runtime().animators().get(0).mesh().triangles());
    }

    @Test
    void aGridThatIsTooLargeIsRefusedBeforeItIsMade() {
        List.of(GridGenerator.COLUMNS, GridGenerator.ROWS, GridGenerator.LAYERS)
                .forEach(axis -> SceneParts.set(field, axis, 100_000));
        assertTrue(compile().problems().get(0).message().contains("over the limit of 16,000,000"));
    }

    @Test
    void anUnknownGeneratorIsNamed() {
        field.setKind("example.helix");
        assertEquals(
                "'Carpet' needs the generator 'example.helix', which is not installed",
                compile().problems().get(0).message());
    }

    private FileMesh useMeshFile(String path) {
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), "Piece");
        mesh.setFile(path);
        scene.getMeshes().add(mesh);
        animator.setMesh(mesh);
        return mesh;
    }

    private CompiledScene compile() {
        return compiler.compile(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of());
    }
}
