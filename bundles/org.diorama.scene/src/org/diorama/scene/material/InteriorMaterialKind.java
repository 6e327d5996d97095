package org.diorama.scene.material;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.interior.FacadeStyle;
import org.diorama.assets.interior.InteriorMapping;
import org.diorama.assets.interior.RoomStyle;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.ScenePackage.Literals;

/** The interior-mapped material. Generated pictures stand in for the images that it lacks. */
record InteriorMaterialKind() implements MaterialKind<InteriorMaterial> {
    private static final Pixels BLACK = new Pixels(1, 1, new byte[] {0, 0, 0, -1});
    private static final Pixels FLAT = new Pixels(1, 1, new byte[] {-128, -128, -1, -1});

    @Override
    public Function<InteriorMaterial, Material> load(InteriorMaterial first, MaterialImages images) {
        FacadeStyle facade = FacadeStyle.valueOf(first.getFacade().name());
        boolean hasWall = images.named(Literals.INTERIOR_MATERIAL__WALL_IMAGE).isPresent();
        Pixels wall = images.namedOr(Literals.INTERIOR_MATERIAL__WALL_IMAGE, List.of(facade), facade::colour);
        Pixels normals = images.namedOr(
                Literals.INTERIOR_MATERIAL__WALL_NORMAL_IMAGE,
                List.of(facade, hasWall),
                hasWall ? () -> FLAT : facade::normals);
        List<Pixels> colours = images.layers(colourLayers(first, images));
        List<Pixels> data = images.layers(List.of(
                images.named(Literals.INTERIOR_MATERIAL__DETAIL_IMAGE).orElseGet(GeneratedTexture.CONCRETE::normals),
                images.named(Literals.INTERIOR_MATERIAL__GLASS_IMAGE).orElseGet(GeneratedTexture.NOISE::normals),
                images.namedOr(
                        Literals.INTERIOR_MATERIAL__SPECULAR_IMAGE,
                        List.of(facade, hasWall),
                        hasWall ? () -> Pixels.WHITE : facade::specular)));
        Optional<Pixels> variation = images.named(Literals.INTERIOR_MATERIAL__VARIATION_IMAGE);
        Optional<Pixels> light = images.named(Literals.INTERIOR_MATERIAL__LIGHT_IMAGE);
        Optional<Pixels> reflection = images.named(Literals.INTERIOR_MATERIAL__REFLECTION_IMAGE);
        return model -> MaterialKind.builder(model)
                .map(MaterialMap.Slot.BASE, MaterialMap.of(wall))
                .map(MaterialMap.Slot.NORMAL, MaterialMap.of(normals))
                .baseColour(model.getWallColour().linear())
                .set(MaterialFactor.ROUGHNESS, model.getWallRoughness())
                .set(
                        MaterialFactor.TEXTURE_SCALE,
                        model.getWallScale()
                                / (model.isWallLocked() ? model.getRoomSize().y() : 1))
                .technique(
                        new InteriorMapping(MaterialKind.uniforms(model), colours, data, variation, light, reflection))
                .build();
    }

    private static List<Pixels> colourLayers(InteriorMaterial model, MaterialImages images) {
        RoomStyle rooms = RoomStyle.valueOf(model.getRooms().name());
        int backColumns = model.isBackAtlas() ? model.getBackColumns() : 1;
        int backRows = model.isBackAtlas() ? model.getBackRows() : 1;
        int sideColumns = model.isSideAtlas() ? model.getSideColumns() : 1;
        int sideRows = model.isSideAtlas() ? model.getSideRows() : 1;
        return List.of(
                images.namedOr(Literals.INTERIOR_MATERIAL__CEILING_IMAGE, List.of(rooms), rooms::ceiling),
                images.namedOr(
                        Literals.INTERIOR_MATERIAL__FLOOR_IMAGE,
                        List.of(rooms, model.getFloorFrames()),
                        () -> rooms.floor(model.getFloorFrames())),
                images.namedOr(
                        Literals.INTERIOR_MATERIAL__BACK_IMAGE,
                        List.of(rooms, backColumns, backRows),
                        () -> rooms.walls(backColumns, backRows, true)),
                images.namedOr(
                        Literals.INTERIOR_MATERIAL__SIDE_IMAGE,
                        List.of(rooms, sideColumns, sideRows),
                        () -> rooms.walls(sideColumns, sideRows, false)),
                !model.isFurniture()
                        ? BLACK
                        : images.namedOr(
                                Literals.INTERIOR_MATERIAL__FURNITURE_IMAGE,
                                List.of(rooms, model.getFurnitureColumns(), model.getFurnitureRows()),
                                () -> rooms.furniture(model.getFurnitureColumns(), model.getFurnitureRows())),
                images.named(Literals.INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE).orElse(BLACK));
    }
}
