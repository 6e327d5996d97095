package org.diorama.scene.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.graph.Entity;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Links;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.FieldValue;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneExcerpt;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.SceneContent;
import org.diorama.scene.prefab.InstanceParts;
import org.diorama.scene.prefab.PrefabEdits;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferencesTest {
    @TempDir
    Path folder;

    private Dungeon level;
    private String door;
    private String trigger;

    @BeforeEach
    void build() throws IOException {
        level = new Dungeon(folder);
        door = level.door.getId();
        trigger = level.trigger.getId();
    }

    @Test
    void aCopyRefersToTheCopyIfThereIsOneAndElseToTheOriginal() {
        List<EObject> both = SceneEdits.duplicate(level.scene, List.of(level.trigger, level.door));
        assertEquals(id(both.get(1)), level.targetOf(id(both.get(0))));
        assertEquals(
                door,
                level.targetOf(id(SceneEdits.duplicate(level.scene, List.of(level.trigger))
                        .get(0))));
        List<Element> pasted = copy(level.trigger, level.door).paste(level.scene, level.file, null);
        assertEquals(id(pasted.get(1)), level.targetOf(id(pasted.get(0))));
        assertEquals(
                door,
                level.targetOf(id(
                        copy(level.trigger).paste(level.scene, level.file, null).get(0))));
        assertEquals(door, level.targetOf(trigger));
    }

    @Test
    void inAnotherSceneAReferenceBringsNothingAlongAndDangles() {
        Scene other = Scenes.empty();
        Path file = folder.resolve("other.diorama");
        copy(level.trigger).paste(other, file, null);
        assertEquals(1, other.getNodes().size());
        assertEquals(
                "'Plate': opens refers to a node that is not in the scene",
                level.compile(SceneDescription.of(other, file))
                        .problems()
                        .get(0)
                        .message());
    }

    @Test
    void deletingTheTargetIsReportedUntilItIsUndone() throws IOException {
        SceneHistory history = new SceneHistory(level.scene);
        assertEquals(List.of(), level.problems());
        history.edit("Delete", () -> SceneEdits.delete(level.scene, List.of(level.door)));
        assertEquals(2, level.problems().size());
        SceneFile.write(level.file, level.scene);
        assertEquals(2, SceneCompiler.compile(level.file).problems().size());
        history.undo();
        assertEquals(List.of(), level.problems());
        assertEquals(door, level.targetOf(trigger));
    }

    @Test
    void referencesIntoAndOutOfNestedPrefabsSurviveMakingAndUnpackingThem() throws IOException {
        PrefabInstance inner = level.makePrefab("trap", level.trigger);
        assertEquals(door, level.targetOf(path(inner, trigger)));
        PrefabInstance outer = level.makePrefab("hall", inner);
        PrefabInstance gate = level.makePrefab("gate", level.door);
        assertEquals(List.of(), level.problems());
        assertEquals(path(gate, door), level.targetOf(path(outer, path(inner, trigger))));
        assertEquals(path(gate, door), level.targetOf(level.enemy.getId()));
        assertEquals(
                List.of(), SceneCompiler.compile(folder.resolve("hall.diorama")).problems());

        Node loose = unpack(gate).getChildren().get(0);
        Node trap = unpack(outer).getChildren().get(0);
        assertEquals(List.of(), level.problems());
        assertEquals(loose.getId(), level.targetOf(path(trap, trigger)));
        assertEquals(loose.getId(), level.targetOf(level.enemy.getId()));
    }

    @Test
    void eachInstanceRefersToItsOwnPartEvenIfThatIsJoined() throws IOException {
        level.door.setEntityKind("");
        level.door.setPosition(new Vec3(0, 0, 4));
        SceneEdits.delete(level.scene, List.of(level.trigger));
        PrefabInstance first = level.makePrefab("camp", level.enemy, level.door);
        Node second = (Node) SceneEdits.duplicate(level.scene, List.of(first)).get(0);
        second.setPosition(second.getPosition().with(0, 10));
        assertEquals(List.of(), level.problems());
        assertEquals(path(second, door), level.targetOf(path(second, level.enemy.getId())));
        SceneGraph graph = level.compile().runtime();
        assertEquals(2, graph.objects().size(), "each instance is still one mesh");
        assertEquals(
                new Vector3d(10, 0, 4),
                graph.node(path(second, door)).orElseThrow().world().getTranslation(new Vector3d()));
    }

    @Test
    void anInstanceOverridesValuesFilesAndReferences() throws IOException {
        StoredValue.text("7").storeIn(level.enemy, "speed");
        String orc = level.enemy.getId();
        PrefabInstance camp = level.makePrefab("camp", level.enemy, level.door);
        Node plain = (Node) SceneEdits.duplicate(level.scene, List.of(camp)).get(0);
        EntityKind kind = KindsFile.read(level.kindsFile).find("Monster").orElseThrow();
        Files.createFile(folder.resolve("creak.wav"));
        InstanceParts parts = parts(camp);
        Node part = (Node) Scenes.find(parts.scene(), path(camp, orc)).orElseThrow();
        assertTrue(parts.edit(() -> {
            Property.of(part, kind.field("health").orElseThrow()).set(5);
            Property.of(part, kind.field("speed").orElseThrow()).set(1.5);
            Property.of(part, kind.field("guards").orElseThrow()).set(Links.OUTSIDE + path(plain, door));
            new StoredValue(StoredValue.Form.FILE, "../creak.wav")
                    .storeIn((Node) Scenes.find(parts.scene(), path(camp, door)).orElseThrow(), "sound");
        }));
        assertEquals(List.of(), level.problems());
        assertEquals(
                List.of(5, 1.5),
                List.copyOf(level.entity(path(camp, orc)).fields().values()).subList(0, 2));
        assertEquals(
                List.of(100, 7.0),
                List.copyOf(level.entity(path(plain, orc)).fields().values()).subList(0, 2));
        assertEquals(path(plain, door), level.targetOf(path(camp, orc)));
        assertEquals(
                new Entity.File("creak.wav"),
                level.entity(path(camp, door)).fields().get("sound"));
        assertTrue(parts.catchUp(parts(camp)));

        assertTrue(parts.edit(() -> Dungeon.link(part, "guards", path(camp, door))));
        Node copy = (Node) SceneEdits.duplicate(level.scene, List.of(camp)).get(0);
        assertEquals(path(copy, door), level.targetOf(path(copy, orc)));
    }

    @Test
    void fieldsMergeByKeyAndAReferenceToADeletedNodeIsAConflict() throws IOException {
        level.enemy.getFields().clear();
        Scene base = EcoreUtil.copy(level.scene);
        Scene theirs = EcoreUtil.copy(level.scene);
        StoredValue.text("9").storeIn(theirs.getNodes().get(1), "speed");
        StoredValue.text("35").storeIn(level.enemy, "health");
        Dungeon.link(level.enemy, "guards", trigger);
        Conflicts merged = merge(base, theirs);
        assertEquals(List.of(), merged.open());
        assertEquals(
                Map.of("health", "35", "speed", "9", "guards", trigger),
                ((SceneContent) merged.ours())
                        .scene().getNodes().get(1).getFields().stream()
                                .collect(Collectors.toMap(
                                        FieldValue::getKey,
                                        value -> StoredValue.of(value).text())));
        SceneEdits.delete(theirs, List.of(theirs.getNodes().get(2)));
        assertFalse(merge(base, theirs).open().isEmpty());
    }

    @Test
    void takingADeletionCutsOurReferenceAndDoesNotBringTheirsBack() throws IOException {
        Scene base = EcoreUtil.copy(level.scene);
        Scene theirs = EcoreUtil.copy(level.scene);
        Dungeon.link(level.enemy, "guards", trigger);
        SceneEdits.delete(theirs, List.of(Scenes.find(theirs, trigger).orElseThrow()));
        Conflicts conflicts = merge(base, theirs);
        List<Change> deletion = conflicts.open().stream()
                .filter(change -> change.kind() == Change.Kind.REMOVED)
                .toList();
        assertEquals(List.of(1, 2), List.of(deletion.size(), conflicts.open().size()));

        Scene settled = ((SceneContent) conflicts.settling(Marks.of(deletion), true, Progress.NONE)).scene();
        Node enemy = (Node) Scenes.find(settled, level.enemy.getId()).orElseThrow();
        assertEquals(
                Links.DANGLING,
                StoredValue.of(enemy.getFields().stream()
                                .filter(field -> field.getKey().equals("guards"))
                                .findFirst()
                                .orElseThrow())
                        .text());
    }

    private Conflicts merge(Scene base, Scene theirs) throws IOException {
        return Conflicts.merge(
                Optional.of(new SceneContent(base, level.file)),
                new SceneContent(level.scene, level.file),
                new SceneContent(theirs, level.file),
                Progress.NONE);
    }

    private InstanceParts parts(PrefabInstance instance) {
        return new InstanceParts(instance, level.compile().prefabs().get(instance.getId()));
    }

    private Node unpack(PrefabInstance instance) {
        return PrefabEdits.unpack(
                level.scene, level.file, instance, level.compile().prefabs().get(instance.getId()));
    }

    private SceneExcerpt copy(Node... nodes) {
        return new SceneExcerpt(level.scene, level.file, List.of(nodes));
    }

    private static String path(Node instance, String part) {
        return instance.getId() + ":" + part;
    }

    private static String id(EObject element) {
        return ((Element) element).getId();
    }
}
