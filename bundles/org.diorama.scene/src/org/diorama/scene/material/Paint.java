package org.diorama.scene.material;

import org.diorama.assets.Material;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.StandardMaterial;

/** A material as the model states it. Each kind has a record that can be compared and holds no model object. */
public interface Paint {
    static Paint of(SceneMaterial material) {
        if (material instanceof StandardMaterial standard) {
            return StandardPaint.of(standard);
        } else if (material instanceof InteriorMaterial interior) {
            return InteriorPaint.of(interior);
        } else if (material instanceof ActorMaterial) {
            return new ActorPaint(ModelValues.of(material));
        }
        throw new IllegalArgumentException(
                "there is no paint for " + material.eClass().getName());
    }

    /** Runs on a worker, since it loads images. */
    Material material(PaintImages images);
}
