package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.keys.Visibility;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.MixedMesh;
import org.diorama.model.scene.Mixing;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.NodeVisitor;
import org.diorama.model.scene.PieceSource;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.entity.EntityDescription;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.material.MaterialDescription;
import org.diorama.scene.mesh.ActorClips;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.mesh.Cast;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.sound.SoundDescription;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/** Copies a model's nodes into descriptions, and notes what keeps one from showing. It runs on the model's thread. */
public final class Describer {
    private final Scene scene;
    private final Predicate<Lane> playing;
    private final SceneKeys keys;
    private final String tintedBy;
    private final Consumer<Problem> problems;
    private final Map<EClass, Node> firstOfKind = new HashMap<>();
    private final Map<SceneMaterial, MaterialDescription<?>> materials;
    private final Map<Animator, Clip> clips = new HashMap<>();
    private @Nullable Map<Generator, Visit> firstVisits;
    private int problemCount;

    /** @param materials those that are described already, to which it adds */
    Describer(
            Scene scene,
            EditingAids aids,
            Map<SceneMaterial, MaterialDescription<?>> materials,
            Consumer<Problem> problems) {
        this.scene = scene;
        this.materials = materials;
        this.problems = problems;
        tintedBy = aids.tintedBy();
        playing = aids.playing(scene.getConductor());
        keys = new SceneKeys(scene.getConductor(), playing);
        scene.getConductor().getClips().forEach(clip -> clips.putIfAbsent(clip.getAnimator(), clip));
    }

    /** Returns the nodes, each after its parent. One that is as it was at the last call keeps its description. */
    public static List<NodeDescription> describe(Scene scene, EditingAids aids, Consumer<Problem> problems) {
        if (!scene.getOtherSide().isEmpty()) {
            problems.accept(Problem.CONFLICTS);
        }
        return SceneIndex.of(scene)
                .follower(KeptDescriptions.class, KeptDescriptions::new)
                .update(aids, problems);
    }

    SceneKeys keys() {
        return keys;
    }

    /** Returns the field whose weights an editor is to show. */
    Optional<FieldNode> tintedBy() {
        return Scenes.find(scene, tintedBy).filter(FieldNode.class::isInstance).map(FieldNode.class::cast);
    }

    boolean plays(Lane lane) {
        return playing.test(lane);
    }

    void report(Problem problem) {
        problemCount++;
        problems.accept(problem);
    }

    int problemCount() {
        return problemCount;
    }

    /** For a kind of which a scene can use only one: gives the others no content, and a warning. */
    ContentDescription ifFirst(Node node, ContentDescription content) {
        Node first = Scenes.isShown(node) ? firstOfKind.putIfAbsent(node.eClass(), node) : null;
        if (first == null) {
            return content;
        }
        report(Problem.warning(
                node.getId(), "'" + node.getName() + "' has no effect while '" + first.getName() + "' is included"));
        return ContentDescription.NONE;
    }

    Appearance appearance(Drawn node) {
        if (node.getMesh() == null) {
            report(Problem.warning(node.getId(), "'" + node.getName() + "' has no mesh, and shows a box"));
        }
        MeshOrigin mesh = MeshOrigin.of(node.getMesh());
        Vec3 pivot = NodeSpace.pivot(node);
        return new Appearance(
                pivot.equals(Vec3.ZERO) ? mesh : new MeshOrigin.Shifted(mesh, pivot),
                node.getVariant(),
                material(node.getMaterial()),
                ActorClips.of(node, playing, keys));
    }

    Cast cast(Drawn node) {
        List<Appearance> all = new ArrayList<>(List.of(appearance(node)));
        if (!(node instanceof Animator animator)) {
            return Cast.of(all.get(0));
        } else if (animator.getPieces() != PieceSource.COPIES) {
            return new Cast(
                    all,
                    List.of(),
                    Vec3.ZERO,
                    animator.getPieces(),
                    animator.getShards(),
                    material(animator.getCutMaterial()),
                    animator.getSeed());
        }
        List<Double> weights = new ArrayList<>(List.of(animator.getWeight()));
        for (MixedMesh more : animator.getMoreMeshes()) {
            all.add(new Appearance(
                    MeshOrigin.of(more.getMesh()),
                    "",
                    material(more.getMaterial()),
                    new ActorClips(node.getId(), node.getName(), List.of(), Map.of())));
            weights.add(more.getWeight());
        }
        return new Cast(
                all,
                animator.getMixing() == Mixing.BY_WEIGHT ? weights : List.of(),
                animator.getFit(),
                PieceSource.COPIES,
                0,
                Optional.empty(),
                animator.getSeed());
    }

