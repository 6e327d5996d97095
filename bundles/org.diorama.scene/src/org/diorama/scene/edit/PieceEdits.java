package org.diorama.scene.edit;

import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.MixedMesh;
import org.diorama.model.scene.PieceSource;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector3d;

/** Changes what the pieces of an animator are, and what they do. */
public final class PieceEdits {
    private PieceEdits() {}

    /**
     * Sets a property. If that gives animators another mesh, their pieces and formations keep the size that they have.
     */
    public static void set(Property<Object> property, Object value, SceneGraph compiled) {
        boolean swaps = property instanceof Property.OfFeature own
                && (own.feature() == ScenePackage.Literals.DRAWN__MESH
                        || own.feature() == ScenePackage.Literals.FILE_MESH__FILE);
        if (swaps && !value.equals(property.get()) && !property.get().equals(Features.NONE)) {
            Scenes.all(EcoreUtil.getRootContainer(property.owner()), Animator.class).stream()
                    .filter(animator -> animator == property.owner() || animator.getMesh() == property.owner())
                    .forEach(animator -> keepSize(animator, compiled));
        }
        property.set(value);
    }

    /**
     * Adds a mesh to an animator's mix, at the size of the pieces that it has. A built-in shape gets their material.
     */
    public static void mixIn(Animator animator, MeshSource mesh, SceneGraph compiled) {
        keepSize(animator, compiled);
        MixedMesh more = SceneFactory.eINSTANCE.createMixedMesh();
        more.setMesh(mesh);
        more.setMaterial(mesh instanceof ShapeMesh ? animator.getMaterial() : null);
        animator.getMoreMeshes().add(more);
    }

    /**
     * Adds a leg in which the pieces stay where they are, for effectors to play on them or for their colours to change.
     */
    public static Leg keepPlaces(Animator animator) {
        Leg leg = SceneFactory.eINSTANCE.createLeg();
        leg.setKind(LegKind.KEEP_PLACES);
        animator.getLegs().add(leg);
        return leg;
    }

    /** Adds a leg in which the pieces fall. They get a floor unless the scene has a terrain. */
    public static Leg letGo(Scene scene, Animator animator) {
        Leg leg = keepPlaces(animator);
        leg.setKind(LegKind.LET_GO);
        leg.setDuration(5);
        leg.setFloor(Scenes.all(scene, TerrainNode.class).isEmpty());
        return leg;
    }

    private static void keepSize(Animator animator, SceneGraph compiled) {
        if (animator.getFit().equals(Vec3.ZERO)
                && animator.getPieces() == PieceSource.COPIES
                && compiled.find(animator.getId()).orElse(null) instanceof AnimatedObject pieces
                && !pieces.mesh().equals(MeshOrigin.PLACEHOLDER)) {
            Vector3d size = pieces.mesh().bounds().size();
            animator.setFit(NodeSpace.rounded(new Vec3(size.x, size.y, size.z)));
        }
    }
}
