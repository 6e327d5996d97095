package org.diorama.viewer;

/**
 * Takes over a viewer's left button. Clients implement it, and any method that is added will have a default. It is
 * called on the UI thread, and never while the user navigates. A press with Alt always navigates.
 */
public interface MouseTool {
    /** Returns whether a press here is the tool's. Any other selects or orbits. It may be asked more than once. */
    default boolean takes(Pointer pointer) {
        return true;
    }

    /** Called when the mouse moved over the viewer, or the view or a modifier key changed, with no button held. */
    default void hover(Pointer pointer) {}

    /** Called when the left button went down where the tool {@link #takes} it. */
    default void press(Pointer pointer) {}

    /** Called when the mouse moved between a press and its release, perhaps outside the viewer. */
    default void drag(Pointer pointer) {}

    /** Called after every press, even if the tool is replaced or the focus is lost in between. */
    default void release(Pointer pointer) {}

    /**
     * Called when the mouse is not over the viewer or began to navigate, or the tool was replaced. It may come
     * repeatedly.
     */
    default void exit() {}
}
