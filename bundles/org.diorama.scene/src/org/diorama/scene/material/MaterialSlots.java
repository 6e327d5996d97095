package org.diorama.scene.material;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.model.scene.MapLayout;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureWrap;
import org.diorama.model.scene.UvSet;
import org.eclipse.emf.ecore.EAttribute;

/** Relates the maps of a runtime material to the attributes of the scene's standard material. */
public final class MaterialSlots {
    private MaterialSlots() {}

    /** Returns the attribute that names a slot's image. */
    public static EAttribute attributeOf(MaterialMap.Slot slot) {
        return (EAttribute) ScenePackage.Literals.STANDARD_MATERIAL.getEStructuralFeature(
                slot == MaterialMap.Slot.BASE ? "texture" : slot.id() + "Texture");
    }

    /** Returns a new layout that says how a slot's map lies. */
    public static MapLayout layoutOf(MaterialMap.Slot slot, MaterialMap map) {
        MapLayout layout = SceneFactory.eINSTANCE.createMapLayout();
        layout.setImage(attributeOf(slot).getName());
        layout.setOffsetU(map.placement().offsetU());
        layout.setOffsetV(map.placement().offsetV());
        layout.setTurn(Math.toDegrees(map.placement().rotation()));
        layout.setRepeatsU(map.placement().scaleU());
        layout.setRepeatsV(map.placement().scaleV());
        layout.setUvSet(map.uvSet() == Attribute.UV ? UvSet.FIRST : UvSet.SECOND);
        layout.setWrapU(TextureWrap.valueOf(map.sampling().across().name()));
        layout.setWrapV(TextureWrap.valueOf(map.sampling().down().name()));
        return layout;
    }

    /** Returns how the maps that have a layout lie, as maps of a white image. */
    static Map<MaterialMap.Slot, MaterialMap> layoutsOf(StandardMaterial model) {
        Map<MaterialMap.Slot, MaterialMap> layouts = new EnumMap<>(MaterialMap.Slot.class);
        for (MapLayout layout : model.getLayouts()) {
            Stream.of(MaterialMap.Slot.values())
                    .filter(slot -> attributeOf(slot).getName().equals(layout.getImage()))
                    .forEach(slot -> layouts.put(
                            slot,
                            new MaterialMap(
                                    Pixels.WHITE,
                                    new Sampling(
                                            true,
                                            true,
                                            true,
                                            Sampling.Wrap.valueOf(
                                                    layout.getWrapU().name()),
                                            Sampling.Wrap.valueOf(
                                                    layout.getWrapV().name())),
                                    uvSet(layout.getUvSet()),
                                    new MaterialMap.Placement(
                                            layout.getOffsetU(),
                                            layout.getOffsetV(),
                                            Math.toRadians(layout.getTurn()),
                                            layout.getRepeatsU(),
                                            layout.getRepeatsV()))));
        }
        return layouts;
    }

    static Attribute uvSet(UvSet set) {
        return set == UvSet.SECOND ? Attribute.SECOND_UV : Attribute.UV;
    }
}
