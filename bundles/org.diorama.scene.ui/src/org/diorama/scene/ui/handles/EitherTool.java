package org.diorama.scene.ui.handles;

import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;

/** Gives a press to one tool, or where that does not take it to another. */
final class EitherTool implements ViewportTool {
    private final ViewportTool first;
    private final ViewportTool second;
    private ViewportTool pressed;

    EitherTool(ViewportTool first, ViewportTool second) {
        this.first = first;
        this.second = second;
        pressed = first;
    }

    @Override
    public boolean takes(ToolEvent event) {
        return first.takes(event) || second.takes(event);
    }

    @Override
    public void hover(ToolEvent event) {
        first.hover(event);
        if (first.takes(event)) {
            second.exit();
        } else {
            second.hover(event);
        }
    }

    @Override
    public void press(ToolEvent event) {
        pressed = first.takes(event) ? first : second;
        pressed.press(event);
    }

    @Override
    public void drag(ToolEvent event) {
        pressed.drag(event);
    }

    @Override
    public void release(ToolEvent event) {
        pressed.release(event);
    }

    @Override
    public void exit() {
        first.exit();
        second.exit();
    }
}
