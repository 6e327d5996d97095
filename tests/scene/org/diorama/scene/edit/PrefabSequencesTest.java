package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.animation.keys.Curve;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneObject;
import org.diorama.model.Overrides;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Extrapolation;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.Track;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.keys.KeyClipboard;
import org.diorama.scene.keys.KeyHandles;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.Revaluing;
import org.diorama.scene.keys.TrackCurves;
import org.diorama.scene.prefab.InstanceParts;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector3d;

/**
 * Sequences over nested prefabs, overrides and curves. A compiler that has seen every step must show what a new one
 * does, and making a prefab, unpacking an instance or applying its overrides must change nothing that is seen.
 */
class PrefabSequencesTest extends SceneSequences {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;
    private static final double[] TIMES = {0, 0.7, 2.3, 6};

    private final SceneCompiler compiler = new SceneCompiler();
    private final List<Path> prefabs = new ArrayList<>();

    @Override
    int steps() {
        return 250;
    }

    @Override
    void edit() throws IOException {
        List<Node> nodes = placed(scene());
        List<PrefabInstance> instances = Scenes.all(scene(), PrefabInstance.class);
        int parts = seen(compiled()).size() / TIMES.length;
        int kind = nodes.size() < 2 ? 0 : parts > 40 ? 1 : random.nextInt(instances.isEmpty() ? 11 : 18);
        switch (kind) {
            case 0 -> history.edit("Add", this::addBox);
            case 1 -> history.edit("Delete", () -> SceneEdits.delete(scene(), List.of(any(nodes))));
            case 2 -> history.edit("Duplicate", () -> SceneEdits.duplicate(scene(), List.of(any(nodes))));
            case 3, 4 -> history.edit("Change", () -> change(any(nodes)));
            case 5, 6 -> history.editDirectly("Key", false, () -> addKeys(any(nodes)));
            case 7, 8, 9 -> history.editDirectly("Curve", false, this::editCurves);
            case 10 ->
                makePrefab(
                        any(scene().getNodes().stream().filter(nodes::contains).toList()));
            case 11 ->
                history.edit("Place", () -> scene().getNodes().add(PrefabEdits.instanceOf(file(), any(prefabs))));
            case 12 -> unpack(any(instances));
            case 13 -> apply(any(instances));
            case 14 ->
                history.edit("Revert", () -> {
                    List<PartOverride> overrides = any(instances).getOverrides();
                    overrides.removeAll(overrides.isEmpty() ? List.of() : List.of(any(overrides)));
                });
            default -> override(any(instances));
        }
    }

    @Override
    void check(String where) {
        CompiledScene kept = compiled();
        assertEquals(seen(compileAfresh(EcoreUtil.copy(scene()))), seen(kept), where);
        assertEquals(List.of(), kept.problems(), where);
        for (Track track : scene().getConductor().getTracks()) {
            Curve curve = TrackCurves.of(track).orElseThrow();
            double last = -1;
            for (Key key : track.getKeys()) {
                assertTrue(key.getTime() > last, where);
                assertEquals(key.getValue(), curve.at(key.getTime()), 1e-6, where);
                last = key.getTime();
            }
        }
    }

    private void addBox() {
        MeshNode box = Scenes.named(MAKE.createMeshNode(), "Box");
        box.setMesh(SceneParts.addShape(scene(), "M", ShapeKind.BOX, Vec3.ONE));
        box.setMaterial(SceneParts.addMaterial(scene(), "Paint", Rgb.of(random.nextInt())));
        box.setPosition(anyVector(-5, 5));
        List<Node> nodes = placed(scene());
        (nodes.isEmpty() || random.nextBoolean()
                        ? scene().getNodes()
                        : any(nodes).getChildren())
                .add(box);
    }

    private void change(Node node) {
        switch (random.nextInt(6)) {
            case 0 -> node.setPosition(anyVector(-5, 5));
            case 1 -> node.setRotation(anyVector(-80, 80));
            case 2 -> node.setScale(anyVector(0.7, 1.4));
            case 3 -> node.setVisible(!node.isVisible() || random.nextBoolean());
            default -> {
                if (node instanceof PrefabInstance instance) {
                    instance.setDelay(random.nextInt(3));
                    instance.setSpeed(random.nextInt(1, 5) / 2.0);
                    instance.setPivot(anyVector(-1, 1));
                } else if (node instanceof Drawn drawn
                        && random.nextBoolean()
                        && !scene().getMaterials().isEmpty()) {
                    drawn.setMaterial(any(scene().getMaterials()));
                } else if (node instanceof Drawn drawn && drawn.getMaterial() instanceof StandardMaterial paint) {
                    paint.setColour(Rgb.of(random.nextInt()));
                }
            }
        }
    }

    private void addKeys(Node node) {
        boolean turns = random.nextInt(3) == 0;
        Property<Object> property =
                Property.of(node, turns ? ScenePackage.Literals.NODE__ROTATION : ScenePackage.Literals.NODE__POSITION);
        for (int key = 0; key < 2; key++) {
            KeyTracks.setKey(property, random.nextInt(40) / 10.0, turns ? anyVector(-80, 80) : anyVector(-5, 5));
        }
    }