    private Optional<MaterialDescription<?>> material(@Nullable SceneMaterial material) {
        return material == null
                ? Optional.empty()
                : Optional.of(materials.computeIfAbsent(material, same -> MaterialDescription.of(same, keys)));
    }

    /** Returns the end of the last key, clip or loop, in seconds. */
    double end() {
        double end = Math.max(scene.getConductor().getLoopEnd(), Lanes.keysEnd(scene.getConductor()));
        return clips.entrySet().stream()
                .mapToDouble(clip -> clip.getValue().getDelay() + Scenes.duration(clip.getKey()))
                .reduce(end, Math::max);
    }

    /** Returns the sounds to which fields listen, or none if no field does. Solo stops no dance. */
    List<SoundDescription> heard() {
        return InfluenceReader.isDancedTo(scene)
                ? SoundDescription.allOf(scene.getConductor(), lane -> !lane.isMuted())
                : List.of();
    }

    Clip clipOf(Animator animator) {
        return clips.computeIfAbsent(animator, missing -> SceneFactory.eINSTANCE.createClip());
    }

    /** Returns the first visit in the file to a formation that holds the generator. */
    Optional<Visit> firstVisit(Generator generator) {
        Map<Generator, Visit> known = firstVisits;
        if (known == null) {
            known = findFirstVisits();
            firstVisits = known;
        }
        return Optional.ofNullable(known.get(generator));
    }

    private Map<Generator, Visit> findFirstVisits() {
        Map<Generator, Visit> first = new HashMap<>();
        for (Drawn user : Scenes.all(scene, Drawn.class)) {
            for (Visit visit : Visit.allOf(user, animator -> clipOf(animator).getDelay())) {
                visit.generators().forEach(generator -> first.putIfAbsent(generator, visit));
            }
        }
        return first;
    }

    /**
     * Returns the terrain from which a prop hangs if what lies between would move it, since it stands in that space.
     */
    Optional<Node> lifter(Node node) {
        return PropDescription.terrainIfMoved(node, keys);
    }

    /** A lifted node has left its parents in the tree, so it takes their visibility along. */
    private Optional<Visibility> visibility(Node node, boolean isLifted) {
        if (!isLifted) {
            return keys.visibility(node).map(curve -> new Visibility(List.of(curve)));
        }
        List<Curve> curves = Stream.<EObject>iterate(node, Node.class::isInstance, EObject::eContainer)
                .flatMap(each -> keys.visibility((Node) each).stream())
                .toList();
        return curves.isEmpty() ? Optional.empty() : Optional.of(new Visibility(curves));
    }

    /** @param isLifted whether the node has a {@link #lifter}, which is then the parent */
    NodeDescription describe(Node node, int parent, boolean shown, boolean isLifted) {
        Map<String, String> properties = node.getUserProperties().isEmpty() ? Map.of() : new LinkedHashMap<>();
        node.getUserProperties().forEach(setting -> properties.put(setting.getKey(), setting.getValue()));
        return new NodeDescription(
                node.getId(),
                node.getName(),
                (node instanceof Drawn drawn && drawn.getMesh() != null ? drawn.getMesh() : node).getName(),
                parent,
                shown,
                isLifted ? LocalTransform.IDENTITY : NodeSpace.UNKEYED.local(node),
                keys.transformKeys(node),
                visibility(node, isLifted),
                properties,
                EntityDescription.of(node),
                NodeVisitor.visit(node, new NodeKinds(this)),
                NodeSpace.staysOnGround(node) ? OptionalDouble.of(node.getGroundOffset()) : OptionalDouble.empty(),
                Constraints.of(node, keys),
                ColliderDescription.of(node));
    }
}
