package org.diorama.model;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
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

    private static final String OWN_SIZE = "Custom";

    /** Chooses among the usual sizes of a picture. */
    public static final Parameter<String> SIZE = new Parameter<>(
            "size",
            "Size",
            "",
            "",
            new ParameterType.Choice<>(
                    Stream.concat(Presets.names(ScenePackage.Literals.RENDER_SETTINGS).stream(), Stream.of(OWN_SIZE))
                            .map(name -> new ParameterType.Option<>(name, name, name))
                            .toList()),
            OWN_SIZE);

    private Rendering() {}

    /** Returns the settings' value of {@link #SIZE}. */
    public static String size(RenderSettings settings) {
        return Presets.current(settings).orElse(OWN_SIZE);
    }

    public static void setSize(RenderSettings settings, String name) {
        if (!name.equals(OWN_SIZE)) {
            Presets.apply(settings, name);
        }
    }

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
