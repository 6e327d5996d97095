package org.diorama.scene.prefab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.LampLight;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.model.Overrides;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Instances, held against the nodes that they stand for. */
class PrefabsTest {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    private final Scene house = SceneParts.newScene();
    private final Scene level = Scenes.empty();
    private final SceneCompiler compiler = new SceneCompiler();
    private final MeshNode wall = box("Wall", new Vec3(0, 1, 0));
    private final MeshNode roof = box("Roof", new Vec3(0, 3, 0));
    private final MeshNode door = box("Door", new Vec3(2, 0, 0));
    private final Lamp lamp = Scenes.named(MAKE.createLamp(), "Lamp");

    @TempDir
    Path folder;

    @BeforeEach
    void writeHouse() throws IOException {
        lamp.setPosition(new Vec3(0, 1, 0));
        roof.getChildren().add(lamp);
        ramp(door, ScenePackage.Literals.NODE__POSITION, new Vec3(2, 0, 0), new Vec3(2, 0, 4));
        ramp(lamp, ScenePackage.Literals.LAMP__INTENSITY, 0.0, 8.0);
        SceneFile.write(Files.createDirectory(folder.resolve("kit")).resolve("house.diorama"), house);
    }

    @Test
    void nestedInstancesPlayTheirAnimationLateAndFastInTheirPlaces() throws IOException {
        Scene street = Scenes.empty();
        PrefabInstance inner = instance(street, "house.diorama", new Vec3(10, 0, 0));
        inner.setDelay(1);
        SceneFile.write(folder.resolve("kit/street.diorama"), street);
        PrefabInstance outer = instance(level, "kit/street.diorama", new Vec3(0, 0, 100));
        outer.setRotation(new Vec3(0, 90, 0));
        outer.setSpeed(2);
        CompiledScene compiled = compile();
        assertEquals(List.of(), compiled.problems());
        assertEquals(1.5, compiled.duration(), 1e-6);
        SceneGraph halfway = compiled.runtime().at(1);
        String prefix = outer.getId() + ":" + inner.getId() + ":";
        Vector3d at = halfway.find(prefix + door.getId()).orElseThrow().bounds().centre();
        assertEquals(0, at.distance(2, 0, 88), 1e-6);
        LampLight light = halfway.illumination().lamps().get(0);
        assertEquals(List.of(prefix + lamp.getId(), 4.0), List.of(light.id(), light.intensity()));
        assertEquals(0, light.transform().getTranslation(new Vector3d()).distance(0, 4, 90), 1e-6);
        assertEquals(Sunlight.DEFAULT, halfway.sun(), "a prefab's own sun stays out");
    }

    @Test
    void equalInstancesShareOneMeshAndMovingOneLeavesTheOthersAsTheyWere() {
        List<PrefabInstance> all = IntStream.range(0, 3)
                .mapToObj(i -> instance(level, "kit/house.diorama", new Vec3(10 * i, 0, 0)))
                .toList();
        SceneGraph before = compile().runtime();
        assertSame(meshOf(before, all.get(0)), meshOf(before, all.get(2)));
        assertEquals(24, meshOf(before, all.get(0)).triangles());
        all.get(0).setPosition(new Vec3(-7, 0, 0));
        SceneGraph after = compile().runtime();
        assertSame(meshOf(before, all.get(0)), meshOf(after, all.get(0)));
        String other = all.get(1).getId() + ":" + door.getId();
        assertSame(before.find(other).orElseThrow(), after.find(other).orElseThrow());
    }

