package org.diorama.animation.ui.rows;

import java.util.List;
import java.util.OptionalDouble;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.scene.CompiledScene;
import org.eclipse.emf.ecore.EObject;

/** How a clip shows in its row. Each kind of clip implements this. */
public interface ClipBar {
    /** A stretch of a bar, in the scene's time. Double-clicking it selects its object. */
    record Part(EObject object, double from, double to, boolean resting) {}

    enum Readiness {
        BROKEN,
        LIVE,
        BAKED
    }

    /**
     * What a bar says about itself.
     *
     * @param detail follows the text where there is room
     * @param baked the fraction of a running bake that is done
     */
    record Status(Readiness readiness, String text, String detail, double baked) {}

    /** Returns the model's object that is selected, muted and soloed for the bar. */
    Lane lane();

    /** Returns the element in whose row the bar stands. */
    Element element();

    double start();

    double length();

    default double end() {
        return start() + length();
    }

    List<Part> parts();

    /** @param baking how far the element's bake has come, if it is running */
    Status status(CompiledScene scene, OptionalDouble baking);
}
