package org.diorama.scene.ui.entity;

import org.diorama.base.Rgb;
import org.diorama.model.entity.EntityKind;
import org.diorama.ui.Icons;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/** Draws the icons of kinds of entity in their colours. */
public final class EntityIcons {
    private EntityIcons() {}

    public static ImageDescriptor descriptor(String icon, Rgb colour) {
        return ImageDescriptor.createFromImageDataProvider(zoom -> tinted(icon, colour, zoom));
    }

    /** Returns a shared image, which the caller must not dispose. */
    public static Image image(EntityKind kind) {
        return image(kind.icon(), kind.colour());
    }

    static Image image(String icon, Rgb colour) {
        var registry = JFaceResources.getImageRegistry();
        String key = EntityIcons.class.getName() + "/" + icon + colour;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, descriptor(icon, colour));
        }
        return registry.get(key);
    }

    /** @param zoom in percent */
    public static ImageData tinted(String icon, Rgb colour, int zoom) {
        ImageData shape = Icons.image(EntityIcons.class, "entity/" + icon).getImageData(zoom);
        ImageData tinted = new ImageData(shape.width, shape.height, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        for (int y = 0; y < shape.height; y++) {
            for (int x = 0; x < shape.width; x++) {
                tinted.setPixel(x, y, colour.packed());
                tinted.setAlpha(x, y, shape.getAlpha(x, y));
            }
        }
        return tinted;
    }
}
