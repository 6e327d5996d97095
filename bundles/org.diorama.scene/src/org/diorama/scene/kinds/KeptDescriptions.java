package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.diorama.graph.SceneNode;
import org.diorama.model.SceneIndex;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.entity.EntityDescription;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.material.MaterialDescription;
import org.diorama.scene.prefab.Variant;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;

/**
 * The descriptions of one scene's nodes, kept from each call to the next, so that only what an edit has touched is
 * described again. A kind whose description may depend on other nodes is described every time.
 */
final class KeptDescriptions implements SceneIndex.Listener {
    /** The kinds that are described by their own values, parts and keys, and by those of their mesh and material. */
    private static final Set<Class<?>> SELF_CONTAINED = Set.of(
            MeshNode.class,
            Group.class,
            PrefabInstance.class,
            Empty.class,
            CutOut.class,
            FieldNode.class,
            Effector.class,
            NavigationMesh.class,
            Lamp.class,
            Camera.class);

    /** @param isLifted whether the node hangs from its terrain, and its children from its parent */
    private record Place(Node node, int index, boolean isLifted) {}

    private final Scene scene;
    private final Map<SceneMaterial, MaterialDescription<?>> materials = new HashMap<>();
    private List<NodeDescription> descriptions = new ArrayList<>();
    private Map<Node, Place> places = new HashMap<>();

    /** The elements whose descriptions are out of date, or cannot be trusted to stay the same. */
    private Set<Element> stale = new HashSet<>();

    /** The scene's structure and the hidden nodes for which the places hold. */
    private long structure = -1;

    private Set<String> hidden = Set.of();

    KeptDescriptions(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void changed(Notification change) {
        Props.holder((EObject) change.getNotifier(), Element.class).ifPresent(stale::add);
        if (change.getFeature() == ScenePackage.Literals.NODE__VISIBLE
                || change.getFeature() == ScenePackage.Literals.ELEMENT__ID) {
            structure = -1;
        }
    }

    /** Returns the nodes, each after its parent. */
    List<NodeDescription> update(EditingAids aids, Consumer<Problem> problems) {
        Describer describer = new Describer(scene, aids, materials, problems);
        Set<Element> keyed = new HashSet<>();
        scene.getConductor().getTracks().stream()
                .map(Track::getTarget)
                .filter(Objects::nonNull)
                .forEach(keyed::add);
        stale.addAll(keyed);
        addUsersOfChanged(describer);
        Update update = new Update(describer, aids, keyed);
        long present = SceneIndex.of(scene).structure();
        List<Place> due =
                stale.stream().map(places::get).filter(Objects::nonNull).toList();
        boolean isInPlace = structure == present
                && hidden.equals(aids.hidden())
                && due.stream()
                        .allMatch(place ->
                                place.isLifted == describer.lifter(place.node).isPresent());
        if (isInPlace) {
            due.stream().sorted(Comparator.comparingInt(Place::index)).forEach(update::replace);
        } else {
            scene.getNodes().forEach(node -> update.add(node, SceneNode.NO_PARENT));
            descriptions = update.newDescriptions;
            places = update.newPlaces;
            materials.keySet().removeIf(material -> material.eContainer() == null);
        }
        structure = present;
        hidden = aids.hidden();
        stale = update.unkept;
        return List.copyOf(descriptions);
    }

    private void addUsersOfChanged(Describer describer) {
        Set<Element> changed = new HashSet<>();
        for (Element element : stale) {
            if (element instanceof MeshSource) {
                changed.add(element);
            } else if (element instanceof SceneMaterial material) {
                // A keyed material is stale every time, and is mostly the same.
                MaterialDescription<?> next = MaterialDescription.of(material, describer.keys());
                if (!Objects.equals(next, materials.get(material))) {
                    materials.put(material, next);
                    changed.add(material);
                }
            }
        }
        for (Node node : changed.isEmpty() ? Set.<Node>of() : places.keySet()) {
            if (node instanceof Drawn drawn
                            && (changed.contains(drawn.getMesh()) || changed.contains(drawn.getMaterial()))
                    || node instanceof PrefabInstance instance
                            && Variant.lentTo(instance).stream().anyMatch(changed::contains)) {
                stale.add(node);
            }
        }
    }

    /** One call's work. */
    private final class Update {
        private final Describer describer;
        private final EditingAids aids;
        private final Set<Element> unkept;
        private final List<NodeDescription> newDescriptions = new ArrayList<>();
        private final Map<Node, Place> newPlaces = new HashMap<>();

        Update(Describer describer, EditingAids aids, Set<Element> keyed) {
            this.describer = describer;
            this.aids = aids;
            unkept = keyed;
        }

        void replace(Place place) {
            NodeDescription old = descriptions.get(place.index);
            descriptions.set(place.index, describe(place, old.parent(), old.shown()));
        }

        void add(Node node, int parent) {
            Optional<Node> terrain = describer.lifter(node);
            Place place = new Place(node, newDescriptions.size(), terrain.isPresent());
            int above = terrain.isPresent() ? newPlaces.get(terrain.get()).index : parent;
            boolean shown = aids.shows(node) && !Formations.isScaffolding(node);
            Place old = stale.contains(node) ? null : places.get(node);
            newPlaces.put(node, place);
            newDescriptions.add(
                    old == null
                            ? describe(place, above, shown)
                            : descriptions.get(old.index).placed(above, shown));
            for (Node child : node.getChildren()) {
                add(child, place.isLifted ? parent : place.index);
            }
        }

        private NodeDescription describe(Place place, int parent, boolean shown) {
            int problems = describer.problemCount();
            NodeDescription description = describer.describe(place.node, parent, shown, place.isLifted);
            // Whether an actor's clips play depends on every other lane's solo switch.
            if (!SELF_CONTAINED.contains(place.node.getClass())
                    || describer.problemCount() > problems
                    || place.node.getFollows() != null
                    || EntityDescription.dependsOnOthers(place.node)
                    || place.node instanceof Drawn actor && !actor.getClips().isEmpty()) {
                unkept.add(place.node);
            }
            return description;
        }
    }
}
