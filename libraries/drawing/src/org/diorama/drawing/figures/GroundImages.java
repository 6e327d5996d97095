package org.diorama.drawing.figures;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.diorama.base.InputException;
import org.diorama.drawing.files.Picture;
import org.diorama.drawing.files.Shelf;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.diorama.runtime.shading.TemplateTexels;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;

/** Reads the images of a terrain's templates and of its overlay. */
final class GroundImages {
    private static final double SMALLEST_TILING = 1e-3;
    private static final Picture WHITE = new Picture(1, 1, new byte[] {-1, -1, -1, -1});
    private static final Picture LEVEL = new Picture(1, 1, new byte[] {-128, -128, -1, -1});

    private GroundImages() {}

    /** Returns the values of terrain_templates.glsl. */
    static Values templates(List<Template> templates, Path terrain, Shelf shelf) throws InputException {
        List<Optional<Path>> images = templates.stream()
                .flatMap(template -> template.images().stream())
                .map(image -> image instanceof ImageSource.File file
                        ? Optional.of(inLevel(file.path(), terrain))
                        : Optional.<Path>empty())
                .toList();
        List<Path> files = images.stream().flatMap(Optional::stream).toList();
        Values arrays = shelf.get(
                Values.class,
                files.isEmpty() ? List.of(terrain) : files,
                images.stream().map(Optional::isPresent).toList(),
                () -> arrays(images));
        return new Values()
                .setAll(arrays)
                .set("templateCount", (double) templates.size())
                .set(
                        "templateLooks",
                        templates.stream()
                                .flatMapToDouble(each -> DoubleStream.concat(
                                        Arrays.stream(each.tint().linear().toArray()),
                                        DoubleStream.of(each.roughness())))
                                .toArray())
                .set(
                        "templateRepeats",
                        templates.stream()
                                .mapToDouble(each -> 1 / Math.max(SMALLEST_TILING, each.tiling()))
                                .toArray());
    }

    /** A terrain in a jar is read from a copy, so its images are looked for where a level keeps them. */
    static Path inLevel(Path image, Path terrain) {
        return terrain.resolveSibling("../textures/" + image.getFileName()).normalize();
    }

    /** Returns an overlay's image, with its colours multiplied by its alpha. */
    static Texels overlay(Path file, Shelf shelf) throws InputException {
        return shelf.get(Texels.class, List.of(file), "overlay", () -> {
            Picture picture = Picture.read(file);
            byte[] rgba = picture.rgba();
            for (int at = 0; at < rgba.length; at++) {
                rgba[at] = at % 4 == 3 ? rgba[at] : (byte) ((rgba[at] & 255) * (rgba[at | 3] & 255) / 255);
            }
            return picture.texels(new Texels.Sampling(true, true, Texels.Sampling.CLAMP, Texels.Sampling.CLAMP));
        });
    }

    /** @param images each template's colour, normals, heights and roughness in turn */
    private static Values arrays(List<Optional<Path>> images) throws InputException {
        List<Picture> pictures = new ArrayList<>();
        for (Optional<Path> image : images) {
            try {
                pictures.add(image.isPresent() ? Picture.read(image.get()) : pictures.size() % 4 == 1 ? LEVEL : WHITE);
            } catch (IOException e) {
                throw InputException.of(image.orElseThrow(), e);
            }
        }
        int side = pictures.stream()
                .mapToInt(each -> TemplateTexels.sideFor(each.width(), each.height()))
                .max()
                .orElseThrow();
        Map<Picture, byte[]> squares = new HashMap<>();
        IntFunction<byte[]> square = index -> squares.computeIfAbsent(
                pictures.get(index), each -> each.square(side).rgba());
        Texels colours = new Texels(Texels.Format.COLOUR, side, side, images.size() / 4, Texels.Sampling.REPEATING);
        Texels normals = new Texels(Texels.Format.COLOUR, side, side, images.size() / 4, Texels.Sampling.REPEATING);
        ByteBuffer colourBytes = colours.write();
        ByteBuffer normalBytes = normals.write();
        for (int first = 0; first < images.size(); first += 4) {
            boolean hasHeights = images.get(first + 2).isPresent();
            colourBytes.put(TemplateTexels.colours(
                    square.apply(first), square.apply(hasHeights ? first + 2 : first), hasHeights));
            normalBytes.put(TemplateTexels.normals(square.apply(first + 1), square.apply(first + 3)));
        }
        return new Values().set("templateColours", colours).set("templateNormals", normals);
    }
}
