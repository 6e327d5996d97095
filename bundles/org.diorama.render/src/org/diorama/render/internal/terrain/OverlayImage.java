package org.diorama.render.internal.terrain;

import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.Resampler;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The image of a terrain's overlay, ready for the GPU. Loading it is for a worker.
 *
 * @param version changes when the file does
 * @param pixels with their colours multiplied by alpha, so that filtering leaves no dark fringe around clear parts
 * @param warning empty unless the image cannot be read
 */
public record OverlayImage(ImageSource source, FileStamp version, Pixels pixels, String warning) {
    /** A larger image is shrunk to this side, at which it takes 358 MB with its mip levels. */
    private static final int LARGEST_SIDE = 8192;

    private static final Pixels CLEAR = new Pixels(1, 1, new byte[4]);

    /** Loads an overlay's image, or returns the previous one itself if that is of the same, unchanged file. */
    static OverlayImage of(Overlay overlay, @Nullable OverlayImage previous) {
        FileStamp version = overlay.file().map(FileStamp::of).orElse(FileStamp.MISSING);
        if (previous != null && previous.source.equals(overlay.image()) && previous.version.equals(version)) {
            return previous;
        }
        try {
            Pixels pixels = overlay.file().isEmpty()
                    ? CLEAR
                    : prepared(ImageFiles.read(overlay.file().get()));
            return new OverlayImage(overlay.image(), version, pixels, "");
        } catch (InputException e) {
            return new OverlayImage(overlay.image(), version, CLEAR, e.getMessage());
        }
    }

    private static Pixels prepared(Pixels image) {
        byte[] rgba = image.rgba().clone();
        for (int alpha = 3; alpha < rgba.length; alpha += 4) {
            for (int at = alpha - 3; at < alpha && rgba[alpha] != -1; at++) {
                rgba[at] = (byte) (((rgba[at] & 255) * (rgba[alpha] & 255) + 127) / 255);
            }
        }
        Pixels multiplied = new Pixels(image.width(), image.height(), rgba);
        return Math.max(image.width(), image.height()) > LARGEST_SIDE
                ? Resampler.square(multiplied, LARGEST_SIDE, false)
                : multiplied;
    }
}