    private void editCurves() {
        List<Key> keys = Scenes.all(scene(), Key.class);
        if (keys.isEmpty()) {
            return;
        }
        Key key = any(keys);
        Track track = (Track) key.eContainer();
        List<Key> some = keys.stream()
                .filter(each -> each == key || random.nextInt(3) == 0)
                .toList();
        Retiming retiming = new Retiming(scene(), some);
        double time = random.nextInt(40) / 10.0;
        switch (random.nextInt(11)) {
            case 0 -> retiming.shift(time - 2);
            case 1 -> retiming.scale(time, random.nextInt(1, 8) / 4.0);
            case 2 -> Retiming.insertTime(scene(), time, 0.5);
            case 3 -> Retiming.removeTime(scene(), time, time + 0.5);
            case 4 -> KeyTracks.remove(key);
            case 5 -> key.setInterpolation(any(Interpolation.VALUES));
            case 6 -> KeyHandles.moveTip(key, random.nextBoolean(), new KeyHandles.Tip(time, random.nextInt(-5, 5)));
            case 7 -> new KeyClipboard(some).paste(scene(), List.of(), time);
            case 8 -> new Revaluing(some).apply(0.5, each -> 1);
            case 9 -> KeyTracks.keyOnCurve(track, time);
            default ->
                track.setAfter(any(List.of(Extrapolation.LEVEL, Extrapolation.PING_PONG, Extrapolation.STRAIGHT)));
        }
        if (some.stream().allMatch(each -> each.eContainer() != null)) {
            retiming.drop();
        }
    }

    private void makePrefab(Node node) throws IOException {
        Path made = newPrefab();
        SceneFile.write(made, PrefabEdits.prefabOf(scene(), file(), List.of(node), made));
        assertUnseen("Make Prefab", () -> PrefabEdits.replace(scene(), file(), List.of(node), made));
    }

    private void unpack(PrefabInstance instance) {
        Prefab prefab = compiled().prefabs().get(instance.getId());
        if (prefab != null) {
            assertUnseen("Unpack", () -> PrefabEdits.unpack(scene(), file(), instance, prefab));
        }
    }

    /** The overrides go into a copy of the prefab, so that other instances and earlier steps keep theirs. */
    private void apply(PrefabInstance instance) throws IOException {
        Path copy = newPrefab();
        Scene prefab = SceneFile.read(folder.resolve(instance.getFile()));
        List<EObject> taken = PrefabEdits.apply(instance.getOverrides(), scene(), file(), prefab, copy);
        SceneFile.write(copy, prefab);
        assertUnseen("Apply", () -> {
            instance.getOverrides().removeAll(taken);
            instance.setFile(copy.getFileName().toString());
        });
    }

    /** The part must have its new values when the instance is entered again. */
    private void override(PrefabInstance instance) {
        Prefab prefab = compiled().prefabs().get(instance.getId());
        InstanceParts parts = prefab == null ? null : new InstanceParts(instance, prefab);
        if (parts != null && !placed(parts.scene()).isEmpty()) {
            Node part = any(placed(parts.scene()));
            history.editDirectly("Override", false, () -> assertTrue(parts.edit(() -> change(part))));
            InstanceParts again =
                    new InstanceParts(instance, compiled().prefabs().get(instance.getId()));
            assertEquals(
                    Overrides.valuesOf(part),
                    Overrides.valuesOf(Scenes.find(again.scene(), part.getId()).orElseThrow()));
        }
    }

    private void assertUnseen(String label, Runnable edit) {
        List<Piece> before = seen(compiled());
        history.editDirectly(label, false, edit);
        List<Piece> after = new ArrayList<>(seen(compiled()));
        for (Piece piece : before) {
            assertTrue(
                    after.stream()
                            .filter(piece::isNear)
                            .findFirst()
                            .map(after::remove)
                            .isPresent(),
                    label + " moved " + piece);
        }
        assertEquals(List.of(), after, label);
    }

    /** A box at one time, by its colour and the first of its corners in the world. */
    private record Piece(double time, String material, Vector3d corner, Vector3d centre) {
        boolean isNear(Piece other) {
            return time == other.time
                    && material.equals(other.material)
                    && centre.distance(other.centre) < 1e-3
                    && corner.distance(other.corner) < 1e-3;
        }
    }

    /** An instance joins the boxes that stand still into one mesh, so each is found by its twelve triangles. */
    private static List<Piece> seen(CompiledScene scene) {
        List<Piece> pieces = new ArrayList<>();
        for (double time : TIMES) {
            for (SceneObject object : scene.runtime().at(time).objects()) {
                for (MeshAsset.Part part : ((MeshObject) object).mesh().parts()) {
                    int[] corners = part.mesh().indices();
                    IntFunction<Vector3d> corner = at ->
                            object.transform().transformPosition(part.mesh().position(corners[at], new Vector3d()));
                    for (int first = 0; first < corners.length; first += 36) {
                        Vector3d centre = new Vector3d();
                        IntStream.range(first, first + 36).forEach(at -> centre.fma(1 / 36.0, corner.apply(at)));
                        pieces.add(
                                new Piece(time, part.material().baseColour().toString(), corner.apply(first), centre));
                    }
                }
            }
        }
        return pieces;
    }

    private CompiledScene compiled() {
        return compiler.compile(SceneDescription.of(scene(), file()), Map.of());
    }

    private CompiledScene compileAfresh(Scene scene) {
        return new SceneCompiler().compile(SceneDescription.of(scene, file()), Map.of());
    }

    private static List<Node> placed(Scene scene) {
        return Scenes.all(scene, Node.class).stream()
                .filter(NodeSpace::hasPlace)
                .toList();
    }

    private Vec3 anyVector(double least, double most) {
        return NodeSpace.rounded(new Vec3(
                random.nextDouble(least, most), random.nextDouble(least, most), random.nextDouble(least, most)));
    }

    private Path newPrefab() {
        prefabs.add(folder.resolve("prefab" + prefabs.size() + ".diorama"));
        return prefabs.get(prefabs.size() - 1);
    }

    private Path file() {
        return folder.resolve("a.diorama");
    }
}
