package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import java.util.List;
import java.util.Set;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.ParameterType;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.EditingAids;
import org.diorama.testing.TestData;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Sequences that add any kind of element, and give any value to any property. */
class SceneSequencesTest extends SceneSequences {
    private static final List<String> TEXTS = List.of(
            "",
            " a  b ",
            "<a href=\"x\">&amp;'",
            "one\r\ntwo\tthree",
            "\n<<<<<<< x",
            "\u00e9\ud83c\udf32",
            "a#b",
            "\u0085\u2028");

    @Override
    int steps() {
        return TestData.isLongRun() ? 800 : 250;
    }

    @Override
    void edit() {
        history.edit("Edit", this::editAtRandom);
    }

    /** All that is kept from step to step must equal what is worked out from a copy, which has kept nothing. */
    @Override
    void check(String where) {
        Scene copy = EcoreUtil.copy(scene());
        List<String> ids =
                Scenes.all(copy, Node.class).stream().map(Node::getId).toList();
        assertEquals(
                ids, Scenes.all(scene(), Node.class).stream().map(Node::getId).toList(), where);
        assertIterableEquals(describe(copy), describe(SceneSnapshot.of(scene()).toScene()), where);
        EditingAids aids =
                new EditingAids(ids.isEmpty() || random.nextInt(8) > 0 ? Set.of() : Set.of(any(ids)), true, "");
        SceneDescription fresh = SceneDescription.of(copy, folder, aids);
        SceneDescription kept = SceneDescription.of(scene(), folder, aids);
        assertIterableEquals(fresh.nodes(), kept.nodes(), where);
        assertEquals(fresh, kept, where);
    }

    private void editAtRandom() {
        List<Node> nodes = Scenes.all(scene(), Node.class);
        int kind = nodes.size() < 2 ? 0 : nodes.size() > 60 ? 2 : random.nextInt(20);
        Node node = kind == 0 ? null : any(nodes);
        switch (kind) {
            case 0 ->
                scene().getNodes()
                        .add(SceneParts.animator("A", SceneParts.addShape(scene(), "M", ShapeKind.BOX, Vec3.ONE)));
            case 1 -> addAnyElement();
            case 2 ->
                SceneEdits.delete(scene(), List.of(nodes.size() > 60 ? node : any(Scenes.all(scene(), Element.class))));
            case 3 -> SceneEdits.duplicate(scene(), List.of(node));
            case 4 ->
                SceneEdits.animatorOf(node)
                        .ifPresent(animator ->
                                FormationEdits.extend(scene(), SceneGraph.EMPTY, animator, new GridGenerator()));
            case 5 ->
                Scenes.all(node, Generator.class)
                        .forEach(grid -> SceneParts.set(grid, GridGenerator.ROWS, random.nextInt(9) + 1));
            case 6 -> {
                Node parent = any(nodes);
                SceneEdits.reparent(scene(), List.of(node), EcoreUtil.isAncestor(node, parent) ? null : parent);
            }
            case 7 -> SceneEdits.group(scene(), List.of(node));
            case 8 ->
                Features.TRANSFORM.stream()
                        .filter(feature -> Property.of(node, feature).isKeyable())
                        .forEach(feature -> KeyTracks.setKeys(List.of(Property.of(node, feature)), random.nextInt(4)));
            case 9 -> SceneEdits.duplicate(scene(), List.of(node, any(nodes), any(nodes)));
            case 10 -> SceneEdits.reparent(scene(), List.of(node, any(nodes)), null, any(scene().getNodes()));
            case 11 -> addBox();
            case 12 -> shuffle(any(nodes).getChildren());
            default -> setAnyValue(any(Scenes.all(scene(), EObject.class)));
        }
        Scenes.complete(scene());
    }

    private void addBox() {
        MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box");
        box.setMesh(SceneParts.addShape(scene(), "M", ShapeKind.BOX, Vec3.ONE));
        box.setMaterial(
                scene().getMaterials().isEmpty()
                        ? SceneParts.addMaterial(scene(), "Paint", Rgb.WHITE)
                        : any(scene().getMaterials()));
        any(Scenes.all(scene(), Node.class)).getChildren().add(box);
    }

    /** Changes a list by one of the operations that no edit of the editor happens to use first. */
    private void shuffle(EList<Node> list) {
        if (list.size() > 1) {
            List<Node> some = List.of(any(list), any(list));
            switch (random.nextInt(3)) {
                case 0 -> list.move(random.nextInt(list.size()), some.get(0));
                case 1 -> scene().getNodes().addAll(some);
                default -> scene().getNodes().add(list.set(0, Scenes.named(SceneFactory.eINSTANCE.createGroup(), "G")));
            }
        }
    }

    private void addAnyElement() {
        EObject added = EcoreUtil.create(any(Scenes.all(ScenePackage.eINSTANCE, EClass.class).stream()
                .filter(type -> !type.isAbstract() && Element.class.isAssignableFrom(type.getInstanceClass()))
                .toList()));
        if (added instanceof Node node) {
            scene().getNodes().add(Scenes.named(node, "Node"));
        } else if (added instanceof SceneMaterial material) {
            scene().getMaterials().add(Scenes.named(material, "Material"));
        } else if (added instanceof MeshSource mesh) {
            scene().getMeshes().add(Scenes.named(mesh, "Mesh"));
        }
    }

    /** Any value that Properties would accept. */
    private void setAnyValue(EObject owner) {
        List<EStructuralFeature> features = Features.editable(owner.eClass());
        if (features.isEmpty()) {
            return;
        }
        EStructuralFeature feature = any(features);
        ParameterType<Object> type = Property.of(owner, feature).parameter().type();
        Object old = Property.of(owner, feature).get();
        Object value = any(TEXTS);
        if (type instanceof ParameterType.Choice<Object> choice) {
            value = any(choice.options()).value();
        } else if (old instanceof Double) {
            value = anyNumber();
        } else if (old instanceof Integer) {
            value = (int) anyNumber();
        } else if (old instanceof Boolean on) {
            value = !on;
        } else if (old instanceof Vec3) {
            value = new Vec3(anyNumber(), anyNumber(), anyNumber());
        } else if (old instanceof Rgb) {
            value = Rgb.of(random.nextInt());
        }
        Property.of(owner, feature).set(type.constrain(value));
    }

    private double anyNumber() {
        return random.nextInt(8) == 0 ? 0 : random.nextGaussian() * Math.pow(10, random.nextInt(-3, 7));
    }
}
