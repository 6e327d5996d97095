package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.diorama.model.Links;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Link;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.TerrainNode;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.query.ScenePaths;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Copied elements with all that they need: meshes, materials, formations, clips and key tracks. It can be pasted any
 * number of times, into any scene.
 */
public final class SceneExcerpt {
    /** The parent that a copied node had, and that parent's transform. */
    private record Parent(String id, Matrix4dc toWorld) {}

    private final Scene parts = Scenes.empty();
    private final Path file;
    private final List<Element> chosen = new ArrayList<>();
    /** The elements that the chosen ones refer to, each listed after all that it needs in turn. */
    private final List<Element> needed = new ArrayList<>();

    private final Map<Element, Parent> parents = new HashMap<>();

    /** The path ids of the links whose targets were not copied. They bring nothing along, but find what is there. */
    private final Map<Link, String> looseLinks = new HashMap<>();

    /** @param file the scene's file, as an absolute path */
    public SceneExcerpt(Scene scene, Path file, List<? extends Element> elements) {
        this.file = file;
        List<EObject> roots = new ArrayList<>(SceneEdits.outermost(elements));
        Set<EObject> taken = new HashSet<>(roots);
        Set<EObject> atOrAboveChosen = new HashSet<>();
        roots.forEach(root ->
                Stream.iterate(root, Objects::nonNull, EObject::eContainer).forEach(atOrAboveChosen::add));
        for (int i = 0; i < roots.size(); i++) {
            for (EObject part : Scenes.all(roots.get(i), EObject.class)) {
                part.eCrossReferences().stream()
                        .filter(target -> !(part instanceof Link))
                        .filter(target -> !SceneEdits.isAtOrUnder(taken, target) && taken.add(target))
                        .forEach(roots::add);
            }
        }
        EcoreUtil.Copier copier = new EcoreUtil.Copier(true, false);
        for (EObject root : SceneEdits.outermost(roots)) {
            Element copy = (Element) copier.copy(root);
            SceneEdits.listFor(parts, copy).add(copy);
            if (root.eContainer() instanceof Node parent) {
                parents.put(copy, new Parent(parent.getId(), NodeSpace.UNKEYED.toWorld(parent)));
            }
            if (atOrAboveChosen.contains(root)) {
                chosen.add(copy);
            } else {
                needed.add(0, copy);
            }
        }
        SceneEdits.copyLanes(scene, roots, copier, parts);
        copier.forEach((original, copy) -> {
            if (original instanceof Link link && !copier.containsKey(link.getTarget())) {
                looseLinks.put((Link) copy, Links.plain(Links.pathOf(link)));
            }
        });
    }

    /** Makes the copies keep their own transforms wherever they are pasted, and returns this. */
    public SceneExcerpt withoutParents() {
        parents.clear();
        return this;
    }

    /**
     * Adds new copies, and returns those of the chosen elements. In the scene that they came from they keep their
     * parents and share what they shared. In another they keep their places in the world, and bring what it lacks.
     *
     * @param selected props go into its layer, and layers onto its terrain
     */
    public List<Element> paste(Scene scene, Path sceneFile, @Nullable EObject selected) {
        return paste(scene, sceneFile, selected, element -> element.setId(Scenes.newId()));
    }

    /** Pastes into a scene that has none of the originals' ids, which the copies keep. */
    public List<Element> pasteWithIds(Scene scene, Path sceneFile) {
        return paste(scene, sceneFile, null, element -> {});
    }