    @Test
    void editsOfPartsBecomeOverridesThatSurviveEditsOfThePrefab() throws IOException {
        PrefabInstance changed = instance(level, "kit/house.diorama", Vec3.ZERO);
        PrefabInstance plain = instance(level, "kit/house.diorama", Vec3.ZERO);
        InstanceParts parts = new InstanceParts(changed, compile().prefabs().get(changed.getId()));
        assertTrue(parts.edit(() -> {
            part(parts, wall).setVisible(false);
            part(parts, roof).setScale(new Vec3(4, 1, 1));
        }));
        assertEquals(2, changed.getOverrides().size());

        roof.setPosition(new Vec3(0, 5, 0));
        SceneGraph edited = compile(Map.of(folder.resolve("kit/house.diorama"), SceneSnapshot.of(house)))
                .runtime();
        assertEquals(
                new Bounds(-2, 4.5, -0.5, 2, 5.5, 0.5), meshOf(edited, changed).bounds());
        assertEquals(
                new Bounds(-0.5, 0.5, -0.5, 0.5, 5.5, 0.5),
                meshOf(edited, plain).bounds());

        SceneEdits.delete(house, List.of(wall));
        SceneFile.write(folder.resolve("kit/house.diorama"), house);
        assertEquals(
                List.of(Problem.warning(
                        changed.getId(),
                        "kit/house.diorama, as 'Instance' overrides it: "
                                + "an override of visible no longer finds its part")),
                compile().problems());
        assertEquals(1, applyAll(changed).size());
        assertEquals(new Vec3(4, 1, 1), roof.getScale());
    }

    @Test
    void addingAPartOrUsingOneFromOutsideIsRefused() {
        PrefabInstance instance = instance(level, "kit/house.diorama", Vec3.ZERO);
        InstanceParts parts = new InstanceParts(instance, compile().prefabs().get(instance.getId()));
        assertFalse(parts.edit(() -> parts.scene().getNodes().add(Scenes.named(MAKE.createEmpty(), "More"))));
        InstanceParts others = new InstanceParts(instance, compile().prefabs().get(instance.getId()));
        assertFalse(others.edit(() -> level.getNodes().add(EcoreUtil.copy(part(others, wall)))), "its mesh is a part");
    }

    @Test
    void anEnteredInstanceHasEachPartOnce() {
        PrefabInstance instance = instance(level, "kit/house.diorama", new Vec3(5, 0, 0));
        SceneDescription entered = SceneDescription.of(
                level, folder.resolve("level.diorama"), new EditingAids(Set.of(), true, "", instance.getId()));
        SceneGraph scene = compiler.compile(entered, Map.of()).runtime();
        assertEquals(
                Stream.of(wall, roof, door)
                        .map(part -> instance.getId() + ":" + part.getId())
                        .collect(Collectors.toSet()),
                scene.objects().stream().map(SceneObject::id).collect(Collectors.toSet()));
        assertEquals(1, scene.illumination().lamps().size());
        assertEquals(compile().runtime().bounds(), scene.bounds());
    }

    @Test
    void aPrefabThatIsMissingOrContainsItselfIsAnErrorOfItsInstance() throws IOException {
        PrefabInstance missing = instance(level, "gone.diorama", Vec3.ZERO);
        PrefabInstance round = instance(level, "kit/house.diorama", Vec3.ZERO);
        instance(house, "../level.diorama", Vec3.ZERO);
        SceneFile.write(folder.resolve("kit/house.diorama"), house);
        SceneFile.write(folder.resolve("level.diorama"), level);
        CompiledScene compiled = compile();
        assertEquals(
                List.of(missing.getId(), round.getId()),
                compiled.problems().stream().map(Problem::elementId).toList());
        assertEquals(
                "kit/house.diorama: level.diorama: it contains itself",
                compiled.problems().get(1).message());
        assertEquals(24, meshOf(compiled.runtime(), round).triangles());
    }

    @Test
    void makingAPrefabChangesNothingThatIsSeen() throws IOException {
        Path file = folder.resolve("kit/house.diorama");
        Path made = folder.resolve("part.diorama");
        SceneGraph before = SceneCompiler.compile(file).runtime();
        List<Node> chosen = List.of(roof, door);
        SceneFile.write(made, PrefabEdits.prefabOf(house, file, chosen, made));
        assertEquals(
                "../part.diorama",
                PrefabEdits.replace(house, file, chosen, made).getFile());
        SceneGraph after =
                compiler.compile(SceneDescription.of(house, file), Map.of()).runtime();
        for (double time : new double[] {0, 1.5}) {
            assertEquals(boxes(before.at(time)), boxes(after.at(time)));
            assertEquals(
                    before.at(time).illumination().lamps().get(0).withId(""),
                    after.at(time).illumination().lamps().get(0).withId(""));
        }
    }

