package org.diorama.scene.prefab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.Bounds;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.model.Features;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.FieldValue;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Link;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneExcerpt;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeySpace;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;

/** Makes prefabs and their instances, and hands overrides on to a prefab. */
public final class PrefabEdits {
    private PrefabEdits() {}

    /** Returns the point in the world that is to be the origin of a prefab of these nodes. */
    public static Vec3 pivotOf(List<Node> nodes) {
        Bounds origins = SceneEdits.outermost(nodes).stream()
                .map(node -> new Bounds(0, 0, 0, 0, 0, 0).transformed(NodeSpace.UNKEYED.toWorld(node)))
                .reduce(Bounds.EMPTY, Bounds::union);
        return NodeSpace.rounded(new Vec3(origins.centre().x, origins.minY(), origins.centre().z));
    }

    /** Returns a new scene with copies of nodes and all that they need, which stand round its origin. */
    public static Scene prefabOf(Scene scene, Path sceneFile, List<Node> nodes, Path prefabFile) {
        Scene prefab = SceneParts.newScene();
        List<Node> staging = List.copyOf(prefab.getNodes());
        Matrix4d change = frameOf(nodes).invertAffine();
        new SceneExcerpt(scene, sceneFile, nodes).pasteWithIds(prefab, prefabFile);
        // The instance is given the links that lead out of the prefab.
        Scenes.all(prefab, Link.class).stream()
                .filter(link -> link.getTarget() == null)
                .forEach(link -> EcoreUtil.remove(link.eContainer()));
        for (Node root : prefab.getNodes()) {
            if (!staging.contains(root)) {
                move(root, change);
                root.setOnGround(false);
            }
        }
        return prefab;
    }

    /** Puts an instance in place of the nodes from which its prefab was made, and returns it. */
    public static PrefabInstance replace(Scene scene, Path sceneFile, List<Node> nodes, Path prefabFile) {
        Node first = SceneEdits.outermost(nodes).get(0);
        Matrix4d world = frameOf(nodes);
        PrefabInstance instance = instanceOf(sceneFile, prefabFile);
        List<Node> siblings = first.eContainer() instanceof Node parent ? parent.getChildren() : scene.getNodes();
        siblings.add(siblings.indexOf(first), instance);
        NodeSpace.place(instance, world);
        instance.setOnGround(first.isOnGround());
        instance.setGroundOffset(first.getGroundOffset());
        keepLinks(scene, Set.copyOf(nodes), instance);
        remove(scene, nodes);
        String name = instance.getName();
        instance.setName("");
        instance.setName(SceneEdits.uniqueName(scene, name));
        return instance;
    }

    /** Has the links into the nodes lead to the instance's parts, and makes those out of them its overrides. */
    private static void keepLinks(Scene scene, Set<Node> nodes, PrefabInstance instance) {
        for (Link link : Scenes.all(scene, Link.class)) {
            boolean leadsIn = SceneEdits.isAtOrUnder(nodes, link.getTarget());
            if (leadsIn == SceneEdits.isAtOrUnder(nodes, link)) {
                continue;
            } else if (leadsIn) {
                link.setWithin(Links.pathOf(link));
                link.setTarget(instance);
                continue;
            }
            String owner = ((Element) link.eContainer().eContainer()).getId();
            StoredValue out =
                    new StoredValue(StoredValue.Form.LINK, Links.inward(instance.getId(), Links.pathOf(link)));
            if (link.eContainer() instanceof PartOverride nested) {
                Overrides.put(instance, owner + Overrides.SEPARATOR + nested.getPart(), nested.getProperty(), out);
            } else if (link.eContainer() instanceof FieldValue field) {
                Overrides.put(instance, owner, Overrides.FIELD + field.getKey(), out);
            }
        }
    }

    /** Deletes what has gone into a prefab, with the meshes and materials that nothing else uses. */
    public static void remove(Scene scene, List<? extends EObject> objects) {
        List<EObject> shared = objects.stream()
                .flatMap(object -> Scenes.all(object, EObject.class).stream())
                .flatMap(part -> part.eCrossReferences().stream())
                .filter(Overrides::isShared)
                .toList();
        SceneEdits.delete(scene, objects);
        SceneEdits.deleteUnused(scene, shared);
    }

    /** Returns an instance that is in no scene yet, named after its file. */
    public static PrefabInstance instanceOf(Path sceneFile, Path prefabFile) {
        PrefabInstance instance = Scenes.named(
                SceneFactory.eINSTANCE.createPrefabInstance(), Features.capitalised(SafeFiles.stem(prefabFile)));
        instance.setFile(RelativePaths.from(sceneFile.getParent(), prefabFile));
        return instance;
    }

