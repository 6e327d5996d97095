package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Changes a scene's structure and keeps it consistent: no reference dangles, and each animator has a clip. */
public final class SceneEdits {
    private static final List<EStructuralFeature> FORMATION_USES = List.of(
            ScenePackage.Literals.ANIMATOR__START,
            ScenePackage.Literals.LEG__TARGET,
            ScenePackage.Literals.COPIES__FORMATION);

    private SceneEdits() {}

    /** Deletes the objects, with their clips and key tracks, and the legs that led to deleted formations. */
    public static void delete(Scene scene, List<? extends EObject> objects) {
        List<EObject> deleted = new ArrayList<>(objects);
        Scenes.all(scene, Leg.class).stream()
                .filter(leg -> isAtOrUnder(objects, leg.getTarget()))
                .forEach(deleted::add);
        deleted.addAll(clipsUnder(scene, objects));
        deleted.addAll(KeyTracks.under(scene, objects));
        EcoreUtil.deleteAll(EcoreUtil.filterDescendants(deleted), true);
    }

    /** Adds a copy after each object, and returns the copies. */
    public static List<EObject> duplicate(Scene scene, List<? extends EObject> objects) {
        List<EObject> originals = EcoreUtil.filterDescendants(objects);
        EcoreUtil.Copier copier = new EcoreUtil.Copier();
        List<EObject> copies = List.copyOf(copier.copyAll(originals));
        Scene lanes = Scenes.empty();
        copyLanes(scene, originals, copier, lanes);
        for (EObject original : originals) {
            EObject copy = copier.get(original);
            Scenes.all(copy, Element.class).forEach(element -> element.setId(Scenes.newId()));
            if (copy instanceof Element element) {
                element.setName(uniqueName(scene, element.getName()));
            }
            @SuppressWarnings("unchecked") // Everything that can be selected stands in a list of its own kind.
            List<EObject> siblings = (List<EObject>) original.eContainer().eGet(original.eContainingFeature());
            siblings.add(siblings.indexOf(original) + 1, copy);
        }
        scene.getConductor().getClips().addAll(List.copyOf(lanes.getConductor().getClips()));
        scene.getConductor().getTracks().addAll(List.copyOf(lanes.getConductor().getTracks()));
        return copies;
    }

    /** Copies the clips and tracks of what the copier has copied, and then all references. */
    static void copyLanes(Scene from, List<EObject> originals, EcoreUtil.Copier copier, Scene to) {
        to.getConductor().getClips().addAll(copier.copyAll(clipsUnder(from, originals)));
        to.getConductor().getTracks().addAll(copier.copyAll(KeyTracks.under(from, originals)));
        copier.copyReferences();
    }

    /** Puts the nodes into a new group, which stands amid them beside the first. */
    public static Group group(Scene scene, List<Node> nodes) {
        List<Node> outermost = outermost(nodes);
        Vector3d middle = new Vector3d();
        outermost.forEach(node -> middle.fma(
                1.0 / outermost.size(), NodeSpace.UNKEYED.toWorld(node).getTranslation(new Vector3d())));
        Group group = Scenes.named(SceneFactory.eINSTANCE.createGroup(), uniqueName(scene, "Group"));
        Node first = outermost.get(0);
        List<Node> siblings = childrenOf(scene, first.eContainer() instanceof Node parent ? parent : null);
        siblings.add(siblings.indexOf(first), group);
        NodeSpace.place(group, NodeSpace.UNKEYED.toWorld(group).setTranslation(middle));
        reparent(scene, outermost, group);
        // If just one of the formations is in use, the group takes its place there, so that the others join it. Two
        // that are in use stay apart.
        var uses = EcoreUtil.UsageCrossReferencer.findAll(outermost, scene);
        uses.values()
                .forEach(settings -> settings.removeIf(use -> !FORMATION_USES.contains(use.getEStructuralFeature())));
        uses.values().removeIf(Collection::isEmpty);
        if (uses.size() == 1) {
            uses.values().forEach(settings -> settings.forEach(use -> use.set(group)));
        }
        return group;
    }

    /** Whether the node or one above it is locked. */
    public static boolean isLocked(Node node) {
        return node.isLocked() || node.eContainer() instanceof Node parent && isLocked(parent);
    }

    /** Returns those of the nodes that lie under none of the others. */
    public static List<Node> outermost(List<Node> nodes) {
        Set<EObject> all = new HashSet<>(nodes);
        return nodes.stream()
                .filter(node -> Stream.iterate(node.eContainer(), Objects::nonNull, EObject::eContainer)
                        .noneMatch(all::contains))
                .toList();
    }

    /** Moves nodes under a parent, or to the top level if that is null, and keeps their places in the world. */
    public static void reparent(Scene scene, List<Node> nodes, @Nullable Node parent) {
        reparent(scene, nodes, parent, null);
    }

    /** @param before the child of the parent in front of which they go; with none they go last */
    public static void reparent(Scene scene, List<Node> nodes, @Nullable Node parent, @Nullable Node before) {
        EList<Node> siblings = childrenOf(scene, parent);
        for (Node node : outermost(nodes)) {
            if (!siblings.contains(node)) {
                Matrix4d oldSpace = NodeSpace.UNKEYED.toWorld(node.eContainer());
                Matrix4d world = NodeSpace.UNKEYED.toWorld(node);
                siblings.add(node);
                if (NodeSpace.hasPlace(node) && !oldSpace.equals(NodeSpace.UNKEYED.toWorld(parent), 0)) {
                    NodeSpace.place(node, world);
                }
            }
            int index = siblings.contains(before) ? siblings.indexOf(before) : siblings.size();
            int wanted = index > siblings.indexOf(node) ? index - 1 : index;
            if (wanted != siblings.indexOf(node)) {
                siblings.move(wanted, node);
            }
        }
    }

    /** Returns the animator that is, or holds, the object. */
    public static Optional<Animator> animatorOf(@Nullable EObject object) {
        return Props.holder(object, Animator.class);
    }

    /** Returns the animator that a leg or a generator belongs to. Other objects belong to none. */
    public static Optional<Animator> animatorOfPart(EObject object) {
        return object instanceof Leg || object instanceof Generator ? animatorOf(object) : Optional.empty();
    }

    /** Returns the name itself if no element has it, and otherwise the name with the first free number after it. */
    public static String uniqueName(Scene scene, String name) {
        Set<String> taken =
                Scenes.all(scene, Element.class).stream().map(Element::getName).collect(Collectors.toSet());
        return freeName(taken, name, stem(name) + " ");
    }

    /** Returns the name if it is not taken, and otherwise the prefix followed by the first free number from 2. */
    static String freeName(Set<String> taken, String name, String prefix) {
        String candidate = name;
        for (int number = 2; taken.contains(candidate); number++) {
            candidate = prefix + number;
        }
        return candidate;
    }

    /** Returns a name without the number that made it unique. */
    static String stem(String name) {
        return name.replaceFirst(" \\d+$", "");
    }

    private static EList<Node> childrenOf(Scene scene, @Nullable Node parent) {
        return parent == null ? scene.getNodes() : parent.getChildren();
    }

    private static boolean isAtOrUnder(List<? extends EObject> roots, @Nullable EObject object) {
        return object != null && (roots.contains(object) || isAtOrUnder(roots, object.eContainer()));
    }

    static List<Clip> clipsUnder(Scene scene, List<? extends EObject> roots) {
        return scene.getConductor().getClips().stream()
                .filter(clip -> isAtOrUnder(roots, clip.getAnimator()))
                .toList();
    }
}
