package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialColour;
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
import org.diorama.render.internal.mesh.MaterialTextures.Image;
import org.eclipse.jdt.annotation.Nullable;

/** Sets the uniforms of material.glsl, and keeps images on the GPU while frames use them. */
final class MaterialBinder extends CompoundResource {
    private static final List<MaterialFactor> UNIFORM_FACTORS =
            Stream.of(MaterialFactor.values()).filter(MaterialFactor::isUniform).toList();
    private static final MaterialMap WHITE = MaterialMap.of(Pixels.WHITE);

    private static final List<MaterialColour> UNIFORM_COLOURS =
            Stream.of(MaterialColour.values()).filter(MaterialColour::isUniform).toList();

    /** The maps that MORE_MAPS reads, whether or not a material has them all. */
    private static final List<Slot> MORE_SLOTS = List.copyOf(EnumSet.range(Slot.METALLIC_ROUGHNESS, Slot.EMISSIVE));

    /** The maps that each have a define of their own. */
    private static final Set<Slot> LAYER_SLOTS = EnumSet.complementOf(EnumSet.range(Slot.BASE, Slot.EMISSIVE));

    /** The samplers that light may need, with the picture behind glass. */
    private static final int LIGHT_SAMPLERS = 9;

    private record Layers(List<Pixels> layers, boolean isColour) {}

    private final Device device;
    private final FrameCache<Layers, Texture> arrays = own(new FrameCache<>());
    private final MaterialTextures textures;

    MaterialBinder(Device device) {
        this.device = device;
        textures = own(new MaterialTextures(device));
    }

    /** Returns the defines for the variant of material.glsl that a material needs. */
    String defines(Material material) {
        return (material.maps().isEmpty() ? "" : " MAPS")
                + (material.maps().containsKey(Slot.NORMAL) ? " NORMAL_MAP" : "")
                + (hasMoreMaps(material) ? " MORE_MAPS" : "")
                + (material.projection() == null ? "" : " CONTINUOUS")
                + (material.get(MaterialFactor.TRANSLUCENCY) > 0 ? " TRANSLUCENT" : "")
                + (hasLayers(material) ? layerDefines(material) : "");
    }

    private String layerDefines(Material material) {
        return (material.transmits() ? " LAYERS GLASS" : " LAYERS")
                + layerSlots(material).stream().map(slot -> " " + slot + "_MAP").collect(Collectors.joining());
    }

    /** Keeps the materials' images through the next {@link #sweep}. */
    void keep(List<Material> materials) {
        List<Image> images = new ArrayList<>();
        for (Material material : materials) {
            material.maps().forEach((slot, map) -> images.add(Image.of(material, slot, map)));
            Technique technique = material.technique();
            if (technique != null) {
                technique.bind(new TechniqueUniforms(null));
            }
        }
        textures.keep(images);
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
        for (MaterialColour each : UNIFORM_COLOURS) {
            program.set(each.id(), material.get(each));
        }
        if (!material.maps().isEmpty()) {
            double scale = material.get(MaterialFactor.NORMAL_SCALE);
            program.set("normalScale", scale, material.greenDown() ? -scale : scale);
            bind(program, material, List.of(Slot.BASE, Slot.NORMAL));
            bind(program, material, hasMoreMaps(material) ? MORE_SLOTS : List.of());
            bind(program, material, layerSlots(material));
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

    /**
     * Returns whether a colour, a normal and a roughness say all about a material, and it is too matt to need them
     * exact.
     */
    static boolean isMatt(Material material) {
        return material.technique() == null
                && !hasLayers(material)
                && material.maps().keySet().stream().allMatch(slot -> slot == Slot.BASE || slot == Slot.NORMAL)
                && material.emission().equals(Vec3.ZERO)
                && material.get(MaterialFactor.METALLIC) == 0
                && material.get(MaterialFactor.ROUGHNESS) >= 0.3;
    }

    private static boolean hasMoreMaps(Material material) {
        return !material.maps().isEmpty() && MORE_SLOTS.stream().anyMatch(material.maps()::containsKey);
    }

    private static boolean hasLayers(Material material) {
        return material.transmits()
                || material.get(MaterialFactor.CLEARCOAT) > 0
                || material.get(MaterialFactor.IOR) != MaterialFactor.IOR.unset()
                || material.get(MaterialFactor.SPECULAR) != 1
                || !material.get(MaterialColour.SPECULAR).equals(Vec3.ONE)
                || !material.get(MaterialColour.SHEEN).equals(Vec3.ZERO)
                || material.maps().containsKey(Slot.SPECULAR)
                || material.maps().containsKey(Slot.SPECULAR_COLOUR);
    }

    /** Returns the maps of a material's layers, as many as the driver has samplers left for. */
    private List<Slot> layerSlots(Material material) {
        if (material.maps().isEmpty() || !hasLayers(material)) {
            return List.of();
        }
        List<Slot> slots =
                LAYER_SLOTS.stream().filter(material.maps()::containsKey).toList();
        int free = device.samplers() - LIGHT_SAMPLERS - 2 - (hasMoreMaps(material) ? MORE_SLOTS.size() : 0);
        if (slots.size() > free) {
            device.notice("This graphics driver cannot read all the images of '" + material.name() + "' at once, so "
                    + (slots.size() - free) + " of them are not drawn.");
        }
        return slots.subList(0, Math.min(free, slots.size()));
    }

    private void bind(Program program, Material material, List<Slot> slots) {
        for (Slot slot : slots) {
            MaterialMap map = material.map(slot).orElse(WHITE);
            program.set(slot.id() + "Map", textures.get(Image.of(material, slot, map)))
                    .set(slot.id() + "Placement", map.placement().matrix().m22(map.uvSet() == Attribute.UV ? 0 : 1));
        }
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
            Texture texture = textures.get(new Image(image, sampling, isColour, 0));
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
