package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.diorama.base.Numbers;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.model.Rendering;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.render.frame.ViewMode;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.FilmSetup;
import org.diorama.scene.ui.KeyContexts;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.add.FileAdditions;
import org.diorama.scene.ui.document.ManualPages;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.document.SceneSelectionProvider;
import org.diorama.scene.ui.formation.FormationPreview;
import org.diorama.scene.ui.handles.Stamp;
import org.diorama.scene.ui.handles.ToolButtons;
import org.diorama.scene.ui.kind.CameraUi;
import org.diorama.scene.ui.props.BrushBar;
import org.diorama.scene.ui.props.PropBrush;
import org.diorama.scene.ui.props.TerrainMode;
import org.diorama.terrain.ui.TerrainWorkbench;
import org.diorama.ui.Actions;
import org.diorama.ui.Commands;
import org.diorama.ui.Deferred;
import org.diorama.ui.FileDropTarget;
import org.diorama.ui.Viewers;
import org.diorama.viewport.Viewport;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IMemento;

/** The controls of a scene editor: a tool bar, the problems if there are any, the viewport and a footer. */
final class ScenePane {
    private static final String ARROW = " ▾";
    private static final String CONTEXT_MENU = "org.diorama.ui.sceneEditor.viewport";
    private static final String PLAYHEAD = "playhead";

    private final SceneDocument document;
    private final Viewport viewer;
    private final ActionSet actions = new ActionSet();
    private final EditActions edits;
    private final PrefabActions prefabs;
    private final ViewportSelection picking;
    private final ViewActions views;
    private final Additions additions;
    private final FileAdditions files;
    private final PropBrush brush;
    private final BrushBar brushBar;
    private final TerrainMode terrain;
    private final ToolButtons handles;
    private final Footer footer;
    private final IAction unpack;
    private final ToolItem viewItem;
    private final Deferred outlining;
    private SceneGraph shown = SceneGraph.EMPTY;
    private boolean viewChosen;
    private boolean isOverdue;
    private String dragAmount = "";

    ScenePane(Composite parent, IEditorSite site, OpenScene file) {
        document = file.document();
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(pane);
        ManualPages.link(pane, document);
        ToolBar bar = new ToolBar(pane, SWT.FLAT | SWT.RIGHT);
        // A bar that is too wide must not widen the viewport past the editor.
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).applyTo(bar);

        Composite paletteArea = new Composite(pane, SWT.NONE);
        Composite stage = new Composite(pane, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(stage);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(stage);
        Composite picture = new Composite(stage, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(picture);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(picture);
        ProblemBanner problems = new ProblemBanner(picture, document);
        viewer = Viewers.create(picture);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.getControl());
        outlining = new Deferred(pane, this::showOutlines);
        terrain = new TerrainMode(site, file, document, paletteArea, new Composite(stage, SWT.NONE), viewer);
        brush = new PropBrush(document, viewer, this::showTool);
        brushBar = new BrushBar(pane, brush);
        footer = new Footer(pane, viewer);
        edits = new EditActions(pane, document, actions);
        prefabs = new PrefabActions(document, site, actions);
        document.setPrefabOpener(prefabs);
        picking = new ViewportSelection(document, viewer, this::isSelecting);
        views = new ViewActions(document, viewer, picking::objectIds, actions, this::showMode);
        FormationPreview.attach(document, viewer);
        NewNodeFraming framing = new NewNodeFraming(document, viewer);
        additions = new Additions(document, viewer, brush, this::startPainting, framing::added);
        files = new FileAdditions(additions);

        unpack = actions.add("unpack", "Unpac&k", "", files::unpackSelection);

        menuItem(bar, "Add", "add", new AddMenu(additions)::fill);
        menuItem(bar, "Cameras", "cameras", this::fillCameraMenu);
        viewItem = menuItem(bar, "View", "view", this::fillViewMenu);
        menuItem(bar, "Render", "render", menu -> RenderMenu.fill(menu, site, document));
        handles = new ToolButtons(bar, document, viewer, brush, terrain, this::showDrag, actions::add);
        handles.addButton(SWT.PUSH, "frame", "Show the selection, or everything", Commands.FRAME, views::frame);

        Commands.handle(site, Commands.WALK, viewer::walk);

        ISelectionProvider selection = new SceneSelectionProvider(document, pane);
        site.setSelectionProvider(selection);
        MenuManager contextMenu = Menus.attachContextMenu(viewer.getControl(), menu -> fillContextMenu(menu, true));
        site.registerContextMenu(CONTEXT_MENU, contextMenu, selection, false);
        viewer.addFrameListener(frame -> showHint());
        viewer.addWarningListener(problems::setViewportWarnings);
        viewer.addOverdueListener(overdue -> {
            isOverdue = overdue;
            showHint();
        });
        acceptDrops(site);
        followTools(site, pane);

        document.compilation().changed().add(pane, this::showCompiled);
        document.playback()
                .changed()
                .add(pane, () -> viewer.setTime(document.playback().time()));
        document.selectionChanged().add(pane, this::showTool);
        document.modelChanged().add(pane, this::showFilming);
        handles.start();
    }

