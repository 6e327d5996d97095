package org.diorama.scene.material;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.Pixels;
import org.diorama.assets.UniformValues;
import org.diorama.model.Features;
import org.diorama.model.scene.SceneMaterial;
import org.eclipse.emf.ecore.EStructuralFeature;

/**
 * The attributes of a material, copied from the model.
 *
 * @param uniforms all but the files
 * @param files paths by the names of their features, blank where there is none
 */
record ModelValues(String id, String name, UniformValues uniforms, Map<String, String> files) {
    static ModelValues of(SceneMaterial material) {
        Map<String, Object> values = new HashMap<>();
        Map<String, String> files = new HashMap<>();
        for (EStructuralFeature feature : Features.editable(material.eClass())) {
            if (Features.isFile(feature)) {
                files.put(
                        feature.getName(), Features.applies(material, feature) ? (String) material.eGet(feature) : "");
            } else if (!(material.eGet(feature) instanceof String)) {
                values.put(feature.getName(), material.eGet(feature));
            }
        }
        return new ModelValues(material.getId(), material.getName(), new UniformValues(values), files);
    }

    Optional<Pixels> image(String feature, PaintImages images) {
        return images.image(id, files.get(feature));
    }

    MaterialBuilder builder() {
        return Material.BLANK.toBuilder().id(id).name(name);
    }
}
