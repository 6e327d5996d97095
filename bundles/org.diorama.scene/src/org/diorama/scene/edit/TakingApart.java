package org.diorama.scene.edit;

import java.util.List;
import java.util.Optional;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.animation.formation.WholeGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.CurveEnds;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PieceSource;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.Spread;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ways to turn a mesh node into an animator whose pieces are its parts or shards. */
public enum TakingApart {
    BUILD_ITSELF("Build Itself"),
    FALL_APART("Fall Apart"),
    RISE_FROM_RUBBLE("Rise from Rubble");

    private final String label;

    TakingApart(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Puts an animator in the node's place, with its look, its children and its keys, and returns that.
     *
     * @param begin the time at which its clip does
     */
    public Animator apply(Scene scene, MeshNode node, SceneGraph compiled, double begin) {
        Optional<SceneNode> shown = compiled.node(node.getId());
        Bounds model = shown.isPresent() && shown.get().content() instanceof MeshObject still
                ? still.localBounds()
                : new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
        boolean isKeyed = KeyTracks.transformOf(node).stream().anyMatch(KeyTracks::hasTrack);
        Animator animator = replace(scene, node);
        // The animator's origin, and with it the floor of a fall, goes to the model's foot.
        double foot = isKeyed ? 0 : model.minY();
        Vector3d place = shown.filter(found -> !isKeyed)
                .map(SceneNode::local)
                .orElse(NodeSpace.UNKEYED.local(animator))
                .under(new Matrix4d())
                .transformPosition(new Vector3d(0, foot, 0));
        animator.setPosition(NodeSpace.rounded(new Vec3(place.x, place.y, place.z)));
        animator.getChildren()
                .forEach(child -> child.setPosition(NodeSpace.rounded(
                        child.getPosition().with(1, child.getPosition().y() - foot))));
        Vector3d shift = new Vector3d(node.getPivot().toArray()).add(0, foot, 0).negate();
        Generator whole = formation(scene, animator, new WholeGenerator(), shift);
        Vector3d middle = model.centre().sub(0, foot, 0);
        double width = model.size().length();
        animator.setPieces(
                this == BUILD_ITSELF && !(animator.getMesh() instanceof ShapeMesh)
                        ? PieceSource.PARTS
                        : PieceSource.SHARDS);
        if (this == BUILD_ITSELF) {
            gather(scene, animator, whole, middle, width);
        } else {
            animator.setStart(whole);
            Leg fall = PieceEdits.letGo(scene, animator);
            fall.setBackwards(this == RISE_FROM_RUBBLE);

            // Shards fit so well that they would stay standing.
            fall.setBlast(Math.rint(10
                            * Math.sqrt(3 * width * Math.abs(animator.getScale().x())))
                    / 10);
            fall.setBlastCentre(NodeSpace.rounded(new Vec3(middle.x, middle.y / 2, middle.z)));
            fall.setBlastRadius(NodeSpace.rounded(width));
        }
        Scenes.complete(scene);
        Scenes.clipOf(scene, animator).orElseThrow().setDelay(begin);
        return animator;
    }

    /** The pieces start unseen in a cloud above the model, and grow as they fly to their places, from the ground up. */
    private static void gather(Scene scene, Animator animator, Generator whole, Vector3dc middle, double width) {
        Generator cloud =
                formation(scene, animator, new VolumeGenerator(), new Vector3d(middle).add(0, 0.6 * width, 0));
        cloud.setName(SceneEdits.uniqueName(scene, "Cloud"));
        cloud.setTurnJitter(new Vec3(90, 90, 90));
        SceneParts.set(
                cloud, VolumeGenerator.EXTENT, NodeSpace.rounded(new Vec3(1.6 * width, 0.5 * width, 1.6 * width)));
        SceneParts.set(cloud, TransformGenerator.SIZE, 0.0);
        animator.setStart(cloud);
        Leg leg = SceneParts.addLeg(animator, whole);
        leg.setDuration(4);
        leg.setHold(1);
        leg.setEnds(CurveEnds.OUT);
        leg.setLateStartBy(Spread.HEIGHT);
        leg.setLateStartTo(0.75);
    }

    private static Generator formation(Scene scene, Animator animator, TransformGenerator kind, Vector3dc position) {
        Generator generator = FormationEdits.create(scene, kind);
        generator.setName(SceneEdits.uniqueName(scene, generator.getName()));
        generator.setPosition(NodeSpace.rounded(new Vec3(position.x(), position.y(), position.z())));
        animator.getChildren().add(generator);
        return generator;
    }

    private static Animator replace(Scene scene, MeshNode node) {
        Animator animator = Scenes.named(SceneFactory.eINSTANCE.createAnimator(), node.getName());
        for (EStructuralFeature feature : node.eClass().getEAllStructuralFeatures()) {
            if (node.eIsSet(feature)
                    && feature != ScenePackage.Literals.ELEMENT__ID
                    && animator.eClass().getEAllStructuralFeatures().contains(feature)
                    && !Features.isIgnoredBy(animator.eClass(), feature)) {
                animator.eSet(
                        feature, node.eGet(feature) instanceof List<?> parts ? List.copyOf(parts) : node.eGet(feature));
            }
        }
        KeyTracks.under(scene, List.of(node)).forEach(track -> track.setTarget(animator));
        List<Node> siblings = node.eContainer() instanceof Node parent ? parent.getChildren() : scene.getNodes();
        siblings.add(siblings.indexOf(node), animator);
        SceneEdits.delete(scene, List.of(node));
        return animator;
    }
}
