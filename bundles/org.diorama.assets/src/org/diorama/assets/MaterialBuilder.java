package org.diorama.assets;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/** A copy of a {@link Material} that is being changed. */
public final class MaterialBuilder {
    private final Map<MaterialMap.Slot, MaterialMap> maps = new EnumMap<>(MaterialMap.Slot.class);
    private final List<Double> factors;
    private final List<Vec3> colours;
    private Map<String, Object> extras;
    private String id;
    private String name;
    private boolean tintedEmission;
    private boolean doubleSided;
    private boolean blended;
    private boolean greenDown;
    private @Nullable Projection projection;
    private @Nullable Technique technique;

    MaterialBuilder(Material from) {
        maps.putAll(from.maps());
        factors = new ArrayList<>(from.factors());
        id = from.id();
        name = from.name();
        colours = new ArrayList<>(from.colours());
        extras = from.extras();
        tintedEmission = from.tintedEmission();
        doubleSided = from.doubleSided();
        blended = from.blended();
        greenDown = from.greenDown();
        projection = from.projection();
        technique = from.technique();
    }

    public MaterialBuilder id(String value) {
        id = value;
        return this;
    }

    public MaterialBuilder name(String value) {
        name = value;
        return this;
    }

    public MaterialBuilder set(MaterialFactor factor, double value) {
        factors.set(factor.ordinal(), value);
        return this;
    }

    public MaterialBuilder set(MaterialColour colour, Vec3 value) {
        colours.set(colour.ordinal(), value);
        return this;
    }

    public MaterialBuilder baseColour(Vec3 value) {
        return set(MaterialColour.BASE, value);
    }

    public MaterialBuilder emissive(Vec3 value) {
        return set(MaterialColour.EMISSIVE, value);
    }

    public MaterialBuilder extras(Map<String, Object> value) {
        extras = value;
        return this;
    }

    public MaterialBuilder tintedEmission(boolean value) {
        tintedEmission = value;
        return this;
    }

    public MaterialBuilder doubleSided(boolean value) {
        doubleSided = value;
        return this;
    }

    public MaterialBuilder blended(boolean value) {
        blended = value;
        return this;
    }

    public MaterialBuilder greenDown(boolean value) {
        greenDown = value;
        return this;
    }

    public MaterialBuilder projection(@Nullable Projection value) {
        projection = value;
        return this;
    }

    public MaterialBuilder technique(@Nullable Technique value) {
        technique = value;
        return this;
    }

    /** @param map none to empty the slot */
    public MaterialBuilder map(MaterialMap.Slot slot, @Nullable MaterialMap map) {
        maps.compute(slot, (key, old) -> map);
        return this;
    }

    public Material build() {
        return new Material(
                id,
                name,
                factors,
                colours,
                tintedEmission,
                doubleSided,
                blended,
                maps,
                greenDown,
                projection,
                technique,
                extras);
    }
}
