package org.diorama.animation.ui.paint;

import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.swt.graphics.Rectangle;

/**
 * What a drag shows while it lasts.
 *
 * @param band the rubber band, or where legs would be dropped
 * @param guide the time of the edge that the drag has snapped to
 * @param readout to show beside the pointer, or empty
 */
public record DragFeedback(Optional<Rectangle> band, OptionalDouble guide, String readout) {
    public static final DragFeedback NONE = new DragFeedback(Optional.empty(), OptionalDouble.empty(), "");

    public static DragFeedback saying(String readout) {
        return new DragFeedback(Optional.empty(), OptionalDouble.empty(), readout);
    }
}
