package org.diorama.assets;

/**
 * The bytes of an image file. The array is shared and never written.
 *
 * @param mediaType {@link #PNG} or {@link #JPEG}, the two formats that glTF and every browser read
 */
public record EncodedImage(String mediaType, byte[] bytes) {
    public static final String PNG = "image/png";
    public static final String JPEG = "image/jpeg";
}
