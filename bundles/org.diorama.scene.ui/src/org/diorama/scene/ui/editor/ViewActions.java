package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.model.scene.Node;
import org.diorama.render.frame.ViewMode;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.ui.Commands;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.Side;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IMemento;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The actions that choose where the viewport looks from, and what it shows. */
final class ViewActions {
    private static final String VIEW = "view";
    private static final String GRID = "grid";
    private static final String SETBACK = "setback";

    private final SceneDocument document;
    private final Viewport viewer;
    private final Supplier<Set<String>> selectedIds;
    private final IAction frame;
    private final IAction parallel;
    private final IAction grid;
    private final IAction icons;
    private final IAction labels;
    private final IAction navigation;
    private final IAction statistics;
    private final IAction throughCamera;
    private final List<IAction> sides = new ArrayList<>();
    private final Runnable modeChanged;
    private final CameraView cameraView;
    private final IAction guides;
    private final ColliderView colliders;
    private final IAction allColliders;
    private boolean showsGrid;

    ViewActions(
            SceneDocument document,
            Viewport viewer,
            Supplier<Set<String>> selectedIds,
            ActionSet actions,
            Runnable modeChanged) {
        this.selectedIds = selectedIds;
        this.document = document;
        this.viewer = viewer;
        this.modeChanged = modeChanged;
        cameraView = new CameraView(document, viewer);
        frame = actions.add("frame", "&Frame", "frame", this::frame);
        parallel = actions.addToggle(
                "view.parallel",
                "&Orthographic",
                () -> viewer.setParallel(!viewer.viewpoint().isParallel()));
        grid = actions.addToggle("view.grid", "&Grid and Axes", () -> showGrid(!showsGrid));
        icons = actions.addToggle("view.icons", "&Icons", Preference.ICONS::toggle);
        labels = actions.addToggle("view.labels", "La&bels", Preference.LABELS::toggle);
        colliders = new ColliderView(document, viewer);
        allColliders = actions.addToggle("view.colliders", "&All Nearby", colliders::toggleAll);
        guides = actions.addToggle("view.guides", "&Thirds and Safe Area", Preference.GUIDES::toggle);
        navigation = actions.addToggle(
                "view.navigation",
                "&Navigation Mesh",
                () -> document.navigation().setPinned(!document.navigation().isPinned()));
        statistics = actions.addToggle("view.statistics", "Frame &Statistics", Preference.STATISTICS::toggle);
        throughCamera = actions.add("view.camera", "&Camera", "camera", cameraView::next);
        for (Side side : Side.values()) {
            String name = side.name().toLowerCase(Locale.ROOT);
            sides.add(actions.add(
                    "view." + name, side.name().charAt(0) + name.substring(1), "", () -> viewer.lookFrom(side)));
        }
        actions.add(
                "view.wireframe",
                () -> setMode(viewer.mode() == ViewMode.WIREFRAME ? ViewMode.SHADED : ViewMode.WIREFRAME));
    }

    /** Outlines some objects, and shows their colliders. */
    void showSelection(Set<String> ids) {
        viewer.setSelection(ids);
        colliders.select(ids);
    }