    Viewport viewer() {
        return viewer;
    }

    Stamp stamp() {
        return handles.stamp();
    }

    FileAdditions files() {
        return files;
    }

    EditActions edits() {
        return edits;
    }

    ViewActions views() {
        return views;
    }

    /** Shows the document as it is, which another editor may have had open for a while. */
    void catchUp() {
        viewer.setTime(document.playback().time());
        if (document.compiled() != CompiledScene.EMPTY) {
            document.compilation().request();
        }
    }

    void save(IMemento state) {
        brush.save(state);
        state.putString(PLAYHEAD, Double.toString(document.playback().time()));
        if (viewChosen) {
            views.save(state);
        }
    }

    void restore(IMemento state) {
        Optional.ofNullable(state.getString(PLAYHEAD)).map(Double::valueOf).ifPresent(document.playback()::seek);
        viewChosen |= views.restore(state);
        brush.restore(state);
    }

    /** Makes a part's menus and keys act on this scene. */
    void connect(IActionBars bars) {
        actions.connect(bars);
        document.connectUndo(bars);
    }

    void fillContextMenu(IMenuManager menu) {
        fillContextMenu(menu, false);
    }

    private void fillContextMenu(IMenuManager menu, boolean inViewport) {
        new AddMenu(inViewport ? additions.atMouse() : additions).fill(Menus.submenu(menu, "&Add", "add"));
        menu.add(new Separator());
        views.fillContextMenu(menu);
        menu.add(new Separator());
        edits.fill(menu);
        handles.fillContextMenu(menu);
        prefabs.fill(menu);
        if (!files.unpackable().isEmpty()) {
            menu.add(unpack);
        }
    }

    private void fillViewMenu(IMenuManager menu) {
        views.fillViewMenu(menu);
        handles.addPathEntry(menu);
    }

    private void fillCameraMenu(IMenuManager menu) {
        views.fillCameraMenu(menu);
        menu.add(Menus.action("&New Camera at This View", "add", () -> CameraUi.addAtView(additions)));
    }

    /** Has the keys, the preview and the hint follow the tool in hand. */
    private void followTools(IEditorSite site, Composite pane) {
        Runnable rebind = Commands.bindKeysInside(
                site,
                pane,
                () -> terrain.tool().isPresent()
                        ? TerrainWorkbench.KEYS
                        : stamp().isActive() ? KeyContexts.STAMP : KeyContexts.STAGE);
        handles.changed().add(pane, () -> {
            rebind.run();
            showTool();
        });
        handles.hintChanged().add(pane, this::showHint);
        stamp().moved().add(pane, () -> {
            showScene();
            showTool();
        });
        terrain.changed().add(pane, () -> {
            rebind.run();
            showScene();
            showTool();
        });
    }

    private void acceptDrops(IEditorSite site) {
        FileDropTarget.ofFiles(viewer.getControl(), (dropped, place) -> {
                    site.getPage().activate(site.getPart());
                    drop(dropped, place);
                })
                .showing(this::dragOver, stamp()::dragLeave)
                .andRows(
                        row -> document.scene().getMaterials().contains(row),
                        (row, place) -> files.drop((SceneMaterial) row, place));
    }

