package org.diorama.scene.material;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.HeightImage;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.NormalMaps;
import org.diorama.assets.image.Resampler;
import org.diorama.model.Features;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.compile.CompileContext;
import org.eclipse.emf.ecore.EAttribute;

/** Loads and makes the images of one material. One that cannot be read becomes a problem. */
public record MaterialImages(SceneMaterial material, CompileContext context) {
    private static final int LARGEST_LAYER = 2048;

    /** Returns the image that an attribute names, unless the attribute is blank or has no effect. */
    Optional<Pixels> named(EAttribute attribute) {
        return Features.applies(material, attribute)
                ? context.image(material.getId(), (String) material.eGet(attribute))
                : Optional.empty();
    }

    /** Returns the same for an image that is only ever drawn, whose pixels stay in the file until then. */
    Optional<Pixels> texture(EAttribute attribute) {
        return Features.applies(material, attribute)
                ? context.texture(material.getId(), (String) material.eGet(attribute))
                : Optional.empty();
    }

    /** Returns the image that an attribute names, or else a generated one. */
    Pixels namedOr(EAttribute attribute, List<Object> recipe, Supplier<Pixels> generate) {
        return named(attribute).orElseGet(() -> generated(List.of(attribute, recipe), generate));
    }

    /** Returns the normal map of a height image; see {@link NormalMaps#of}. */
    Optional<Pixels> normalsFromHeights(String path, double depth, boolean repeats) {
        return Optional.of(path)
                .filter(given -> !given.isBlank())
                .flatMap(given -> context.open(
                        material.getId(), path, file -> context.read(file, HeightImage.class, ImageFiles::readHeights)))
                .map(image -> generated(List.of(image, depth, repeats), () -> NormalMaps.of(image, depth, repeats)));
    }

    /** @param recipe all that the image depends on */
    Pixels generated(List<Object> recipe, Supplier<Pixels> generate) {
        return context.cached(Pixels.class, recipe, generate);
    }

    /** Returns the images as squares of one size, which is that of the largest within a limit. */
    List<Pixels> layers(List<Pixels> sources) {
        int side = Math.min(
                LARGEST_LAYER,
                sources.stream()
                        .mapToInt(image -> Math.max(image.width(), image.height()))
                        .max()
                        .orElse(1));
        return sources.stream()
                .map(image -> generated(List.of(image, side), () -> Resampler.square(image, side, false)))
                .toList();
    }
}
