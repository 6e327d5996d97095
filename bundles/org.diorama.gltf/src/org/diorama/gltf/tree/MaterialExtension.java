package org.diorama.gltf.tree;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.diorama.assets.MaterialColour;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;

/** The extensions of glTF whose members are values and maps of the standard material, by the members' names. */
public enum MaterialExtension {
    TRANSMISSION(
            Map.of("transmissionFactor", MaterialFactor.TRANSMISSION),
            Map.of(),
            Map.of("transmissionTexture", Slot.TRANSMISSION)),
    VOLUME(
            Map.of(
                    "thicknessFactor",
                    MaterialFactor.THICKNESS,
                    "attenuationDistance",
                    MaterialFactor.ATTENUATION_DISTANCE),
            Map.of("attenuationColor", MaterialColour.ATTENUATION),
            Map.of("thicknessTexture", Slot.THICKNESS)),
    IOR(Map.of("ior", MaterialFactor.IOR), Map.of(), Map.of()),
    SPECULAR(
            Map.of("specularFactor", MaterialFactor.SPECULAR),
            Map.of("specularColorFactor", MaterialColour.SPECULAR),
            Map.of("specularTexture", Slot.SPECULAR, "specularColorTexture", Slot.SPECULAR_COLOUR)),
    CLEARCOAT(
            Map.of(
                    "clearcoatFactor",
                    MaterialFactor.CLEARCOAT,
                    "clearcoatRoughnessFactor",
                    MaterialFactor.CLEARCOAT_ROUGHNESS),
            Map.of(),
            Map.of(
                    "clearcoatTexture", Slot.CLEARCOAT,
                    "clearcoatRoughnessTexture", Slot.CLEARCOAT_ROUGHNESS,
                    "clearcoatNormalTexture", Slot.CLEARCOAT_NORMAL)),
    SHEEN(
            Map.of("sheenRoughnessFactor", MaterialFactor.SHEEN_ROUGHNESS),
            Map.of("sheenColorFactor", MaterialColour.SHEEN),
            Map.of("sheenColorTexture", Slot.SHEEN_COLOUR, "sheenRoughnessTexture", Slot.SHEEN_ROUGHNESS)),
    DIFFUSE_TRANSMISSION(Map.of("diffuseTransmissionFactor", MaterialFactor.TRANSLUCENCY), Map.of(), Map.of());

    /** The members are sorted, so that the same material is always written alike. */
    public final SortedMap<String, MaterialFactor> factors;

    public final SortedMap<String, MaterialColour> colours;
    public final SortedMap<String, Slot> maps;

    MaterialExtension(
            Map<String, MaterialFactor> factors, Map<String, MaterialColour> colours, Map<String, Slot> maps) {
        this.factors = Collections.unmodifiableSortedMap(new TreeMap<>(factors));
        this.colours = Collections.unmodifiableSortedMap(new TreeMap<>(colours));
        this.maps = Collections.unmodifiableSortedMap(new TreeMap<>(maps));
    }

    public String gltfName() {
        return "KHR_materials_" + name().toLowerCase(Locale.ROOT);
    }

    /** Returns the nearest value that glTF allows. An index of refraction of 0 stands for an endless one. */
    public static double allowed(MaterialFactor factor, double value) {
        return switch (factor) {
            case IOR -> value == 0 ? 1000 : Numbers.clamp(value, 1, 1000);
            case THICKNESS, ATTENUATION_DISTANCE -> Numbers.clamp(value, 0, Float.MAX_VALUE);
            default -> Numbers.clamp(value, 0.0, 1.0);
        };
    }

    public static Vec3 allowed(MaterialColour colour, Vec3 value) {
        double most = colour == MaterialColour.SPECULAR ? Float.MAX_VALUE : 1;
        return new Vec3(
                Numbers.clamp(value.x(), 0, most),
                Numbers.clamp(value.y(), 0, most),
                Numbers.clamp(value.z(), 0, most));
    }
}
