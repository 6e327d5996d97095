package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.ui.Icons;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Image;

/**
 * Finds the icons of a scene's objects. A node's is named by its {@link NodeUi}. Any other class of the model has the
 * file in {@code icons} that bears its name in lower case, or else the icon of its nearest superclass.
 */
public final class ElementIcons {

    private static final Map<EClass, String> FOUND = new HashMap<>();

    private ElementIcons() {}

    public static String name(EObject object) {
        if (object instanceof Node node) {
            return NodeUis.of(node).icon();
        }
        return object instanceof ShapeMesh mesh ? mesh.getShape().getLiteral() : name(object.eClass());
    }

    public static String name(EClass type) {
        return FOUND.computeIfAbsent(type, ElementIcons::search);
    }

    /** Returns a shared image, which the caller must not dispose. */
    public static Image image(EObject object) {
        return Icons.image(ElementIcons.class, name(object));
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