    @Test
    void aPrefabOfOneScaledNodeKeepsThatScaleForEveryInstance() {
        Path file = folder.resolve("kit/house.diorama");
        Path made = folder.resolve("part.diorama");
        MeshNode hut = Scenes.named(MAKE.createMeshNode(), "Hut");
        hut.setScale(new Vec3(9, 8, 7));
        hut.setRotation(new Vec3(0, 30, 0));
        house.getNodes().add(hut);
        Node part = Scenes.all(PrefabEdits.prefabOf(house, file, List.of(hut), made), MeshNode.class)
                .get(0);
        Node instance = PrefabEdits.replace(house, file, List.of(hut), made);
        assertEquals(List.of(new Vec3(9, 8, 7), Vec3.ZERO), List.of(part.getScale(), part.getRotation()));
        assertEquals(List.of(Vec3.ONE, new Vec3(0, 30, 0)), List.of(instance.getScale(), instance.getRotation()));
    }

    @Test
    void aSceneFileIsAMeshToo() {
        FileMesh mesh = Scenes.named(MAKE.createFileMesh(), "House");
        mesh.setFile("kit/house.diorama");
        MeshNode node = Scenes.named(MAKE.createMeshNode(), "Copy");
        node.setMesh(mesh);
        level.getMeshes().add(mesh);
        level.getNodes().add(node);
        assertEquals(
                new Bounds(-0.5, -0.5, -0.5, 2.5, 3.5, 0.5),
                meshOf(compile().runtime(), node).bounds());
    }

    @Test
    void aPartWearsAMaterialOfTheSceneAtAnyDepthAndFollowsItsEditsAndKeys() throws IOException {
        Scene street = Scenes.empty();
        PrefabInstance inner = instance(street, "house.diorama", Vec3.ZERO);
        SceneFile.write(folder.resolve("kit/street.diorama"), street);
        PrefabInstance outer = instance(level, "kit/street.diorama", Vec3.ZERO);
        StandardMaterial paint = Scenes.named(MAKE.createStandardMaterial(), "Paint");
        level.getMaterials().add(paint);
        String id = outer.getId() + ":" + inner.getId() + ":" + door.getId();
        InstanceParts parts = new InstanceParts(outer, compile().prefabs().get(outer.getId()));
        assertTrue(parts.edit(() -> ((Drawn) Scenes.find(parts.scene(), id).orElseThrow()).setMaterial(paint)));
        DoubleUnaryOperator metallic = time -> compile()
                .runtime()
                .at(time)
                .find(id)
                .orElseThrow()
                .parts()
                .get(0)
                .material()
                .get(MaterialFactor.METALLIC);

        paint.setMetallic(0.25);
        assertEquals(0.25, metallic.applyAsDouble(0), 1e-6);
        ramp(paint, ScenePackage.Literals.STANDARD_MATERIAL__METALLIC, 0.0, 1.0);
        assertEquals(0.75, metallic.applyAsDouble(1.5), 1e-6);
        InstanceParts again = new InstanceParts(outer, compile().prefabs().get(outer.getId()));
        assertSame(paint, ((Drawn) Scenes.find(again.scene(), id).orElseThrow()).getMaterial());
    }

    @Test
    void applyingHandsThePrefabALentMaterialAndAnAddedChildInItsOwnSpace() {
        PrefabInstance instance = instance(level, "kit/house.diorama", new Vec3(50, 0, 0));
        StandardMaterial paint = Scenes.named(MAKE.createStandardMaterial(), "Paint");
        level.getMaterials().add(paint);
        Overrides.lend(instance, wall.getId(), "material", paint);
        Node sign = Scenes.named(MAKE.createEmpty(), "Sign");
        sign.setPosition(new Vec3(1, 2, 3));
        instance.getChildren().add(sign);
        instance.setPivot(new Vec3(0, 1, 0));

        assertEquals(2, applyAll(instance).size());
        assertEquals(List.of(wall.getMaterial()), house.getMaterials());
        assertEquals(
                new Vec3(1, 3, 3),
                house.getNodes().get(house.getNodes().size() - 1).getPosition());
    }

