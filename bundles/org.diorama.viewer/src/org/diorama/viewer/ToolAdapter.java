package org.diorama.viewer;

import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;

/** Presents a client's tool to the viewport. */
record ToolAdapter(MouseTool tool) implements ViewportTool {
    @Override
    public boolean takes(ToolEvent event) {
        return tool.takes(new Pointer(event));
    }

    @Override
    public void hover(ToolEvent event) {
        tool.hover(new Pointer(event));
    }

    @Override
    public void press(ToolEvent event) {
        tool.press(new Pointer(event));
    }

    @Override
    public void drag(ToolEvent event) {
        tool.drag(new Pointer(event));
    }

    @Override
    public void release(ToolEvent event) {
        tool.release(new Pointer(event));
    }

    @Override
    public void exit() {
        tool.exit();
    }
}
