package org.diorama.viewport.input;

import java.util.List;
import org.diorama.graph.ViewBox;

/**
 * A rectangle that was dragged out in a viewer.
 *
 * @param objectIds the ids of the objects that lie wholly inside it
 * @param modifiers the keys that were held, such as {@code SWT.SHIFT} and {@code SWT.MOD1}
 */
public record BoxEvent(ViewBox box, List<String> objectIds, int modifiers) {}
