package org.diorama.ui;

import java.util.Optional;
import org.diorama.assets.Pixels;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;

/** Loads the SVG files of a bundle's icons folder. Icons that several bundles show are in this bundle's folder. */
public final class Icons {
    private Icons() {}

    /** @param owner any class of the bundle that holds {@code icons/NAME.svg} */
    public static ImageDescriptor descriptor(Class<?> owner, String name) {
        return find(owner, name).orElseGet(ImageDescriptor::getMissingImageDescriptor);
    }

    public static Optional<ImageDescriptor> find(Class<?> owner, String name) {
        String path = "icons/" + name + ".svg";
        return ResourceLocator.imageDescriptorFromBundle(owner, path)
                .or(() -> ResourceLocator.imageDescriptorFromBundle(Icons.class, path));
    }

    /** Returns an icon's pixels. At a zoom of 100 it is 16 pixels across. */
    public static Pixels pixels(Class<?> owner, String name, int zoom) {
        ImageData data = image(owner, name).getImageData(zoom);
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

    /** Returns a shared image, which the caller must not dispose. */
    public static Image image(Class<?> owner, String name) {
        var registry = JFaceResources.getImageRegistry();
        String key = owner.getName() + "/" + name;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, descriptor(owner, name));
        }
        return registry.get(key);
    }
}
