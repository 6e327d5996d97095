package org.diorama.model;

import java.util.List;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Reaches a scene's render settings, which it holds only once somebody has changed one. */
public final class Rendering {
    /** The settings that change each picture, whichever camera it is seen through. */
    public static final List<EStructuralFeature> PICTURE =
            Features.editable(ScenePackage.Literals.RENDER_SETTINGS).stream()
                    .filter(feature -> feature instanceof EAttribute
                            && Features.section(feature).equals("Render"))
                    .toList();

    private Rendering() {}

    /** Returns the settings to read. Those of a scene without any are the defaults, and are not part of it. */
    public static RenderSettings settings(Scene scene) {
        RenderSettings own = scene.getRender();
        return own == null ? SceneFactory.eINSTANCE.createRenderSettings() : own;
    }

    /** Returns the settings to change, and adds them to a scene that has none. Call it within an edit. */
    public static RenderSettings toEdit(Scene scene) {
        RenderSettings settings = settings(scene);
        scene.setRender(settings);
        return settings;
    }

    /** Returns the width of the scene's pictures over their height. */
    public static double aspect(Scene scene) {
        RenderSettings settings = settings(scene);
        return (double) settings.getWidth() / settings.getHeight();
    }
}
