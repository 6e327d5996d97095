package org.diorama.viewport.input;

/** Takes over the left button of a viewer. It is called on the UI thread, and never while the user navigates. */
public interface ViewportTool {
    /** Returns whether a press here is the tool's. Any other picks or orbits. */
    default boolean takes(ToolEvent event) {
        return true;
    }

    /** Called when the mouse, the view or a modifier key changed with no button held. */
    default void hover(ToolEvent event) {}

    default void press(ToolEvent event) {}

    default void drag(ToolEvent event) {}

    /** Called after every press, even if the tool is replaced or the focus is lost in between. */
    default void release(ToolEvent event) {}

    /** Called when the mouse left the viewport or began to navigate. */
    default void exit() {}
}
