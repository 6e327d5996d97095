package org.diorama.scene.ui.rows;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.MixedMesh;
import org.diorama.model.scene.Mixing;
import org.diorama.model.scene.PieceSource;
import org.diorama.model.scene.ScenePackage;

/** Adds the meshes that an animator mixes with its first to Properties. */
public final class MixRows {
    private MixRows() {}

    /** Adds the button that undoes the fitting of a swapped mesh. */
    public static void addOwnSize(FormRows rows, Animator animator) {
        if (Features.applies(animator, ScenePackage.Literals.ANIMATOR__FIT)
                && !animator.getFit().equals(Vec3.ZERO)) {
            rows.addButton("own size", "Use the mesh's own size", "Reset Piece Size", () -> animator.setFit(Vec3.ZERO));
        }
    }

    public static void addMeshes(FormRows rows, Animator animator) {
        for (MixedMesh more :
                animator.getPieces() == PieceSource.COPIES ? animator.getMoreMeshes() : List.<MixedMesh>of()) {
            rows.startSection("Pieces: mesh " + (animator.getMoreMeshes().indexOf(more) + 2));
            rows.shape().add(more);
            Property.allOf(more).stream()
                    .filter(property -> animator.getMixing() == Mixing.BY_WEIGHT
                            || !property.equals(Property.of(more, ScenePackage.Literals.MIXED_MESH__WEIGHT)))
                    .forEach(property -> rows.add(List.of(property)));
            rows.addButton(
                    more,
                    "Remove mesh",
                    "Remove Mesh",
                    () -> animator.getMoreMeshes().remove(more));
        }
    }
}
