package org.diorama.gltf.read;

import java.util.stream.IntStream;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.MapPair;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/**
 * glTF's older kind of material, and the metallic-roughness one that reflects as much light of each kind. Colours are
 * in linear light.
 */
record SpecularGlossiness(Vec3 diffuse, Vec3 specular, double glossiness) {
    /** What a non-metal reflects when it is seen head on. */
    private static final double DIELECTRIC = 0.04;

    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(level -> new Rgb(level, level, level).linear().x())
            .toArray();

    /** Sets a material's values and maps to the converted ones. The specular map has the glossiness in its alpha. */
    void applyTo(
            MaterialBuilder material,
            @Nullable MaterialMap diffuseMap,
            @Nullable MaterialMap specularMap,
            MeshImport files)
            throws InputException {
        material.map(Slot.METALLIC_ROUGHNESS, null);
        // A diffuse texture alone needs converting only where the surface is partly metal.
        boolean swapped = specularMap == null;
        MaterialMap converted = swapped && brightness(specular) > DIELECTRIC ? diffuseMap : specularMap;
        if (converted == null) {
            material.baseColour(baseColour())
                    .set(MaterialFactor.METALLIC, metallic())
                    .set(MaterialFactor.ROUGHNESS, 1 - glossiness);
            material.map(Slot.BASE, diffuseMap);
            return;
        }
        MapPair maps = new MapPair(swapped ? null : diffuseMap, converted);
        if (!maps.isAligned()) {
            files.warn("a specular texture is laid as its diffuse texture is, and not in its own way");
        }
        material.baseColour(Vec3.ONE).set(MaterialFactor.METALLIC, 1).set(MaterialFactor.ROUGHNESS, 1);
        material.map(
                Slot.BASE,
                maps.mixed((one, other) -> swapped ? basePixel(other, one) : basePixel(one, other), files.budget()));
        material.map(
                Slot.METALLIC_ROUGHNESS,
                maps.mixed(
                        (one, other) -> swapped ? finishPixel(other, one) : finishPixel(one, other), files.budget()));
    }

    private int basePixel(int diffusePixel, int specularPixel) {
        Rgb colour = Rgb.ofLinear(times(diffusePixel, specularPixel).baseColour());
        return diffusePixel & 0xff000000 | colour.packed();
    }

    private int finishPixel(int diffusePixel, int specularPixel) {
        SpecularGlossiness here = times(diffusePixel, specularPixel);
        return 0xffff0000
                | (int) Math.round(255 * (1 - here.glossiness)) << 8
                | (int) Math.round(255 * here.metallic());
    }

    private SpecularGlossiness times(int diffusePixel, int specularPixel) {
        return new SpecularGlossiness(
                times(diffuse, diffusePixel),
                times(specular, specularPixel),
                glossiness * (specularPixel >>> 24) / 255);
    }

    private static Vec3 times(Vec3 colour, int argb) {
        return new Vec3(
                colour.x() * LINEAR[argb >> 16 & 255],
                colour.y() * LINEAR[argb >> 8 & 255],
                colour.z() * LINEAR[argb & 255]);
    }

    /**
     * Returns the metallic value. With a base colour c and a metallic value m, the diffuse light is c (1 - m) (1 - F)
     * and the specular is F (1 - m) + c m, where F is that of a non-metal. Eliminating c leaves a quadratic in m.
     */
    private double metallic() {
        double shine = brightness(specular);
        double linear = brightness(diffuse) * diffuseShare() + shine - 2 * DIELECTRIC;
        double root = Math.sqrt(linear * linear + 4 * DIELECTRIC * (shine - DIELECTRIC));
        return shine <= DIELECTRIC ? 0 : Numbers.clamp((root - linear) / (2 * DIELECTRIC), 0, 1);
    }

    /** Returns the base colour, which the sum of the two equations of {@link #metallic} gives. */
    private Vec3 baseColour() {
        double metallic = metallic();
        if (metallic == 0) {
            return diffuse;
        }
        double[] base = new double[3];
        for (int i = 0; i < base.length; i++) {
            base[i] = Numbers.clamp(
                    diffuse.get(i) * diffuseShare() + specular.get(i) - DIELECTRIC * (1 - metallic), 0, 1);
        }
        return new Vec3(base[0], base[1], base[2]);
    }

    /**
     * Returns the ratio of diffuse light in the two models. This one dims it by its strongest specular channel, and the
     * other by F.
     */
    private double diffuseShare() {
        return (1 - Math.max(specular.x(), Math.max(specular.y(), specular.z()))) / (1 - DIELECTRIC);
    }

    private static double brightness(Vec3 colour) {
        return (colour.x() + colour.y() + colour.z()) / 3;
    }
}
