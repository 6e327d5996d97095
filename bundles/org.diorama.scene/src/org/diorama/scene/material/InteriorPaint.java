package org.diorama.scene.material;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.Pixels;
import org.diorama.assets.interior.FacadeStyle;
import org.diorama.assets.interior.InteriorMapping;
import org.diorama.assets.interior.RoomStyle;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.model.scene.InteriorMaterial;

/** The interior-mapped material. Generated pictures stand in for the images that it lacks. */
record InteriorPaint(ModelValues model, RoomStyle rooms, FacadeStyle facade) implements Paint {
    private static final Pixels BLACK = new Pixels(1, 1, new byte[] {0, 0, 0, -1});
    private static final Pixels WHITE = new Pixels(1, 1, new byte[] {-1, -1, -1, -1});
    private static final Pixels FLAT = new Pixels(1, 1, new byte[] {-128, -128, -1, -1});

    static InteriorPaint of(InteriorMaterial material) {
        return new InteriorPaint(
                ModelValues.of(material),
                RoomStyle.valueOf(material.getRooms().name()),
                FacadeStyle.valueOf(material.getFacade().name()));
    }

    @Override
    public Material material(PaintImages images) {
        Optional<Pixels> wall = model.image("wallImage", images);
        List<Pixels> colours = List.of(
                picture("ceilingImage", images, List.of(rooms), rooms::ceiling),
                picture(
                        "floorImage",
                        images,
                        List.of(rooms, whole("floorFrames")),
                        () -> rooms.floor(whole("floorFrames"))),
                walls("back", images),
                walls("side", images),
                !model.uniforms().isOn("furniture")
                        ? BLACK
                        : picture(
                                "furnitureImage",
                                images,
                                List.of(rooms, whole("furnitureColumns"), whole("furnitureRows")),
                                () -> rooms.furniture(whole("furnitureColumns"), whole("furnitureRows"))),
                model.image("wallEmissiveImage", images).orElse(BLACK));
        List<Pixels> data = List.of(
                model.image("detailImage", images).orElseGet(GeneratedTexture.CONCRETE::normals),
                model.image("glassImage", images).orElseGet(GeneratedTexture.NOISE::normals),
                picture(
                        "specularImage",
                        images,
                        List.of(facade, wall.isPresent()),
                        wall.isPresent() ? () -> WHITE : facade::specular));
        Pixels normals = picture(
                "wallNormalImage",
                images,
                List.of(facade, wall.isPresent()),
                wall.isPresent() ? () -> FLAT : facade::normals);
        return model.builder()
                .map(
                        MaterialMap.Slot.BASE,
                        MaterialMap.of(picture("wallImage", images, List.of(facade), facade::colour)))
                .map(MaterialMap.Slot.NORMAL, MaterialMap.of(normals))
                .technique(new InteriorMapping(
                        model.uniforms(),
                        images.layers(colours),
                        images.layers(data),
                        model.image("variationImage", images),
                        model.image("lightImage", images),
                        model.image("reflectionImage", images)))
                .build()
                .withStandIn();
    }

    private Pixels walls(String which, PaintImages images) {
        boolean isAtlas = model.uniforms().isOn(which + "Atlas");
        int columns = isAtlas ? whole(which + "Columns") : 1;
        int rows = isAtlas ? whole(which + "Rows") : 1;
        return picture(
                which + "Image",
                images,
                List.of(rooms, columns, rows),
                () -> rooms.walls(columns, rows, which.equals("back")));
    }

    /** @param recipe all that the generated picture depends on */
    private Pixels picture(String feature, PaintImages images, List<Object> recipe, Supplier<Pixels> generate) {
        return model.image(feature, images).orElseGet(() -> images.generated(List.of(feature, recipe), generate));
    }

    private int whole(String feature) {
        return (int) model.uniforms().number(feature);
    }
}
