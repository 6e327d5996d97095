package org.diorama.viewport.input;

/** Takes over the left button of a viewer. It is called on the UI thread, and never while the user navigates. */
public interface ViewportTool {
    /** Whether a press here is the tool's. Any other picks or orbits. */
    default boolean takes(ToolEvent event) {
        return true;
    }

    /** The mouse, the view or a modifier key changed with no button held. */
    default void hover(ToolEvent event) {}

    default void press(ToolEvent event) {}

    default void drag(ToolEvent event) {}

    /** Follows every press, even if the tool is replaced or the focus is lost in between. */
    default void release(ToolEvent event) {}

    /** The mouse left the viewer or began to navigate. */
    default void exit() {}
}
