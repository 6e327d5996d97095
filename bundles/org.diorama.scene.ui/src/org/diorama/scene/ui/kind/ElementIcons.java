package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.ui.Icons;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Image;

/**
 * The icons of a scene's objects. A model class gets its own from a file in {@code icons} that has its name in lower
 * case, and otherwise takes that of its nearest superclass.
 */
public final class ElementIcons {
    private static final Map<String, String> OTHER_NAMES =
            Map.of("generator", "formation", "terrainnode", "terrain", "scenematerial", "material");
    private static final Map<EClass, String> FOUND = new HashMap<>();

    private ElementIcons() {}

    public static String name(EObject object) {
        if (object instanceof MeshNode node && node.getMesh() != null) {
            return name(node.getMesh());
        }
        if (object instanceof Lamp lamp && lamp.getKind() == LampKind.SPOT) {
            return "spot";
        }
        return object instanceof ShapeMesh mesh ? mesh.getShape().getLiteral() : name(object.eClass());
    }

    public static String name(EClass type) {
        return FOUND.computeIfAbsent(type, ElementIcons::search);
    }

    /** A shared image, which the caller must not dispose. */
    public static Image image(EObject object) {
        return Icons.image(ElementIcons.class, name(object));
    }

    private static String search(EClass type) {
        List<EClass> line = new ArrayList<>(type.getEAllSuperTypes());
        line.add(type);
        return line.stream()
                .map(each -> each.getName().toLowerCase(Locale.ROOT))
                .map(name -> OTHER_NAMES.getOrDefault(name, name))
                .filter(name -> Icons.find(ElementIcons.class, name).isPresent())
                .reduce((general, special) -> special)
                .orElse("mesh");
    }
}
