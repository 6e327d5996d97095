package org.diorama.scene.material;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.actor.LogoField;
import org.diorama.assets.actor.Outfit;
import org.diorama.base.Vec3;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.ScenePackage.Literals;

/** The actor material. Its standard values have the outfit's colours of time 0, by a painted copy of the mask. */
record ActorMaterialKind() implements MaterialKind<ActorMaterial> {
    @Override
    public Function<ActorMaterial, Material> load(ActorMaterial first, MaterialImages images) {
        Optional<Pixels> accessibility = images.named(Literals.ACTOR_MATERIAL__ACCESSIBILITY_IMAGE);
        Outfit outfit = new Outfit(
                MaterialKind.uniforms(first),
                images.named(Literals.ACTOR_MATERIAL__MASK_IMAGE).orElse(Outfit.STANDARD_MASK),
                List.of(
                        images.named(Literals.ACTOR_MATERIAL__DIFFUSE_IMAGE),
                        images.named(Literals.ACTOR_MATERIAL__CAVITY_IMAGE),
                        accessibility),
                images.namedOr(Literals.ACTOR_MATERIAL__LOGO_IMAGE, List.of(), LogoField::star));
        MaterialBuilder maps = MaterialKind.builder(first);
        accessibility.ifPresent(image -> maps.map(MaterialMap.Slot.OCCLUSION, MaterialMap.of(image)));
        if (!first.isPlain()) {
            Pixels painted = images.generated(List.of(outfit.mask(), outfit.colours()), outfit::painted);
            maps.map(
                    MaterialMap.Slot.BASE,
                    new MaterialMap(painted, Outfit.UNFILTERED, Attribute.SECOND_UV, MaterialMap.Placement.NONE));
        }
        Material mapped = maps.build();
        return model -> mapped.toBuilder()
                .baseColour(model.isPlain() ? model.getPlainColour().linear() : Vec3.ONE)
                .set(MaterialFactor.METALLIC, model.isPlain() ? model.getPlainMetallic() : 0)
                .set(MaterialFactor.ROUGHNESS, model.isPlain() ? model.getPlainRoughness() : model.getClothRoughness())
                .set(MaterialFactor.OCCLUSION_STRENGTH, model.getAccessibilityStrength())
                .technique(new Outfit(MaterialKind.uniforms(model), outfit.mask(), outfit.greys(), outfit.logoField()))
                .build();
    }
}
