package org.diorama.scene.ui.handles;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.props.PropBrush;
import org.diorama.scene.ui.props.TerrainMode;
import org.diorama.ui.Commands;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * Gives a scene's viewer its handles, and a tool bar the buttons that choose among them, the props brush and the
 * terrain's tools.
 */
public final class ToolButtons {
    private final ToolBar bar;
    private final Viewport viewer;
    private final PropBrush brush;
    private final TerrainMode terrain;
    private final HandleTool tool;
    private final ViewportTool handlesAndPaths;
    private final Map<ToolMode, ToolItem> modes = new EnumMap<>(ToolMode.class);
    private final BiConsumer<String, Runnable> commands;
    private final ToolItem local;
    private final ToolItem snap;
    private @Nullable ViewportTool given;

    /**
     * @param readout is told the amount of a drag, and an empty text when the drag ends
     * @param commands is given each command's id, without the prefix {@code org.diorama.ui.}, and its action
     */
    public ToolButtons(
            ToolBar bar,
            SceneDocument document,
            Viewport viewer,
            PropBrush brush,
            TerrainMode terrain,
            Consumer<String> readout,
            BiConsumer<String, Runnable> commands) {
        this.commands = commands;
        this.bar = bar;
        this.viewer = viewer;
        this.brush = brush;
        this.terrain = terrain;
        // The handles come second, so that they are drawn over the paths.
        MotionPathTool paths = new MotionPathTool(document, viewer, readout);
        tool = new HandleTool(document, viewer, readout);
        handlesAndPaths = new EitherTool(tool, paths);
        new ToolItem(bar, SWT.SEPARATOR);
        for (ToolMode mode : ToolMode.values()) {
            String name = mode.name().toLowerCase(Locale.ROOT);
            modes.put(mode, command(SWT.CHECK, name, mode.label(), () -> choose(mode)));
        }
        new ToolItem(bar, SWT.SEPARATOR);
        local = toggle("local", "Use the object's own axes instead of the world's");
        snap = toggle("snap", Texts.keys("Snap to steps; holding Ctrl does the opposite"));
        new ToolItem(bar, SWT.SEPARATOR);
        command(SWT.PUSH, "drop", "Drop the selection to the ground", () -> DropToGround.run(document, tool.nodes()));
        terrain.changed().add(bar, this::giveTool);
    }

    /** Activates the current tool with the current settings. */
    public void start() {
        choose(tool.mode());
    }

    public void paint() {
        choose(ToolMode.PAINT);
    }

    private void choose(ToolMode chosen) {
        modes.forEach((mode, item) -> item.setSelection(mode == chosen));
        tool.configure(chosen, local.getSelection(), snap.getSelection());
        brush.setActive(chosen == ToolMode.PAINT);
        terrain.setActive(chosen == ToolMode.TERRAIN);
        giveTool();
    }

    private void giveTool() {
        ViewportTool next =
                tool.mode() == ToolMode.PAINT ? brush : terrain.tool().orElse(handlesAndPaths);
        if (next != given) {
            given = next;
            viewer.setTool(next);
        }
    }

    /** Adds a button that does what a command does. */
    private ToolItem command(int style, String name, String tip, Runnable action) {
        commands.accept("handles." + name, action);
        return addButton(style, name, tip, id(name), action);
    }

    private ToolItem toggle(String name, String tip) {
        ToolItem item = addButton(SWT.CHECK, name, tip, id(name), this::start);
        commands.accept("handles." + name, () -> {
            item.setSelection(!item.getSelection());
            start();
        });
        return item;
    }

    public ToolItem addButton(int style, String icon, String tip, String commandId, Runnable action) {
        ToolItem item = new ToolItem(bar, style);
        item.setImage(Icons.image(ToolButtons.class, icon));
        item.setToolTipText(tip);
        bar.addListener(SWT.MouseEnter, event -> item.setToolTipText(Commands.withKey(tip, commandId)));
        item.addListener(SWT.Selection, event -> {
            action.run();
            viewer.getControl().setFocus();
        });
        return item;
    }

    private static String id(String name) {
        return "org.diorama.ui.handles." + name;
    }
}
