package org.diorama.assets.texture;

import java.util.function.Supplier;
import org.diorama.assets.Pixels;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Seamless textures that need no file. Each is made on first use, which is too slow for the UI thread, and is the same
 * on every machine. The ground textures suit a repeat of some metres, and the others a repeat of one metre.
 */
public enum GeneratedTexture {
    GRASS(GroundTextures::grass),
    ROCK(GroundTextures::rock),
    SAND(GroundTextures::sand),
    EARTH(GroundTextures::earth),
    SNOW(GroundTextures::snow),
    ROAD(GroundTextures::road),
    CONCRETE(BuildingTextures::concrete),
    WOOD(BuildingTextures::wood),
    PLANKS(BuildingTextures::planks),
    BRICKS(BuildingTextures::bricks),
    COBBLES(BuildingTextures::cobbles),
    NOISE(BuildingTextures::noise),
    BARK(PlantTextures::bark),
    /** This and the leaves are one sprig, cut out by alpha. */
    NEEDLES(PlantTextures::needles),
    LEAVES(PlantTextures::leaves);

    private record Images(Pixels colour, Pixels normals) {}

    private final Supplier<TextureCanvas> recipe;
    private @Nullable Images images;

    GeneratedTexture(Supplier<TextureCanvas> recipe) {
        this.recipe = recipe;
    }

    /** Returns the colour image, in sRGB. */
    public Pixels colour() {
        return images().colour;
    }

    /** Returns the normal map, in tangent space with green pointing up the image. */
    public Pixels normals() {
        return images().normals;
    }

    private synchronized Images images() {
        Images made = images;
        if (made == null) {
            TextureCanvas canvas = recipe.get();
            made = new Images(canvas.colour(), canvas.normals());
            images = made;
        }
        return made;
    }
}
