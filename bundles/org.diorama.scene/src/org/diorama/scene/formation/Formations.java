package org.diorama.scene.formation;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Places;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.animation.formation.SurfaceGenerator;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.edit.SceneParts;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Questions about a model's formations, and edits to them. */
public final class Formations {

    private static final List<Vec3> SPLINE =
            List.of(new Vec3(-4, 0.5, 0), new Vec3(-1.5, 2, -1.5), new Vec3(1.5, 0.5, 1.5), new Vec3(4, 2, 0));

    private Formations() {}

    /** A new generator node that shows something at once, where the scene allows. It is not yet in the scene. */
    public static Generator create(Scene scene, TransformGenerator kind) {
        Generator generator = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), kind.label());
        setKind(scene, generator, kind.id());
        return generator;
    }

    /** Also gives the generator the points or the surface that the kind needs. The settings of other kinds stay. */
    public static void setKind(Scene scene, Generator generator, String kind) {
        if (kind.equals(TerrainGenerator.ID) && !kind.equals(generator.getKind())) {
            SceneParts.set(generator, TerrainGenerator.IMAGES_FILL_AREA, true);
            // An animator's instances all need a place, even if that is far from the ground that has changed.
            if (Scenes.all(scene, Animator.class).stream()
                    .flatMap(Formations::visitedBy)
                    .noneMatch(formation -> EcoreUtil.isAncestor(formation, generator))) {
                SceneParts.set(generator, TerrainGenerator.TRIES, 1.0);
            }
        }
        generator.setKind(kind);
        if (kind.equals(SplineGenerator.ID) && points(generator).isEmpty()) {
            for (Vec3 position : SPLINE) {
                Empty point =
                        Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Point " + (SPLINE.indexOf(position) + 1));
                point.setPosition(position);
                generator.getChildren().add(point);
            }
        } else if (kind.equals(TerrainGenerator.ID) && !(generator.getSurface() instanceof TerrainNode)) {
            Scenes.all(scene, TerrainNode.class).stream().findFirst().ifPresent(generator::setSurface);
        } else if (kind.equals(SurfaceGenerator.ID) && !(generator.getSurface() instanceof MeshNode)) {
            Scenes.all(scene, MeshNode.class).stream()
                    .reduce((earlier, later) -> later)
                    .ifPresent(generator::setSurface);
        }
    }

    /** The names of the places that are left out one by one. */
    public static Set<String> leftOut(Generator generator) {
        return Stream.of(generator.getLeftOut().split("\\s+"))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Leaves a place out, or brings it back. */
    public static void toggle(Generator generator, String placeName) {
        Set<String> names = leftOut(generator);
        if (!names.remove(placeName)) {
            names.add(placeName);
        }
        generator.setLeftOut(String.join(" ", names));
    }

    /**
     * Leaves one of all the places of a part out, or brings it back. A scatter on a terrain is settled first: its tries
     * are fixed, and its places are named by their ids, so that edits to the ground elsewhere cannot undo the choice.
     */
    public static void toggle(Generator generator, FormationPart part, Places all, int index) {
        if (part.generator() instanceof TerrainGenerator) {
            SceneParts.set(generator, TerrainGenerator.TRIES, TerrainGenerator.triesPerPlace(part.values(), all));
            generator.setLeftOut(leftOut(generator).stream()
                    .map(name -> name.matches("\\d{1,9}") && Integer.parseInt(name) < all.count()
                            ? part.placeName(all, Integer.parseInt(name))
                            : name)
                    .collect(Collectors.joining(" ")));
        }
        toggle(generator, part.placeName(all, index));
    }

    /** The generators that an object is about: its own, those that it shapes, or those to which a leg leads. */
    public static List<Generator> concerning(EObject object) {
        EObject root = object;
        if (object instanceof Leg leg) {
            root = leg.getTarget();
        } else if (object instanceof CutOut || object instanceof Empty && object.eContainer() instanceof Generator) {
            root = object.eContainer();
        }
        return root == null || root instanceof Drawn && !(object instanceof CutOut)
                ? List.of()
                : Scenes.all(root, Generator.class);
    }

    static List<Vec3> points(Generator generator) {
        return generator.getChildren().stream()
                .filter(Empty.class::isInstance)
                .map(Node::getPosition)
                .toList();
    }

    /** The formations in which a node's instances stand. */
    static Stream<Node> visitedBy(Drawn node) {
        Stream<Node> visited = Stream.empty();
        if (node instanceof Animator animator) {
            visited = Stream.concat(
                    Stream.of(animator.getStart()), animator.getLegs().stream().map(Leg::getTarget));
        } else if (node instanceof Copies copies) {
            visited = Stream.of(copies.getFormation());
        }
        return visited.filter(Objects::nonNull);
    }
}
