package org.diorama.render.internal.mesh;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.Projection;
import org.diorama.assets.Sampling;
import org.diorama.assets.Technique;
import org.diorama.base.Vec3;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.eclipse.jdt.annotation.Nullable;

/** Sets the uniforms of material.glsl, and keeps images on the GPU while frames use them. */
final class MaterialBinder extends CompoundResource {
    private static final List<MaterialFactor> UNIFORM_FACTORS =
            Stream.of(MaterialFactor.values()).filter(MaterialFactor::isUniform).toList();
    private static final MaterialMap WHITE = MaterialMap.of(Pixels.WHITE);

    private record Image(Pixels pixels, Sampling sampling, boolean isColour) {}

    private record Layers(List<Pixels> layers, boolean isColour) {}

    private final Device device;
    private final FrameCache<Layers, Texture> arrays = own(new FrameCache<>());
    private final FrameCache<Image, Texture> textures = own(new FrameCache<>());

    MaterialBinder(Device device) {
        this.device = device;
    }

    /**
     * Returns the defines for the variant of material.glsl that a material needs. Changing a number never changes it.
     */
    static String defines(Material material) {
        return (material.maps().isEmpty() ? "" : " MAPS")
                + (hasMoreMaps(material) ? " MORE_MAPS" : "")
                + (material.projection() == null ? "" : " CONTINUOUS");
    }

    /** Keeps a material's images through the next {@link #sweep}. */
    void keep(Material material) {
        material.maps().forEach(this::texture);
        Technique technique = material.technique();
        if (technique != null) {
            technique.bind(new TechniqueUniforms(null));
        }
    }

    void sweep() {
        textures.sweep();
        arrays.sweep();
    }

    void bind(Program program, Material material, double alphaCutoff) {
        Vec3 colour = material.baseColour();
        program.set("baseColour", colour.x(), colour.y(), colour.z(), material.get(MaterialFactor.OPACITY))
                .set("emissive", material.emission())
                .set("tintedEmission", material.tintedEmission())
                .set("alphaCutoff", alphaCutoff);
        for (MaterialFactor factor : UNIFORM_FACTORS) {
            program.set(factor.id(), material.get(factor));
        }
        if (!material.maps().isEmpty()) {
            double scale = material.maps().containsKey(Slot.NORMAL) ? material.get(MaterialFactor.NORMAL_SCALE) : 0;
            program.set("normalScale", scale, material.greenDown() ? -scale : scale);
            bind(program, material, Slot.BASE, "baseMap", "basePlacement");
            bind(program, material, Slot.NORMAL, "normalMap", "normalPlacement");
        }
        if (hasMoreMaps(material)) {

            bind(program, material, Slot.METALLIC_ROUGHNESS, "metallicRoughnessMap", "metallicRoughnessPlacement");
            bind(program, material, Slot.OCCLUSION, "occlusionMap", "occlusionPlacement");
            bind(program, material, Slot.EMISSIVE, "emissiveMap", "emissivePlacement");
        }
        Projection projection = material.projection();
        if (projection != null) {
            program.set("projectionOffset", projection.offset()).set("projectionScale", projection.scale());
        }
        Technique technique = material.technique();
        if (technique != null) {
            technique.bind(new TechniqueUniforms(program));
        }
    }

    private static boolean hasMoreMaps(Material material) {
        return material.maps().keySet().stream().anyMatch(slot -> slot != Slot.BASE && slot != Slot.NORMAL);
    }

    private void bind(Program program, Material material, Slot slot, String sampler, String placement) {
        MaterialMap map = material.map(slot).orElse(WHITE);
        program.set(sampler, texture(slot, map))
                .set(placement, map.placement().matrix().m22(map.uvSet() == Attribute.UV ? 0 : 1));
    }

    private Texture texture(Slot slot, MaterialMap map) {
        return texture(new Image(map.pixels(), map.sampling(), slot == Slot.BASE || slot == Slot.EMISSIVE));
    }

    private Texture texture(Image image) {
        return textures.get(image, absent -> {
            Texture texture = Texture.of(image.isColour ? Format.SRGB : Format.COLOUR, image.pixels, image.sampling);
            return image.sampling.anisotropic() ? device.sharpened(texture) : texture;
        });
    }

    /** Sets a technique's uniforms in a program. Without a program it only keeps the images on the GPU. */
    private final class TechniqueUniforms implements Technique.Uniforms {
        private final Optional<Program> program;

        TechniqueUniforms(@Nullable Program program) {
            this.program = Optional.ofNullable(program);
        }

        @Override
        public void set(String name, boolean value) {
            program.ifPresent(target -> target.set(name, value));
        }

        @Override
        public void set(String name, double value) {
            program.ifPresent(target -> target.set(name, value));
        }

        @Override
        public void set(String name, Vec3 value) {
            program.ifPresent(target -> target.set(name, value));
        }

        @Override
        public void set(String name, Pixels image, Sampling sampling, boolean isColour) {
            Texture texture = texture(new Image(image, sampling, isColour));
            program.ifPresent(target -> target.set(name, texture));
        }

        @Override
        public void set(String name, List<Pixels> layers, boolean isColour) {
            Texture array = arrays.get(
                    new Layers(layers, isColour),
                    absent -> device.sharpened(Texture.repeating(isColour ? Format.SRGB : Format.COLOUR, layers)));
            program.ifPresent(target -> target.set(name, array));
        }
    }
}