    @Test
    void unpackingChangesNothingThatIsSeen() {
        PrefabInstance instance = instance(level, "kit/house.diorama", new Vec3(6, 0, 0));
        instance.setPivot(new Vec3(1, 0, 0));
        instance.setDelay(1);
        Overrides.put(instance, roof.getId(), "position", StoredValue.text("0 7 0"));
        CompiledScene packed = compile();
        PrefabEdits.unpack(
                level,
                folder.resolve("level.diorama"),
                instance,
                packed.prefabs().get(instance.getId()));

        SceneGraph unpacked = compile().runtime();
        assertEquals(
                List.of("Wall", "Roof", "Door"),
                Scenes.all(level, MeshNode.class).stream().map(Node::getName).toList());
        assertEquals(
                new Bounds(4.5, -0.5, -0.5, 7.5, 7.5, 2.5),
                boxes(unpacked.at(2)).stream().reduce(Bounds.EMPTY, Bounds::union));
        assertEquals(
                packed.runtime().at(2).illumination().lamps().get(0).withId(""),
                unpacked.at(2).illumination().lamps().get(0).withId(""));
    }

    /** Which of two lists got the children back once hung on their hash codes, so it is tried often. */
    @RepeatedTest(12)
    void undoingAnUnpackingGivesTheInstanceItsAddedChildrenBack() {
        PrefabInstance instance = instance(level, "kit/house.diorama", Vec3.ZERO);
        Node sign = Scenes.named(MAKE.createEmpty(), "Sign");
        instance.getChildren().add(sign);
        Prefab prefab = compile().prefabs().get(instance.getId());
        SceneHistory history = new SceneHistory(level);
        history.edit("Unpack", () -> PrefabEdits.unpack(level, folder.resolve("level.diorama"), instance, prefab));
        history.undo();
        assertEquals(List.of(instance, sign), Scenes.all(level, Node.class));
        history.redo();
        assertEquals(
                List.of("Sign", "Wall", "Roof", "Door"),
                level.getNodes().get(0).getChildren().stream()
                        .map(Node::getName)
                        .toList());
    }

    private List<EObject> applyAll(PrefabInstance instance) {
        return PrefabEdits.apply(
                instance.eContents(),
                level,
                folder.resolve("level.diorama"),
                house,
                folder.resolve("kit/house.diorama"));
    }

    private static Node part(InstanceParts parts, Node original) {
        return (Node) Scenes.find(parts.scene(), parts.instance().getId() + ":" + original.getId())
                .orElseThrow();
    }

    private static Set<Bounds> boxes(SceneGraph scene) {
        return scene.objects().stream().map(SceneObject::bounds).collect(Collectors.toSet());
    }

    private static MeshAsset meshOf(SceneGraph scene, Node node) {
        return ((MeshObject) scene.find(node.getId()).orElseThrow()).mesh();
    }

    private CompiledScene compile() {
        return compile(Map.of());
    }

    private CompiledScene compile(Map<Path, SceneSnapshot> open) {
        return compiler.compile(
                SceneDescription.of(level, folder.resolve("level.diorama")).withOpenScenes(open), Map.of());
    }

    private MeshNode box(String name, Vec3 position) {
        MeshNode node = Scenes.named(MAKE.createMeshNode(), name);
        node.setMesh(SceneParts.addShape(house, name, ShapeKind.BOX, Vec3.ONE));
        node.setPosition(position);
        house.getNodes().add(node);
        return node;
    }

    private static PrefabInstance instance(Scene scene, String file, Vec3 position) {
        PrefabInstance instance = Scenes.named(MAKE.createPrefabInstance(), "Instance");
        instance.setFile(file);
        instance.setPosition(position);
        scene.getNodes().add(instance);
        return instance;
    }

    private static void ramp(Element node, EStructuralFeature feature, Object from, Object to) {
        KeyTracks.setKey(Property.of(node, feature), 0, from)
                .forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(node, feature), 2, to);
    }
}
