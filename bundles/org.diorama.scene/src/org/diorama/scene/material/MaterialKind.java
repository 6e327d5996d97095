package org.diorama.scene.material;

import java.util.function.Function;
import java.util.stream.Collectors;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.UniformValues;
import org.diorama.model.Property;
import org.diorama.model.scene.SceneMaterial;
import org.eclipse.jdt.annotation.NonNull;

/** Makes runtime materials of one class of the model. Implement it as a record, so that descriptions can be equal. */
public interface MaterialKind<T extends SceneMaterial> {
    /**
     * Loads the images that a material names. Returns the function from its values to its runtime form, which serves
     * edits and keys alike, and so may run on any thread for each frame.
     *
     * @param first the material at time 0
     */
    Function<T, Material> load(@NonNull T first, MaterialImages images);

    /** Starts on a runtime material with the id and name of the model's. */
    static MaterialBuilder builder(SceneMaterial model) {
        return Material.BLANK.toBuilder().id(model.getId()).name(model.getName());
    }

    /** Returns all attributes but texts and files, each under its name, which is also that of its uniform. */
    static UniformValues uniforms(SceneMaterial model) {
        return new UniformValues(Property.allOf(model).stream()
                .filter(property -> !(property.get() instanceof String))
                .collect(Collectors.toMap(Property::id, Property::get)));
    }
}
