package org.diorama.gltf.write;

import java.io.IOException;
import java.util.Optional;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.NormalMaps;

/** Says where the images of a GLB file are kept. */
@FunctionalInterface
public interface ImageStore {
    ImageStore INSIDE = image -> Optional.empty();

    /** Stores an image beside the file and returns its relative URI, or nothing if it is to go inside. */
    Optional<String> store(EncodedImage image) throws IOException;

    /** Returns the file of an image. A store that serves many GLB files may keep it. */
    default EncodedImage encode(Pixels pixels, boolean flipsGreen) throws IOException {
        return ImageFiles.encode(flipsGreen ? NormalMaps.withGreenFlipped(pixels.decoded()) : pixels);
    }
}
