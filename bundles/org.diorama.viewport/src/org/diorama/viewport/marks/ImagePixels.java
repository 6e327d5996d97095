package org.diorama.viewport.marks;

import org.diorama.assets.Pixels;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;

/** Converts SWT's images to the pixels that marks and screens show. */
public final class ImagePixels {
    private ImagePixels() {}

    public static Pixels of(ImageData data) {
        byte[] rgba = new byte[4 * data.width * data.height];
        for (int i = 0; i < data.width * data.height; i++) {
            RGB colour = data.palette.getRGB(data.getPixel(i % data.width, i / data.width));
            rgba[4 * i] = (byte) colour.red;
            rgba[4 * i + 1] = (byte) colour.green;
            rgba[4 * i + 2] = (byte) colour.blue;
            rgba[4 * i + 3] = (byte) data.getAlpha(i % data.width, i / data.width);
        }
        return new Pixels(data.width, data.height, rgba);
    }
}
