package org.diorama.scene.formation;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.eclipse.emf.ecore.EObject;

/** Questions about a model's formations. */
public final class Formations {

    private Formations() {}

    /** Returns the names of the places that are left out one by one. */
    public static Set<String> leftOut(Generator generator) {
        return Stream.of(generator.getLeftOut().split("\\s+"))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the generators that an object is about: its own, those that it shapes, or those to which a leg leads. */
    public static List<Generator> concerning(EObject object) {
        EObject root = object;
        if (object instanceof Leg leg) {
            root = Legs.target(leg);
        } else if (object instanceof CutOut || object instanceof Empty && object.eContainer() instanceof Generator) {
            root = object.eContainer();
        }
        return root == null || root instanceof Drawn && !(object instanceof CutOut)
                ? List.of()
                : Scenes.all(root, Generator.class);
    }

    public static List<Vec3> points(Generator generator) {
        return generator.getChildren().stream()
                .filter(Empty.class::isInstance)
                .map(Node::getPosition)
                .toList();
    }

    /**
     * Whether a node and all under it mean nothing to other programs: they only shape formations and motions, and are
     * unmarked.
     */
    public static boolean isScaffolding(Node node) {
        return (Scenes.onlyShapesFormations(node) || node instanceof Influence)
                && node.getUserProperties().isEmpty()
                && node.getChildren().stream().allMatch(Formations::isScaffolding);
    }
}
