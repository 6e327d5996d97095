package org.diorama.animation.ui.paint;

import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.swt.graphics.Rectangle;

/**
 * What a drag shows while it lasts.
 *
 * @param band the rubber band
 * @param guide the time of the edge that the drag has snapped to
 * @param readout for the corner above the names, or empty
 */
public record DragFeedback(Optional<Rectangle> band, OptionalDouble guide, String readout) {
    public static final DragFeedback NONE = new DragFeedback(Optional.empty(), OptionalDouble.empty(), "");
}
