package org.diorama.scene.place;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EAttribute;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A scene to place things in, and the brute force against which that is checked. */
final class Yard {
    static final int WIDTH = 800;
    static final int HEIGHT = 600;

    final Scene scene = Scenes.empty();
    final SceneHistory history = new SceneHistory(scene);
    final Path file;
    private final SceneCompiler compiler = new SceneCompiler();
    private final Map<Vec3, MeshSource> meshes = new HashMap<>();
    private final Map<Path, Terrain> terrains = new HashMap<>();

    Yard(Path folder) {
        file = folder.resolve("yard.diorama");
    }

    MeshNode box(Node parent, Vec3 size, Vec3 position) {
        MeshNode node = add(parent, SceneFactory.eINSTANCE.createMeshNode(), position);
        node.setMesh(meshes.computeIfAbsent(size, same -> SceneParts.addShape(scene, "Box", ShapeKind.BOX, size)));
        return node;
    }

    Group group(Vec3 position, Vec3 rotation, Vec3 scale) {
        Group group = add(null, SceneFactory.eINSTANCE.createGroup(), position);
        group.setRotation(rotation);
        group.setScale(scale);
        return group;
    }

    /** Adds a prefab of a cube of 1 m on its origin, and above it another that is keyed, and so a node of its own. */
    PrefabInstance tower(Node parent, Vec3 position) throws InputException {
        Yard prefab = new Yard(file.getParent());
        prefab.box(null, Vec3.ONE, new Vec3(0, 0.5, 0));
        MeshNode top = prefab.box(null, Vec3.ONE, Vec3.ZERO);
        key(top, ScenePackage.Literals.NODE__POSITION, new Vec3(0, 1.5, 0), new Vec3(2, 1.5, 0));
        Path tower = file.resolveSibling("tower.diorama");
        SceneFile.write(tower, prefab.scene);
        return add(parent, PrefabEdits.instanceOf(file, tower), position);
    }

    /** Adds a terrain of 100 m a side, whose height is half of X. */
    void addRamp() {
        add(null, SceneFactory.eINSTANCE.createTerrainNode(), Vec3.ZERO).setFile("ramp.terrain");
        terrains.put(
                file.resolveSibling("ramp.terrain"),
                Terrain.of(HeightField.ofRows(
                        101,
                        101,
                        GridScale.UNIT,
                        (z, row) -> IntStream.range(0, 101).forEach(x -> row[x] = x / 2f))));
    }

    <T extends Node> T add(Node parent, T node, Vec3 position) {
        Scenes.named(node, "Node").setPosition(position);
        (parent == null ? scene.getNodes() : parent.getChildren()).add(node);
        return node;
    }

    /** Keys a property at 0 s and at 2 s. */
    static void key(Node node, EAttribute attribute, Vec3 first, Vec3 last) {
        KeyTracks.setKey(Property.of(node, attribute), 0, first);
        KeyTracks.setKey(Property.of(node, attribute), 2, last);
    }

    SceneGraph at(double time) {
        CompiledScene compiled = compiler.compile(SceneDescription.of(scene, file), terrains);
        assertEquals(List.of(), compiled.problems());
        return compiled.runtime().at(time);
    }

    List<Body> bodies(List<? extends Node> nodes) {
        return Body.each(at(0), Body.places(List.copyOf(nodes), NodeSpace.UNKEYED));
    }

    MoveSnapper snapper(Node node) {
        List<Body> moving = bodies(List.of(node));
        return new MoveSnapper(new Neighbours(at(0), 0, moving), moving.get(0));
    }

    void apply(TransformChange change, Node node) {
        change.apply(NodePose.of(node, NodeSpace.UNKEYED)).write(node);
    }

    /** Returns the vertices in the world of a node's own mesh, or of the parts of an instance. */
    List<Vector3d> vertices(Node node) {
        return vertices(at(0), node.getId());
    }

    static List<Vector3d> vertices(SceneGraph graph, String idStart) {
        return graph.objects().stream()
                .filter(object -> object.id().startsWith(idStart))
                .flatMap(object -> object.parts().stream()
                        .flatMap(part -> IntStream.range(0, part.mesh().vertices())
                                .mapToObj(index -> object.transform()
                                        .transformPosition(part.mesh().position(index, new Vector3d())))))
                .toList();
    }

    DoubleSummaryStatistics span(Node node, Vector3dc direction) {
        return vertices(node).stream().mapToDouble(direction::dot).summaryStatistics();
    }

    static ScreenPlace pointing(Vector3dc eye, Vector3dc target) {
        return new ScreenPlace(Viewpoint.lookingAt(eye, target, 45), WIDTH, HEIGHT, WIDTH / 2.0, HEIGHT / 2.0);
    }

    static void assertNear(Vector3dc expected, Vector3dc actual) {
        assertEquals(0, expected.distance(actual), 1e-4, () -> expected + " is not " + actual);
    }

    static void assertNear(List<Vector3d> expected, List<Vector3d> actual) {
        assertFalse(expected.isEmpty());
        assertEquals(expected.size(), actual.size());
        IntStream.range(0, expected.size()).forEach(index -> assertNear(expected.get(index), actual.get(index)));
    }
}
