package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edit among many siblings costs what it touches, and one of many nodes gives what editing each in turn would. */
class ManySiblingsTest {
    private static final int COUNT = 500;

    @TempDir
    Path folder;

    private final Scene scene = Scenes.empty();
    private final List<Node> nodes = scene.getNodes();
    private final SceneHistory history = new SceneHistory(scene);
    private final SceneCompiler compiler = new SceneCompiler();
    private final ShapeMesh cube = SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE);
    private final StandardMaterial paint = SceneParts.addMaterial(scene, "Paint", Rgb.WHITE);

    @BeforeEach
    void addBoxes() {
        for (int i = 1; i <= COUNT; i++) {
            MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box " + i);
            box.setMesh(cube);
            box.setMaterial(i % 5 == 0 ? paint : null);
            nodes.add(box);
        }
    }

    @Test
    void onlyWhatAnEditTouchesIsDescribedAndCompiledAgain() {
        assertRedoes(1, () -> nodes.get(7).setPosition(new Vec3(1, 2, 3)));
        assertRedoes(COUNT / 5, () -> paint.setColour(Rgb.of(0xff0000)));
        assertRedoes(COUNT, () -> cube.setSize(new Vec3(2, 2, 2)));
        assertRedoes(1, () -> SceneEdits.duplicate(scene, List.of(nodes.get(3))));
        assertRedoes(0, () -> SceneEdits.delete(scene, List.of(nodes.get(0))));
    }

    @Test
    void aChangedMeshFileReachesEveryNodeThatShowsIt() throws IOException {
        Path file = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
        MeshSource mesh = new Insertion(scene, folder, List.of(), InsertionPoint.ORIGIN).fileMesh(file);
        nodes.subList(100, 200).forEach(node -> ((Drawn) node).setMesh(mesh));
        compile(compiler, scene);
        Files.writeString(file, "v 0 0 0\nv 70 0 0\nv 70 1 0\nf 1 2 3\n");

        assertEquals(
                100,
                compile(compiler, scene).stream()
                        .filter(node -> ((SceneObject) node.content()).bounds().maxX() == 70)
                        .count());
    }

    @Test
    void anAnswerIsKeptUntilWhatItReadsChanges() {
        int[] asked = {0};
        var locked = new SceneIndex.Question<>(
                all -> {
                    asked[0]++;
                    return all.getNodes().stream().filter(Node::isLocked).count();
                },
                Set.of(ScenePackage.Literals.NODE__LOCKED));
        SceneIndex index = SceneIndex.of(scene);
        assertEquals(0, index.answer(locked));
        history.edit("Move", () -> nodes.get(1).setPosition(Vec3.ONE));
        assertEquals(0, index.answer(locked));
        assertEquals(1, asked[0]);
        history.edit("Lock", () -> nodes.get(1).setLocked(true));
        assertEquals(1, index.answer(locked));
        history.edit("Duplicate", () -> SceneEdits.duplicate(scene, List.of(nodes.get(1))));
        assertEquals(2, index.answer(locked));
    }

    @Test
    void copiesFollowTheirOriginalsUnderTheFirstFreeNames() {
        nodes.get(9).setName("Crate");
        nodes.get(20).setName("Box 007");
        List<Node> originals = List.copyOf(nodes);
        Set<String> taken = new HashSet<>(originals.stream().map(Node::getName).toList());
        List<String> expected = new ArrayList<>();
        for (Node node : originals) {
            String stem = node.getName().replaceFirst(" \\d+$", "");
            String free = IntStream.iterate(2, n -> n + 1)
                    .mapToObj(n -> stem + " " + n)
                    .filter(taken::add)
                    .findFirst()
                    .orElseThrow();
            expected.addAll(List.of(node.getName(), free));
        }

        history.edit("Duplicate", () -> SceneEdits.duplicate(scene, originals));

        assertEquals(expected, nodes.stream().map(Node::getName).toList());
        history.undo();
        assertEquals(originals, nodes);
    }

    @Test
    void anEditOfAllNodesChangesTheirListAFixedNumberOfTimes() {
        List<Notification> changes = new ArrayList<>();
        SceneIndex.of(scene).addListener(change -> {
            if (change.getFeature() == ScenePackage.Literals.SCENE__NODES) {
                changes.add(change);
            }
        });
        List<EObject> copies = history.create("Duplicate", () -> SceneEdits.duplicate(scene, List.copyOf(nodes)));
        history.edit("Delete", () -> SceneEdits.delete(scene, copies));
        history.undo();
        history.edit("Group", () -> SceneEdits.group(scene, List.copyOf(nodes)));

        assertEquals(2 * COUNT, nodes.get(0).getChildren().size());
        assertTrue(changes.size() <= 9, changes.size() + " changes");
    }

    @Test
    void aDragThatAddsNodesAsItGoesIsUndoneAndRedoneWhole() {
        List<Node> before = List.copyOf(nodes);
        for (int at : new int[] {400, 3, 250}) {
            history.edit("Drag", true, () -> SceneEdits.duplicate(scene, List.of(nodes.get(at))));
        }
        List<Node> after = List.copyOf(nodes);
        history.undo();
        assertEquals(before, nodes);
        history.redo();
        assertEquals(after, nodes);
    }

    private void assertRedoes(int count, Runnable edit) {
        List<?> described = SceneDescription.of(scene, folder).nodes();
        List<SceneNode> compiled = compile(compiler, scene);
        history.edit("Edit", edit);

        assertEquals(
                count, countNew(described, SceneDescription.of(scene, folder).nodes()));
        List<SceneNode> next = compile(compiler, scene);
        assertEquals(count, countNew(compiled, next));
        assertEquals(summaries(compile(new SceneCompiler(), EcoreUtil.copy(scene))), summaries(next));
    }

    private static List<?> summaries(List<SceneNode> compiled) {
        return compiled.stream()
                .map(node -> (SceneObject) node.content())
                .map(object -> List.of(
                        object.id(),
                        object.bounds(),
                        object.parts().get(0).material().baseColour()))
                .toList();
    }

    private List<SceneNode> compile(SceneCompiler by, Scene model) {
        return by.compile(SceneDescription.of(model, folder.resolve("a.diorama")), Map.of())
                .runtime()
                .nodes();
    }

    private static long countNew(List<?> before, List<?> after) {
        Set<Object> known = Collections.newSetFromMap(new IdentityHashMap<>());
        known.addAll(before);
        return after.stream().filter(each -> !known.contains(each)).count();
    }
}