    private List<Element> paste(Scene scene, Path sceneFile, @Nullable EObject selected, Consumer<Element> identify) {
        EcoreUtil.Copier copier = new QuickCopier();
        Scene copies = (Scene) copier.copy(parts);
        copier.copyReferences();
        ScenePaths.replace(copies, ScenePaths.afterMove(copies, file.getParent(), sceneFile.getParent(), path -> path));
        looseLinks.forEach((link, path) -> Links.aim((Link) copier.get(link), path, scene));
        boolean isHome = sceneFile.equals(file);
        List<Element> brought = new ArrayList<>();
        for (Element part : needed) {
            Element copy = (Element) copier.get(part);
            Optional<Element> known = isHome ? withSameId(scene, copy) : equivalent(scene, copies, copy);
            known.ifPresentOrElse(present -> redirect(scene, copies, copy, present), () -> brought.add(part));
        }
        brought.addAll(chosen);
        List<EObject> added = brought.stream().map(copier::get).toList();
        List<Clip> clips = SceneEdits.clipsUnder(copies, added);
        List<Track> tracks = KeyTracks.under(copies, added);
        // The copies leave their lists at once, and all are given a home before the scene changes, since one by one
        // each would cost a search.
        SceneEdits.detach(added);
        Map<Element, Node> holders = new HashMap<>();
        for (Element part : brought) {
            groundFor(part, selected, scene)
                    .or(() -> Optional.ofNullable(isHome ? parents.get(part) : null)
                            .flatMap(parent -> Scenes.find(scene, parent.id()))
                            .filter(Node.class::isInstance)
                            .map(Node.class::cast))
                    .ifPresent(holder -> holders.put(part, holder));
        }
        // A node often has the name of its mesh.
        FreeNames nodeNames = new FreeNames(scene.getNodes());
        FreeNames otherNames = new FreeNames(List.of(scene));
        for (Element part : brought) {
            Element copy = (Element) copier.get(part);
            Scenes.all(copy, Element.class).forEach(identify);
            FreeNames names = copy instanceof Node ? nodeNames : otherNames;
            copy.setName(names.take(copy.getName()));
            names.reserve(copy);
            Parent parent = parents.get(part);
            Optional<Node> holder = Optional.ofNullable(holders.get(part));
            if (holder.isPresent()) {
                holder.get().getChildren().add((Node) copy);
            } else if (parent != null && !parent.toWorld().equals(new Matrix4d(), 0)) {
                scene.getNodes().add(atTopLevel((Node) copy, parent, tracks));
            } else {
                SceneEdits.listFor(scene, copy).add(copy);
            }
        }
        scene.getConductor().getClips().addAll(clips);
        scene.getConductor().getTracks().addAll(tracks);
        return chosen.stream().map(part -> (Element) copier.get(part)).toList();
    }

    /**
     * Returns the node as a top-level one that has the same place in the world. Keys are in the parent's space, so a
     * keyed node is put into a group that stands in for its parent.
     */
    private static Node atTopLevel(Node node, Parent parent, List<Track> tracks) {
        if (tracks.stream().anyMatch(track -> track.getTarget() == node)) {
            Group group = Scenes.named(SceneFactory.eINSTANCE.createGroup(), node.getName() + " base");
            NodeSpace.place(group, parent.toWorld());
            group.getChildren().add(node);
            return group;
        }
        NodeSpace.place(node, parent.toWorld().mul(NodeSpace.UNKEYED.toWorld(node), new Matrix4d()));
        return node;
    }

    private static Optional<Node> groundFor(Element copy, @Nullable EObject selected, Scene scene) {
        if (copy instanceof Prop) {
            return Props.holder(selected, PropLayer.class).map(Node.class::cast);
        }
        return copy instanceof PropLayer
                ? Props.holder(selected, TerrainNode.class)
                        .or(() -> Scenes.all(scene, TerrainNode.class).stream().findFirst())
                        .map(Node.class::cast)
                : Optional.empty();
    }

    /** Returns copies of an element's tracks, without their target. */
    private static List<EObject> keysOf(Scene scene, Element element) {
        List<EObject> tracks = List.copyOf(EcoreUtil.copyAll(KeyTracks.under(scene, List.of(element))));
        tracks.forEach(track -> track.eUnset(ScenePackage.Literals.TRACK__TARGET));
        return tracks;
    }

    private static Optional<Element> withSameId(Scene scene, Element copy) {
        return Scenes.find(scene, copy.getId()).filter(element -> element.eClass() == copy.eClass());
    }

    /** Finds a mesh or material that, keys included, equals the copy but for its id and a number after its name. */
    private static Optional<Element> equivalent(Scene scene, Scene copies, Element copy) {
        if (copy instanceof Node) {
            return Optional.empty();
        }
        return SceneEdits.listFor(scene, copy).stream()
                .filter(element -> element.eClass() == copy.eClass()
                        && FreeNames.stem(element.getName()).equals(FreeNames.stem(copy.getName())))
                .filter(element -> {
                    Element renamed = EcoreUtil.copy(copy);
                    renamed.setId(element.getId());
                    renamed.setName(element.getName());
                    return EcoreUtil.equals(element, renamed)
                            && EcoreUtil.equals(keysOf(scene, element), keysOf(copies, copy));
                })
                .findFirst();
    }

    /** Makes what refers to a copy, or to a part of it, refer to the scene's own. */
    private static void redirect(Scene scene, Scene copies, Element copy, Element own) {
        for (Element part : Scenes.all(copy, Element.class)) {
            Element target = part == copy ? own : withSameId(scene, part).orElse(null);
            for (EStructuralFeature.Setting use : EcoreUtil.UsageCrossReferencer.find(part, copies)) {
                if (target == null) {
                    EcoreUtil.remove(use, part);
                } else {
                    EcoreUtil.replace(use, part, target);
                }
            }
        }
    }
}
