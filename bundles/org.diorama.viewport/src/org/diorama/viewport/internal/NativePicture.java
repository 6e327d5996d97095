package org.diorama.viewport.internal;

import org.diorama.assets.Pixels;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/**
 * A picture in the windowing system's own pixel format. Any thread may make one, and drawing it then converts nothing.
 * That takes another route on each platform.
 */
final class NativePicture {
    private static final boolean IS_WINDOWS = SWT.getPlatform().equals("win32");
    private static final boolean IS_GTK = SWT.getPlatform().equals("gtk");
    private static final PaletteData RGBA = new PaletteData(0xff000000, 0xff0000, 0xff00);
    private static final PaletteData BGR = new PaletteData(0xff, 0xff00, 0xff0000);

    private final ImageData data;
    private final Image image;

    /** The zoom in percent at which SWT last asked for the pixels. */
    private int zoom = 100;

    private NativePicture(Device device, ImageData data) {
        this.data = data;
        image = new Image(device, (ImageDataProvider) this::dataAt);
        // Windows makes and reads back a bitmap when it is first asked for the size.
        image.getBounds();
    }

    static NativePicture opaque(Device device, Pixels pixels) {
        return new NativePicture(device, IS_WINDOWS ? inWindowsOrder(pixels) : asItIs(pixels));
    }

    static NativePicture translucent(Device device, Pixels pixels) {
        ImageData data = asItIs(pixels);
        data.alphaData = new byte[pixels.width() * pixels.height()];
        for (int i = 0; i < data.alphaData.length; i++) {
            data.alphaData[i] = data.data[4 * i + 3];
        }
        return new NativePicture(device, data);
    }

    /** Stretches the picture over an area, which is given in points. */
    void draw(GC gc, Rectangle area) {
        if (IS_GTK && data.alphaData == null) {
            fill(gc, area);
            return;
        }

        // On a HiDPI screen each platform finds the whole of such an image through only one of these calls.
        if (IS_WINDOWS) {
            gc.drawImage(image, area.x, area.y, area.width, area.height);
        } else {
            Rectangle whole = image.getBounds();
            gc.drawImage(image, 0, 0, whole.width, whole.height, area.x, area.y, area.width, area.height);
        }
    }

    void dispose() {
        image.dispose();
    }

    /** Fills an area with the picture as a pattern, because drawing an image on GTK first reads all its pixels back. */
    private void fill(GC gc, Rectangle area) {
        float width = data.width * 100f / zoom;
        float height = data.height * 100f / zoom;
        // A pattern repeats, so a stretched one loses half a pixel all round, lest its opposite edges blend.
        float inset =
                width == area.width && height == area.height || Math.min(data.width, data.height) < 2 ? 0 : 50f / zoom;
        Transform stretch = new Transform(gc.getDevice());
        stretch.translate(area.x, area.y);
        stretch.scale(area.width / (width - 2 * inset), area.height / (height - 2 * inset));
        stretch.translate(-inset, -inset);
        Pattern pattern = new Pattern(gc.getDevice(), image);
        gc.setTransform(stretch);
        gc.setBackgroundPattern(pattern);
        gc.fillRectangle(0, 0, (int) Math.ceil(width), (int) Math.ceil(height));
        gc.setBackgroundPattern(null);
        gc.setTransform(null);
        pattern.dispose();
        stretch.dispose();
    }

    /** The same data at every zoom keeps SWT from resampling it before it is drawn. On macOS it never does. */
    private @Nullable ImageData dataAt(int wanted) {
        zoom = wanted;
        return IS_WINDOWS || IS_GTK || wanted == 100 ? data : null;
    }

    private static ImageData asItIs(Pixels pixels) {
        return new ImageData(pixels.width(), pixels.height(), 32, RGBA, 4, pixels.rgba());
    }

    /** Windows makes its bitmap only when it is drawn, and would then convert any order but this. */
    private static ImageData inWindowsOrder(Pixels pixels) {
        ImageData data = new ImageData(pixels.width(), pixels.height(), 24, BGR);
        byte[] rgba = pixels.rgba();
        for (int y = 0, from = 0; y < data.height; y++) {
            for (int x = 0, to = y * data.bytesPerLine; x < data.width; x++, from += 4, to += 3) {
                data.data[to] = rgba[from + 2];
                data.data[to + 1] = rgba[from + 1];
                data.data[to + 2] = rgba[from];
            }
        }
        return data;
    }
}
