package org.diorama.ui;

import java.util.Optional;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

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
