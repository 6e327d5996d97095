package org.diorama.scene.material;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.UniformValues;
import org.diorama.assets.actor.LogoField;
import org.diorama.assets.actor.Outfit;

/** The actor material. Its standard stand-in has the outfit's colours, by a painted copy of the mask. */
record ActorPaint(ModelValues model) implements Paint {
    @Override
    public Material material(PaintImages images) {
        UniformValues values = model.uniforms();
        Optional<Pixels> accessibility = model.image("accessibilityImage", images);
        Outfit outfit = new Outfit(
                values,
                model.image("maskImage", images).orElse(Outfit.STANDARD_MASK),
                List.of(model.image("diffuseImage", images), model.image("cavityImage", images), accessibility),
                model.image("logoImage", images).orElseGet(() -> images.generated(List.of("star"), LogoField::star)));
        MaterialBuilder material = model.builder().technique(outfit);
        accessibility.ifPresent(image -> material.map(MaterialMap.Slot.OCCLUSION, MaterialMap.of(image)));
        return outfit.standIn(
                        material, () -> images.generated(List.of(outfit.mask(), outfit.colours()), outfit::painted))
                .build();
    }
}