    /** Keeps the view for the next start of the IDE. */
    void save(IMemento state) {
        Viewpoint view = viewer.perspective();
        Vector3dc at = view.position();
        Quaterniondc turn = view.orientation();
        state.putString(
                VIEW,
                DoubleStream.of(at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), view.fieldOfView())
                        .mapToObj(Double::toString)
                        .collect(Collectors.joining(" ")));
        state.putBoolean(GRID, showsGrid);
        state.putFloat(SETBACK, (float) at.distance(viewer.viewpoint().position()));
    }

    /** Restores a saved view, and returns whether the state held one. */
    boolean restore(IMemento state) {
        String view = state.getString(VIEW);
        if (view == null) {
            return false;
        }
        double[] n = Stream.of(view.split(" ")).mapToDouble(Double::parseDouble).toArray();
        viewer.setViewpoint(new Viewpoint(new Vector3d(n), new Quaterniond(n[3], n[4], n[5], n[6]), n[7]));
        Float setback = state.getFloat(SETBACK);
        if (setback != null && setback > 0) {
            viewer.setParallelFrom(setback);
        }
        showGrid(Boolean.TRUE.equals(state.getBoolean(GRID)));
        return true;
    }

    /** Looks through the scene's cuts or first camera. Without a camera, it frames everything and shows the grid. */
    void showFirstView() {
        showGrid(document.atPlayhead().cameras().isEmpty());
        viewer.frame(document.atPlayhead().bounds());
        cameraView.followCuts();
    }

    void fillViewMenu(IMenuManager menu) {
        List<IAction> modes = Stream.of(ViewMode.values())
                .map(mode -> Menus.radioButton(mode.label(), mode == viewer.mode(), () -> setMode(mode)))
                .toList();
        int usual = ViewMode.WIREFRAME.ordinal() + 1;
        modes.subList(0, usual).forEach(menu::add);
        modes.subList(usual, modes.size()).forEach(Menus.submenu(menu, "&Debug View", "")::add);
        menu.add(new Separator());
        MenuManager from = Menus.submenu(menu, "Look Fro&m", "");
        sides.forEach(from::add);
        from.add(throughCamera);
        IAction walk = Menus.action("Wal&k", "walk", viewer::walk);
        walk.setActionDefinitionId(Commands.WALK);
        menu.add(walk);
        parallel.setChecked(viewer.viewpoint().isParallel());
        menu.add(parallel);
        menu.add(new Separator());
        grid.setChecked(showsGrid);
        icons.setChecked(Preference.ICONS.isOn());
        labels.setChecked(Preference.LABELS.isOn());
        statistics.setChecked(Preference.STATISTICS.isOn());
        guides.setChecked(Preference.GUIDES.isOn());
        List.of(grid, icons, labels, guides, statistics).forEach(menu::add);
        MenuManager shown = Menus.submenu(menu, "Co&lliders", "");
        shown.add(Menus.checkBox(
                "Of the &Selection", Preference.SELECTED_COLLIDERS.isOn(), Preference.SELECTED_COLLIDERS::toggle));
        allColliders.setChecked(colliders.showsAll());
        shown.add(allColliders);
        if (!Scenes.all(document.scene(), NavigationMesh.class).isEmpty()) {
            navigation.setChecked(document.navigation().isPinned());
            menu.add(navigation);
        }
    }

    void fillCameraMenu(IMenuManager menu) {
        cameraView.fillMenu(menu);
        menu.add(new Separator());
        document.cameraInHand().ifPresent(camera -> NodeUis.of(camera).fillContextMenu(menu, document, viewer));
    }

    void fillContextMenu(IMenuManager menu) {
        menu.add(frame);
        if (document.selection().size() == 1) {
            document.selected(Node.class).forEach(node -> NodeUis.of(node).fillContextMenu(menu, document, viewer));
        }
        ConstraintMenu.fill(menu, document);
    }

    /** Shows the selection, or everything. A selected camera is looked through. */
    void frame() {
        selectedCamera()
                .ifPresentOrElse(
                        camera -> cameraView.lookThrough(camera.getId()), () -> viewer.frame(selectedBounds()));
    }

    private Bounds selectedBounds() {
        Set<String> ids = selectedIds.get();
        Stream<Bounds> drawn = document.atPlayhead().objects().stream()
                .filter(object -> ids.contains(object.id()))
                .map(SceneObject::bounds);
        Stream<Bounds> others = document.selected(Node.class).stream()
                .filter(node -> NodeSpace.hasPlace(node)
                        && !NodeUis.of(node).hasGeometry()
                        && node.eContents().isEmpty())
                .map(node -> new Bounds(-1, -1, -1, 1, 1, 1)
                        .transformed(document.space().toWorld(node)));
        return Stream.concat(drawn, others).reduce(Bounds::union).orElseGet(document.atPlayhead()::bounds);
    }

    private void setMode(ViewMode mode) {
        viewer.setMode(mode);
        modeChanged.run();
    }

    private void showGrid(boolean visible) {
        showsGrid = visible;
        viewer.setGridVisible(visible);
    }

    Optional<String> cameraLabel() {
        return cameraView.label();
    }

    private Optional<Camera> selectedCamera() {
        return document.selection().size() == 1 && document.selection().get(0) instanceof Camera camera
                ? Optional.of(camera)
                : Optional.empty();
    }
}