    /** Puts a group of plain copies of its parts in an instance's place. Nested instances stay instances. */
    public static Group unpack(Scene scene, Path sceneFile, PrefabInstance instance, Prefab prefab) {
        Scene content = prefab.content().toScene();
        List<Node> parts = content.getNodes().stream()
                .filter(node -> !Prefab.isStaging(node) || !node.getChildren().isEmpty())
                .toList();
        parts.forEach(part -> move(part, intoPrefab(instance).invertAffine()));
        // The content's paths count from the scene's folder, but its ids are another file's.
        Path beside = sceneFile.resolveSibling("." + sceneFile.getFileName());
        Group group =
                SceneEdits.replaceByGroup(scene, instance, prefab.graph().at(0).bounds());
        Map<String, String> newIds = new HashMap<>();
        Scenes.all(content, Element.class)
                .forEach(part -> part.setId(newIds.computeIfAbsent(part.getId(), old -> Scenes.newId())));
        new SceneExcerpt(content, beside, parts)
                .pasteWithIds(scene, sceneFile)
                .forEach(copy -> group.getChildren().add((Node) copy));
        for (Link link : Scenes.all(scene, Link.class)) {
            String part = Links.rootOf(link.getWithin());
            if (link.getTarget() == group && newIds.containsKey(part)) {
                Links.aim(link, newIds.get(part) + link.getWithin().substring(part.length()), scene);
            }
        }
        return group;
    }

    /**
     * Gives a prefab's own model the values of an instance's overrides and copies of its added children.
     *
     * @return those that it took
     */
    public static List<EObject> apply(
            List<? extends EObject> changes, Scene host, Path hostFile, Scene prefab, Path prefabFile) {
        List<EObject> taken = new ArrayList<>();
        Map<Element, String> given = new HashMap<>();
        List<Node> children = new ArrayList<>();
        for (EObject change : changes) {
            if (change instanceof PartOverride override) {
                Variant.Value value = Variant.Value.of(override);
                String text = value.stored().text();
                StoredValue.Form form = value.stored().form();
                if (override.getLent() != null) {
                    text = given.computeIfAbsent(
                            override.getLent(),
                            shared -> new SceneExcerpt(host, hostFile, List.of(shared))
                                    .paste(prefab, prefabFile, null)
                                    .get(0)
                                    .getId());
                } else if (form == StoredValue.Form.LINK && text.startsWith(Links.OUTSIDE)) {
                    continue;
                } else if (form == StoredValue.Form.FILE) {
                    text = RelativePaths.rebased(text, hostFile.getParent(), prefabFile.getParent());
                }
                if (Variant.apply(
                        new Variant.Value(value.part(), value.property(), new StoredValue(form, text)), prefab)) {
                    taken.add(override);
                }
            } else {
                children.add((Node) change);
            }
        }
        new SceneExcerpt(host, hostFile, children)
                .withoutParents()
                .paste(prefab, prefabFile, null)
                .forEach(copy ->
                        move((Node) copy, intoPrefab((Node) children.get(0).eContainer())));
        taken.addAll(children);
        return taken;
    }

    /** Transforms a top-level node with its keys. */
    private static void move(Node root, Matrix4d change) {
        if (NodeSpace.hasPlace(root) && !NodeSpace.isCarried(root) && !change.equals(new Matrix4d(), 0)) {
            KeySpace.transform(root, change);
        }
    }

    /** Returns the transform from an instance's own space into its prefab's. */
    private static Matrix4d intoPrefab(Node instance) {
        Vec3 pivot = NodeSpace.pivot(instance);
        return new Matrix4d().translation(pivot.x(), pivot.y(), pivot.z());
    }

    /** One node gives the instance its place and turn, and keeps its own scale. Several give only their place. */
    private static Matrix4d frameOf(List<Node> nodes) {
        List<Node> roots = SceneEdits.outermost(nodes);
        Matrix4d own = NodeSpace.UNKEYED.toWorld(roots.get(0));
        Vec3 pivot = pivotOf(nodes);
        Vec3 size = roots.get(0).getScale();
        return roots.size() == 1
                        && own.determinant3x3() != 0
                        && KeyTracks.transformOf(roots.get(0)).stream().noneMatch(KeyTracks::hasTrack)
                ? own.scale(1 / size.x(), 1 / size.y(), 1 / size.z())
                : new Matrix4d().translation(pivot.x(), pivot.y(), pivot.z());
    }
}