    private void dragOver(Path file, Point place) {
        if (!terrain.isActive() && !brush.isActive()) {
            stamp().dragOver(file, place);
        }
    }

    private void drop(List<Path> dropped, Point place) {
        if (terrain.drop(dropped)) {
            return;
        } else if (dropped.size() == 1 && Stamp.suits(dropped.get(0)) && !brush.isActive()) {
            stamp().drop(dropped.get(0), place, () -> files.drop(dropped, place));
        } else {
            files.drop(dropped, place);
        }
    }

    private boolean isSelecting() {
        return handles.isSelecting();
    }

    private void startPainting() {
        handles.paint();
    }

    private void showScene() {
        SceneGraph next = terrain.withPreview(document.compiled().runtime()).with(stamp().preview());
        if (!next.equals(shown)) {
            shown = next;
            viewer.setScene(shown);
        }
    }

    private void showFilming() {
        if (document.isLoaded()) {
            viewer.setFilming(FilmSetup.filming(
                    Rendering.settings(document.scene()), document.scene().getConductor()));
        }
    }

    private void showCompiled() {
        showFilming();
        showScene();
        if (!viewChosen) {
            // A draft that is restored after a crash follows at once on the saved scene, so the view waits for a
            // current result.
            viewChosen = document.compilation().isCurrent();
            views.showFirstView();
        }
        long instances = shown.animators().stream()
                .mapToLong(each -> each.motion().count())
                .sum();
        footer.showCounts(instances == 0 ? "" : Numbers.count(instances, "piece"));
        showTool();
    }

    private void showMode() {
        viewItem.setText(
                (viewer.mode() == ViewMode.SHADED ? "View" : viewer.mode().label()) + ARROW);
        viewItem.getParent().requestLayout();
    }

    private void showDrag(String amount) {
        dragAmount = amount;
        showHint();
    }

    private void showTool() {
        outlining.request();
        brushBar.refresh();
        showHint();
    }

    /** Outlines the selection, except while plants or a terrain are painted, since that would hide them. */
    private void showOutlines() {
        if (stamp().isActive() || !stamp().preview().isEmpty()) {
            views.showSelection(stamp().preview().stream().map(SceneObject::id).collect(Collectors.toSet()));
            return;
        }
        views.showSelection(
                terrain.isActive() || brush.isActive() && brush.layer().isPresent() ? Set.of() : picking.objectIds());
    }

    private void showHint() {
        String hint = "Middle button orbits · Shift pans · Right button and WASD fly";
        if (viewer.isWalking()) {
            hint = Viewport.WALK_HINT;
        } else if (!dragAmount.isEmpty()) {
            hint = dragAmount;
        } else if (document.compiled() == CompiledScene.EMPTY) {
            hint = "Loading…";
        } else if (handles.hint().isPresent()) {
            hint = handles.hint().get();
        } else if (document.isPickingPlaces()) {
            hint = "Click a place to leave it out. Escape ends";
        } else if (document.entered().parts().isPresent()) {
            hint = "Within " + document.entered().parts().get().instance().getName()
                    + ": edits are overrides · A click outside leaves";
        } else if (terrain.isActive()) {
            hint = terrain.hint();
        } else if (brush.isActive()) {
            hint = brush.hint();
        } else if (shown.objects().isEmpty()) {
            hint = "Choose Add, or drop a mesh or terrain file here";
        }
        String camera = views.cameraLabel().map(label -> label + " · ").orElse("");
        footer.showHint(isOverdue ? "Drawing…" : camera + hint);
    }

    /**
     * Adds a tool item with a menu.
     *
     * @param command the name of the command that opens the same menu at the mouse
     */
    private ToolItem menuItem(ToolBar bar, String text, String command, Consumer<IMenuManager> fill) {
        Menu atMouse = Menus.create(viewer.getControl(), fill);
        actions.add(command, () -> atMouse.setVisible(true));
        // GTK gives the arrow of a drop-down item the room of another button.
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setText(text + ARROW);
        bar.addListener(
                SWT.MouseEnter, event -> item.setToolTipText(Commands.withKey(text, ActionSet.PREFIX + command)));
        Actions.attachDropDown(item, fill);
        return item;
    }
}
