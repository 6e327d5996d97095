package org.diorama.scene.entity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Vec3;
import org.diorama.graph.Entity;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.testing.TestData;

/** A project with kinds, and a scene in a folder under it in which a trigger opens a door that an enemy guards. */
final class Dungeon {
    static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    final Scene scene = Scenes.empty();
    final MeshNode door = add(MAKE.createMeshNode(), "Gate", "Door");
    final Empty enemy = add(MAKE.createEmpty(), "Orc", "Monster");
    final Empty trigger = add(MAKE.createEmpty(), "Plate", "Trigger");
    final Path kindsFile;
    final Path file;
    private final SceneCompiler compiler = new SceneCompiler();

    Dungeon(Path folder) throws IOException {
        kindsFile = Files.copy(
                TestData.checkout().resolve("tests/model/fixtures/entities.kinds"), folder.resolve(KindsFile.NAME));
        file = Files.createDirectory(folder.resolve("levels")).resolve("dungeon.diorama");
        door.setMesh(SceneParts.addShape(scene, "Box", ShapeKind.BOX, Vec3.ONE));
        link(trigger, "opens", door.getId());
        link(enemy, "guards", door.getId());
    }

    <T extends Node> T add(T node, String name, String kind) {
        scene.getNodes().add(Scenes.named(node, name));
        node.setEntityKind(kind);
        return node;
    }

    static void link(Node from, String field, String path) {
        new StoredValue(StoredValue.Form.LINK, path).storeIn(from, field);
    }

    CompiledScene compile() {
        return compile(SceneDescription.of(scene, file));
    }

    CompiledScene compile(SceneDescription description) {
        return compiler.compile(description, Map.of());
    }

    List<String> problems() {
        return compile().problems().stream().map(Problem::message).toList();
    }

    Entity entity(String path) {
        return compile().runtime().node(path).orElseThrow().entity().orElseThrow();
    }

    /** Returns the path id of what an entity's only reference leads to. */
    String targetOf(String path) {
        return String.join(" ", entity(path).targets());
    }

    PrefabInstance makePrefab(String name, Node... nodes) throws IOException {
        Path prefab = kindsFile.resolveSibling(name + ".diorama");
        SceneFile.write(prefab, PrefabEdits.prefabOf(scene, file, List.of(nodes), prefab));
        return PrefabEdits.replace(scene, file, List.of(nodes), prefab);
    }
}
