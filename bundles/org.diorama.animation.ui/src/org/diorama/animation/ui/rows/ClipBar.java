package org.diorama.animation.ui.rows;

import java.util.List;
import java.util.OptionalDouble;
import org.diorama.model.scene.Lane;
import org.diorama.scene.CompiledScene;
import org.eclipse.emf.ecore.EObject;

/** How a clip shows in its row. Each kind of clip implements this. */
public interface ClipBar extends Bar {
    /** A stretch of a bar, in the scene's time. Double-clicking it selects its object. */
    record Part(EObject object, double from, double to, boolean resting) {}

    /** A stretch of the scene's time. */
    record Span(double from, double to) {}

    /**
     * What a bar says about itself.
     *
     * @param detail follows the text where there is room
     * @param unbaked the stretches of falls that are not simulated yet
     */
    record Status(boolean isBroken, String text, String detail, List<Span> unbaked) {
        public static Status broken(String text, String detail) {
            return new Status(true, text, detail, List.of());
        }
    }

    /** Returns the model's object that is selected, muted and soloed for the bar. */
    Lane lane();

    /** Returns the id under which its bake and its problems are found. */
    String id();

    double length();

    @Override
    default List<Lane> items() {
        return List.of(lane());
    }

    @Override
    default double end() {
        return start() + length();
    }

    List<Part> parts();

    /** @param baking how far the element's bake has come, if it is running */
    Status status(CompiledScene scene, OptionalDouble baking);
}
