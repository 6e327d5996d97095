package org.diorama.scene.ui.handles;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.diorama.model.Scenes;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.props.PropBrush;
import org.diorama.scene.ui.props.TerrainMode;
import org.diorama.ui.Actions;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Commands;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * Gives a scene's viewer its tools, and a tool bar the buttons that choose among them and say how they snap.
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
    private final SnapOptions snapping;
    private final MeasureTool ruler;
    private final PathTool route;
    private final Stamp stamp;
    private final Arranging arranging;
    private final ChangeNotifier changed = new ChangeNotifier();
    private final ChangeNotifier hintChanged = new ChangeNotifier();
    private final SceneDocument document;
    private ToolMode chosen = ToolMode.MOVE;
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
        this.document = document;
        this.bar = bar;
        this.viewer = viewer;
        this.brush = brush;
        this.terrain = terrain;
        // The handles come second, so that they are drawn over the paths.
        MotionPathTool paths = new MotionPathTool(document, viewer, readout);
        snapping = new SnapOptions(viewer.getControl());
        tool = new HandleTool(document, viewer, snapping, readout);
        ruler = new MeasureTool(document, viewer, snapping, readout);
        route = new PathTool(document, viewer, hintChanged::fire);
        stamp = new Stamp(document, viewer, snapping);
        arranging = new Arranging(document, tool, bar);
        handlesAndPaths = new EitherTool(tool, paths);
        new ToolItem(bar, SWT.SEPARATOR);
        for (ToolMode mode : ToolMode.values()) {
            String name = mode.name().toLowerCase(Locale.ROOT);
            // Few scenes have a navigation mesh, so its tool is only in the menus.
            if (mode == ToolMode.ROUTE) {
                commands.accept("handles." + name, () -> choose(mode));
            } else {
                modes.put(mode, command(SWT.CHECK, name, mode.label(), () -> choose(mode)));
            }
        }
        new ToolItem(bar, SWT.SEPARATOR);
        local = toggle("local", "Use the object's own axes instead of the world's");
        addSnapping();
        commands.accept("handles.drop", arranging::dropToGround);
        commands.accept("stamp.turn", () -> stamp.turn(90));
        commands.accept(
                "stamp.turnFinely", () -> stamp.turn(SnapSteps.preferred().degrees()));
        commands.accept("brush.larger", () -> step(1));
        commands.accept("brush.smaller", () -> step(-1));
        terrain.changed().add(bar, this::giveTool);
        stamp.changed().add(bar, this::start);
    }

    /** Activates the current tool with the current settings. The stamp takes the place of any. */
    public void start() {
        ToolMode active = stamp.isActive() ? ToolMode.SELECT : chosen;
        modes.forEach((mode, item) -> item.setSelection(mode == chosen && !stamp.isActive()));
        tool.configure(active, local.getSelection());
        ruler.setActive(active == ToolMode.MEASURE);
        route.setActive(active == ToolMode.ROUTE);
        brush.setActive(active == ToolMode.PAINT);
        terrain.setActive(active == ToolMode.TERRAIN);
        giveTool();
        changed.fire();
    }

    public void paint() {
        choose(ToolMode.PAINT);
    }

    /** Whether a click beside the handles selects. */
    public boolean isSelecting() {
        return given == handlesAndPaths;
    }

    public Stamp stamp() {
        return stamp;
    }

    /** Fires when another tool is taken up. */
    public ChangeNotifier changed() {
        return changed;
    }

    /** Fires when the {@link #hint} of the same tool changes. */
    public ChangeNotifier hintChanged() {
        return hintChanged;
    }

    /** Returns what the footer says of the tool, if it needs explaining. */
    public Optional<String> hint() {
        return stamp.hint().or(() -> switch (chosen) {
            case PIVOT ->
                Optional.of("Drag the pivot of a mesh, group or instance · V and a click put it on a vertex · W ends");
            case MEASURE ->
                Optional.of(Texts.keys(
                        "Drag or click twice to measure · Shift keeps to an axis · Ctrl does not snap · W ends"));
            case ROUTE -> Optional.of(route.hint());
            case PAINT, TERRAIN -> Optional.<String>empty();
            default ->
                document.selected(NavigationMesh.class).stream().findAny().map(any -> route.legend());
        });
    }

    /** Adds the commands that align the selection and move its pivots. */
    public void fillContextMenu(IMenuManager menu) {
        IAction byHand = Menus.action("By &Handle, or to a Vertex", "", () -> choose(ToolMode.PIVOT));
        byHand.setActionDefinitionId(id("pivot"));
        arranging.fill(menu, byHand);
        if (!document.selected(NavigationMesh.class).isEmpty()) {
            addPathEntry(menu);
        }
    }

    /** Adds the entry that takes up the tool for trying paths, if the scene has a navigation mesh. */
    public void addPathEntry(IMenuManager menu) {
        if (!Scenes.all(document.scene(), NavigationMesh.class).isEmpty()) {
            IAction entry = Menus.action(ToolMode.ROUTE.label(), "", () -> {
                choose(ToolMode.ROUTE);
                viewer.getControl().setFocus();
            });
            entry.setActionDefinitionId(id("route"));
            menu.add(entry);
        }
    }

    private void addSnapping() {
        ToolItem snap = command(
                SWT.CHECK,
                "snap",
                Texts.keys("Snap; holding Ctrl does the opposite"),
                () -> snapping.setOn(!snapping.isOn()));
        ToolItem step = new ToolItem(bar, SWT.PUSH);
        String tip = "What to snap to, and the step of the grid";
        step.setToolTipText(tip);
        bar.addListener(SWT.MouseEnter, event -> step.setToolTipText(Commands.withKey(tip, id("snapping"))));
        Actions.attachDropDown(step, snapping::fill);
        Menu atMouse = Menus.create(viewer.getControl(), snapping::fill);
        commands.accept("handles.snapping", () -> atMouse.setVisible(true));
        step.setText(snapping.buttonText());
        snapping.changed().add(bar, () -> {
            snap.setSelection(snapping.isOn());
            if (!step.getText().equals(snapping.buttonText())) {
                step.setText(snapping.buttonText());
            }
        });
    }

    private void step(int steps) {
        if (brush.isActive()) {
            brush.stepRadius(steps);
        } else {
            snapping.step(steps);
        }
    }

    private void choose(ToolMode mode) {
        chosen = mode;
        stamp.stop();
        start();
    }

    private void giveTool() {
        ViewportTool next = stamp.isActive()
                ? stamp
                : switch (chosen) {
                    case PAINT -> brush;
                    case MEASURE -> ruler;
                    case ROUTE -> route;
                    default -> terrain.tool().orElse(handlesAndPaths);
                };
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
