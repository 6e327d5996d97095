package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.diorama.base.Rgb;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.ui.Icons;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;

/**
 * Finds the icons of a scene's objects. A node's is named by its {@link NodeUi}. Any other class of the model has the
 * file in {@code icons} that bears its name in lower case, or else the icon of its nearest superclass.
 */
public final class ElementIcons {

    private static final Map<EClass, String> FOUND = new HashMap<>();
    private static final Map<String, Boolean> EXISTS = new HashMap<>();

    private ElementIcons() {}

    /** Returns the icon {@code FAMILY/KIND}, or the family's own if there is none, as for another plug-in's kind. */
    static String ofKind(String family, String kind) {
        String name = family + "/" + kind;
        boolean exists = kind.matches("\\w+")
                && EXISTS.computeIfAbsent(
                        name, same -> ElementIcons.class.getResource("/icons/" + name + ".svg") != null);
        return exists ? name : family;
    }

    public static String name(EObject object) {
        if (object instanceof Node node) {
            return NodeUis.of(node).icon();
        } else if (object instanceof Leg leg && leg.getKind() == LegKind.LET_GO) {
            return "fall";
        }
        return object instanceof ShapeMesh mesh ? mesh.getShape().getLiteral() : name(object.eClass());
    }

    public static String name(EClass type) {
        return FOUND.computeIfAbsent(type, ElementIcons::search);
    }

    /** Returns a shared image, which the caller must not dispose. */
    public static Image image(EObject object) {
        return object instanceof StandardMaterial material
                ? ball(material.getColour())
                : Icons.image(ElementIcons.class, name(object));
    }

    /** Colours are rounded to 16 levels, so that dragging one does not make an image at every move. */
    private static Image ball(Rgb colour) {
        int rounded = (colour.packed() >> 4 & 0x0f0f0f) * 17;
        String key = ElementIcons.class.getName() + "/ball" + rounded;
        ImageRegistry registry = JFaceResources.getImageRegistry();
        if (registry.getDescriptor(key) == null) {
            registry.put(key, ImageDescriptor.createFromImageDataProvider(zoom -> tintedBall(rounded, zoom)));
        }
        return registry.get(key);
    }

    /** The ball's red is how much of the colour shows, and its green is a grey that is added. */
    private static ImageData tintedBall(int colour, int zoom) {
        ImageData ball = Icons.image(ElementIcons.class, "material-ball").getImageData(zoom);
        ImageData tinted = new ImageData(ball.width, ball.height, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        for (int y = 0; y < ball.height; y++) {
            for (int x = 0; x < ball.width; x++) {
                RGB shade = ball.palette.getRGB(ball.getPixel(x, y));
                int pixel = 0;
                for (int shift = 0; shift < 24; shift += 8) {
                    pixel |= Math.min(255, (colour >> shift & 255) * shade.red / 255 + shade.green) << shift;
                }
                tinted.setPixel(x, y, pixel);
                tinted.setAlpha(x, y, ball.getAlpha(x, y));
            }
        }
        return tinted;
    }

    private static String search(EClass type) {
        List<EClass> line = new ArrayList<>(type.getEAllSuperTypes());
        line.add(type);
        return line.stream()
                .map(each -> each.getName().toLowerCase(Locale.ROOT))
                .map(name -> name.replace("scenematerial", "material"))
                .filter(name -> Icons.find(ElementIcons.class, name).isPresent())
                .reduce((general, special) -> special)
                .orElse("mesh");
    }
}
