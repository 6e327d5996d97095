package org.diorama.scene.export.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;

/** Writes the images that are not in the GLB. They are named by their content, so equal ones are stored once. */
final class WebImages {
    /** An opaque image that takes more than this as PNG is noisy enough to hide JPEG's faults. */
    private static final int LARGEST_PNG = 1 << 19;

    private final WebFiles files;
    private final Map<ByteBuffer, String> paths = new HashMap<>();

    WebImages(WebFiles files) {
        this.files = files;
    }

    Map<String, Object> describe(Pixels image, boolean isColour) throws IOException {
        return Map.of("files", List.of(add(image)), "colour", isColour);
    }

    /**
     * Describes an array of images, which lie below each other. Joining files in a browser spoils alpha, so layers that
     * have it share one file.
     */
    Map<String, Object> describe(List<Pixels> layers, boolean isColour) throws IOException {
        List<String> names = new ArrayList<>();
        if (layers.stream().allMatch(WebImages::isOpaque)) {
            for (Pixels layer : layers) {
                names.add(add(layer));
            }
        } else {
            ByteArrayOutputStream rgba = new ByteArrayOutputStream();
            layers.forEach(layer -> rgba.writeBytes(layer.rgba()));
            names.add(add(new Pixels(
                    layers.get(0).width(), layers.size() * layers.get(0).height(), rgba.toByteArray())));
        }
        return Map.of("files", names, "layers", layers.size(), "colour", isColour);
    }

    private String add(Pixels image) throws IOException {
        ByteBuffer content = ByteBuffer.allocate(Integer.BYTES + image.rgba().length)
                .putInt(image.width())
                .put(image.rgba())
                .rewind();
        if (!paths.containsKey(content)) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageFiles.writePng(image, png);
            boolean isLossy = png.size() > LARGEST_PNG && isOpaque(image);
            String name = "images/"
                    + UUID.nameUUIDFromBytes(content.array()).toString().substring(0, 13);
            paths.put(
                    content,
                    isLossy
                            ? files.add(name + ".jpg", ImageFiles.jpeg(image))
                            : files.add(name + ".png", png.toByteArray()));
        }
        return paths.get(content);
    }

    private static boolean isOpaque(Pixels image) {
        return IntStream.range(0, image.width() * image.height()).allMatch(i -> image.rgba()[4 * i + 3] == -1);
    }
}
