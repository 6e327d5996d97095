package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.diorama.base.Bounds;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.Changes.Slot;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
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

    /** Deletes the objects, with their clips, key tracks and cuts, and the legs that led to deleted formations. */
    public static void delete(Scene scene, List<? extends EObject> objects) {
        Set<EObject> deleted = new HashSet<>(objects);
        Scenes.all(scene, Animator.class).stream()
                .flatMap(animator -> animator.getLegs().stream())
                .filter(leg -> isAtOrUnder(deleted, Legs.target(leg)))
                .forEach(deleted::add);
        scene.getConductor().getCuts().stream()
                .filter(cut -> isAtOrUnder(deleted, cut.getCamera()))
                .forEach(deleted::add);
        deleted.addAll(clipsUnder(scene, objects));
        deleted.addAll(KeyTracks.under(scene, objects));
        detach(outermost(List.copyOf(deleted)));
        for (EObject user : Scenes.all(scene, EObject.class)) {
            for (EReference use : user.eClass().getEAllReferences()) {
                if (use.isContainment() || !user.eIsSet(use)) {
                    continue;
                } else if (use.isMany()) {
                    new Slot(user, use).list().removeIf(target -> isAtOrUnder(deleted, (EObject) target));
                } else if (isAtOrUnder(deleted, (EObject) user.eGet(use))) {
                    user.eUnset(use);
                }
            }
        }
    }

    /** Takes the objects out of the lists that hold them. */
    static void detach(List<? extends EObject> objects) {
        Set<EObject> leaving = new HashSet<>(objects);
        replaceEach(objects, (item, list) -> {
            if (!leaving.contains(item)) {
                list.add(item);
            }
        });
    }

    /**
     * Makes anew, in one pass each, the lists that hold the objects. All that can be selected stands in a list.
     *
     * @param replacement is given each item of an old list, and adds what takes its place to the new one
     */
    private static void replaceEach(List<? extends EObject> objects, BiConsumer<Object, List<Object>> replacement) {
        Map<Slot, List<Object>> lists = new HashMap<>();
        for (EObject object : objects) {
            if (object.eContainer() != null) {
                lists.computeIfAbsent(new Slot(object.eContainer(), object.eContainingFeature()), slot -> {
                    List<Object> list = new ArrayList<>();
                    slot.list().forEach(item -> replacement.accept(item, list));
                    return list;
                });
            }
        }
        Changes.setLists(lists);
    }

    /** Adds a copy after each object, and returns the copies. */
    public static List<EObject> duplicate(Scene scene, List<? extends EObject> objects) {
        List<EObject> originals = outermost(List.<EObject>copyOf(objects));
        EcoreUtil.Copier copier = new QuickCopier();
        List<EObject> copies = List.copyOf(copier.copyAll(originals));
        Scene lanes = Scenes.empty();
        copyLanes(scene, originals, copier, lanes);
        FreeNames names = new FreeNames(List.of(scene));
        for (EObject copy : copies) {
            Scenes.all(copy, Element.class).forEach(element -> element.setId(Scenes.newId()));
            if (copy instanceof Element element) {
                element.setName(names.take(element.getName()));
            }
        }
        replaceEach(originals, (item, list) -> {
            list.add(item);
            if (copier.containsKey(item)) {
                list.add(copier.get(item));
            }
        });
        copies.forEach(Props::setApart);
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
        var uses = EcoreUtil.UsageCrossReferencer.findAll(new HashSet<>(outermost), scene);
        uses.values()
                .forEach(settings -> settings.removeIf(use -> !FORMATION_USES.contains(use.getEStructuralFeature())));
        uses.values().removeIf(Collection::isEmpty);
        if (uses.size() == 1) {
            uses.values().forEach(settings -> settings.forEach(use -> use.set(group)));
        }
        return group;
    }

    /**
     * Puts a group in a node's place, with its id, values, children and keys.
     *
     * @param content the bounds of the node's mesh or prefab. The ground holds the node by those, and a group by its
     *     origin.
     */
    public static Group replaceByGroup(Scene scene, Node node, Bounds content) {
        double depth = NodeSpace.UNKEYED.toWorld(node).m31()
                - content.transformed(NodeSpace.UNKEYED.contentToWorld(node)).minY();
        Group group = SceneFactory.eINSTANCE.createGroup();
        for (EStructuralFeature feature : ScenePackage.Literals.NODE.getEAllStructuralFeatures()) {
            Object value = node.eGet(feature);
            group.eSet(feature, value instanceof List<?> list ? List.copyOf(list) : value);
        }
        EcoreUtil.UsageCrossReferencer.findAll(List.of(node), List.of(scene, group))
                .values()
                .forEach(uses -> uses.forEach(use -> EcoreUtil.replace(use, node, group)));
        EcoreUtil.replace(node, group);
        if (group.isOnGround() && !content.isEmpty()) {
            group.setGroundOffset(NodeSpace.rounded(group.getGroundOffset() + depth));
        }
        return group;
    }

    /** Deletes those of the meshes and materials that nothing uses. */
    public static void deleteUnused(Scene scene, List<? extends EObject> shared) {
        Set<EObject> used = EcoreUtil.UsageCrossReferencer.findAll(new HashSet<>(shared), scene.getNodes())
                .keySet();
        delete(scene, shared.stream().filter(each -> !used.contains(each)).toList());
    }

    /** Whether the node or one above it is locked. */
    public static boolean isLocked(Node node) {
        return node.isLocked() || node.eContainer() instanceof Node parent && isLocked(parent);
    }

    /** Returns those of the objects that lie under none of the others, each once. */
    public static <T extends EObject> List<T> outermost(List<T> objects) {
        Set<T> all = new LinkedHashSet<>(objects);
        return all.stream()
                .filter(object -> !isAtOrUnder(all, object.eContainer()))
                .toList();
    }

    /** Moves nodes under a parent, or to the top level if that is null, and keeps their places in the world. */
    public static void reparent(Scene scene, List<Node> nodes, @Nullable Node parent) {
        reparent(scene, nodes, parent, null);
    }

    /** @param before the child of the parent in front of which they go; with none they go last */
    public static void reparent(Scene scene, List<Node> nodes, @Nullable Node parent, @Nullable Node before) {
        List<Node> moved = outermost(nodes);
        List<Node> siblings = childrenOf(scene, parent);
        Matrix4d newSpace = NodeSpace.UNKEYED.toWorld(parent);
        Map<Node, Matrix4d> places = new HashMap<>();
        for (Node node : moved) {
            if (NodeSpace.hasPlace(node)
                    && !NodeSpace.UNKEYED.toWorld(node.eContainer()).equals(newSpace, 0)) {
                places.put(node, NodeSpace.UNKEYED.toWorld(node));
            }
        }
        // If the node in front of which they go is one of them, they go in front of the next that stays.
        Set<Node> leaving = new HashSet<>(moved);
        long index = siblings.stream()
                .takeWhile(node -> node != before)
                .filter(node -> !leaving.contains(node))
                .count();
        for (Node node : moved) {
            // An effector that leaves its animator, as to ride on a ball, goes on acting on it.
            if (node instanceof Effector effector
                    && effector.getActsOn() == null
                    && effector.eContainer() instanceof Animator animator
                    && parent != null
                    && animatorOf(parent).isEmpty()) {
                effector.setActsOn(animator);
            }
        }
        detach(moved);
        siblings.addAll((int) index, moved);
        places.forEach(NodeSpace::place);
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
        return new FreeNames(List.of(scene)).take(name);
    }

    /** Returns the name if it is not taken, and otherwise the prefix followed by the first free number from 2. */
    static String freeName(Set<String> taken, String name, String prefix) {
        String candidate = name;
        for (int number = 2; taken.contains(candidate); number++) {
            candidate = prefix + number;
        }
        return candidate;
    }

    /** Returns the list in which a scene keeps an element at its top level. */
    @SuppressWarnings("unchecked") // The list is chosen to take the element.
    public static List<Element> listFor(Scene scene, Element element) {
        return (List<Element>) scene.eGet(scene.eClass().getEAllContainments().stream()
                .filter(list -> list.getEType().isInstance(element))
                .findFirst()
                .orElseThrow());
    }

    private static EList<Node> childrenOf(Scene scene, @Nullable Node parent) {
        return parent == null ? scene.getNodes() : parent.getChildren();
    }

    /** Whether the object is one of the roots, or lies under one. */
    public static boolean isAtOrUnder(Set<? extends EObject> roots, @Nullable EObject object) {
        return object != null && (roots.contains(object) || isAtOrUnder(roots, object.eContainer()));
    }

    static List<Clip> clipsUnder(Scene scene, List<? extends EObject> objects) {
        Set<EObject> roots = new HashSet<>(objects);
        return scene.getConductor().getClips().stream()
                .filter(clip -> isAtOrUnder(roots, clip.getAnimator()))
                .toList();
    }
}
