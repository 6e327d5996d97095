package org.diorama.scene.kinds;

import java.util.Optional;
import org.diorama.assets.solid.Fit;
import org.diorama.assets.solid.Fitter;
import org.diorama.base.Vec3;
import org.diorama.graph.Content;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Solidity;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Colliding;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.Prop;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.prefab.Variant;
import org.diorama.scene.query.NodeSpace;

/**
 * A node's choice of collider.
 *
 * @param prefab the file of a mesh that is a prefab, whose parts have choices of their own
 * @param pivot the point of that prefab that lies at the node's origin
 */
record ColliderDescription(Fit fit, Optional<MeshOrigin.InFile> prefab, Vec3 pivot) {
    private static final ColliderDescription NONE = new ColliderDescription(Fit.NONE, Optional.empty(), Vec3.ZERO);

    static ColliderDescription of(Node node) {
        if (!(node instanceof Colliding colliding)) {
            return NONE;
        }
        Fit fit =
                switch (colliding.getCollider()) {
                    case AUTOMATIC -> automatic(node);
                    case BOX -> Fit.BOX;
                    case CAPSULE -> Fit.CAPSULE;
                    case HULL -> Fit.HULL;
                    case TRIANGLES -> Fit.TRIANGLES;
                    case NONE -> Fit.NONE;
                };
        // An animator's meshes may be several, resized or broken, so each is fitted as it comes.
        return node instanceof Drawn drawn
                        && !(node instanceof Animator)
                        && MeshOrigin.of(drawn.getMesh()) instanceof MeshOrigin.InFile file
                        && file.isPrefab()
                ? new ColliderDescription(fit, Optional.of(file), NodeSpace.pivot(drawn))
                : new ColliderDescription(fit, Optional.empty(), Vec3.ZERO);
    }

    private static Fit automatic(Node node) {
        if (node instanceof Animator
                || node instanceof Drawn drawn
                        && drawn.getMesh() instanceof PlantMesh plant
                        && plant.getKind() == PlantKind.BUSH) {
            return Fit.NONE;
        }
        return node instanceof Prop || node instanceof Drawn drawn && drawn.getMesh() instanceof PlantMesh
                ? Fit.PLANT
                : Fit.AUTOMATIC;
    }

    /** It is called once the node's content is compiled. */
    Solidity compile(NodeDescription node, Content content, TreeCompiler tree) {
        // A game moves its characters, whose colliders would stay behind and block their own paths.
        boolean isCharacter =
                node.entity().isPresent() && content instanceof MeshObject shown && Fitter.isFigure(shown.mesh());
        if (fit == Fit.NONE || fit == Fit.AUTOMATIC && isCharacter) {
            return Solidity.NONE;
        }
        return tree.grafts()
                .prefabOf(node)
                .map(instanced -> instanced.solidity(fit))
                .or(() -> prefab.flatMap(
                                file -> PrefabCompiler.compile(Variant.plain(file.path()), file.id(), tree.context()))
                        .map(compiled -> InstanceDescription.about(pivot, compiled, tree.context())
                                .prefab()
                                .wholeSolidity(fit)))
                .orElseGet(() -> new Solidity(fit, Optional.empty()));
    }
}
