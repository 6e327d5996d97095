package org.diorama.gltf.write;

import java.io.IOException;
import java.util.Optional;
import org.diorama.assets.EncodedImage;

/** Says where the images of a GLB file are kept. */
@FunctionalInterface
public interface ImageStore {
    ImageStore INSIDE = image -> Optional.empty();

    /** Stores an image beside the file and returns its relative URI, or nothing if it is to go inside. */
    Optional<String> store(EncodedImage image) throws IOException;
}
