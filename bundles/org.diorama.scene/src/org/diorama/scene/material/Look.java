package org.diorama.scene.material;

import java.util.Collection;
import java.util.Optional;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.scene.compile.Problem;
import org.eclipse.jdt.annotation.Nullable;

/** @param paint none to keep the mesh's own materials */
public record Look(Geometry geometry, Optional<Paint> paint) {
    public static Look of(Drawn node, Collection<Problem> problems) {
        if (node.getMesh() == null) {
            problems.add(Problem.warning(node.getId(), "'" + node.getName() + "' has no mesh, and shows a box"));
        }
        return of(node.getMesh(), node.getMaterial());
    }

    /** With no mesh, a box. */
    public static Look of(@Nullable MeshSource mesh, @Nullable SceneMaterial material) {
        Geometry geometry = new Geometry.BuiltIn(Shape.BOX, Vec3.ONE);
        if (mesh instanceof ShapeMesh shape) {
            geometry = new Geometry.BuiltIn(Shape.valueOf(shape.getShape().name()), shape.getSize());
        } else if (mesh instanceof FileMesh file) {
            geometry = new Geometry.MeshFile(file.getId(), file.getFile(), file.getPart());
        }
        return new Look(geometry, material == null ? Optional.empty() : Optional.of(Paint.of(material)));
    }
}
