package org.diorama.assets;

/** The bytes of an image file in a format that glTF and browsers read. The array is shared and never written. */
public record EncodedImage(String mediaType, byte[] bytes) {
    public static final String PNG = "image/png";
    public static final String JPEG = "image/jpeg";

    /** In glTF it needs an extension. */
    public static final String WEBP = "image/webp";

    /** Returns the extension for a file of these bytes, without a dot. */
    public String extension() {
        return mediaType.equals(JPEG) ? "jpg" : mediaType.substring(mediaType.indexOf('/') + 1);
    }
}
