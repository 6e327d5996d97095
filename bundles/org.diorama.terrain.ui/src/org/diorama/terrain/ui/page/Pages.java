package org.diorama.terrain.ui.page;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.graph.Viewpoint;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Extent;
import org.diorama.ui.Texts;
import org.diorama.viewport.Viewport;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.joml.Vector3d;

/** The editor's four pages. The three maps share one canvas, so they keep the same zoom and place. */
public final class Pages {
    public static final List<String> NAMES = List.of("3D", "Height Map", "Texture Map", "Shadows");

    private static final int SCENE = 0;
    private static final int HEIGHTS = 1;
    private static final int TEXTURES = 2;
    private static final int SHADOWS = 3;

    private final EditorState state;
    private final CTabFolder folder;
    private final BrushInput input;
    private final ScenePage scene;
    private final MapCanvas map;
    private final Composite options;
    private final Button hillShading;
    private final Button contours;
    private final Button wholeDay;
    private final Label legend;
    private Extent framed;
    private boolean wasCropping;
    private boolean wasWalking;

    /**
     * Builds the pages, with the 3D page in front.
     *
     * @param status takes a description of the ground under the cursor
     */
    public Pages(Composite parent, EditorState state, Consumer<String> status) {
        this.state = state;
        input = new BrushInput(state, status);
        folder = new CTabFolder(parent, SWT.BOTTOM | SWT.FLAT);
        folder.addListener(SWT.Dispose, event -> input.release());
        Composite sceneArea = new Composite(folder, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(sceneArea);
        scene = new ScenePage(sceneArea, state, input);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sceneArea.getChildren()[0]);
        addWarningLine(sceneArea);

        Composite mapArea = new Composite(folder, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(mapArea);
        map = new MapCanvas(mapArea, state, input, this::style);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(map.control());
        options = new Composite(mapArea, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(options);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(8, 3)
                .spacing(12, 0)
                .applyTo(options);
        hillShading = option("Hill shading", true);
        contours = option("Contours", true);
        wholeDay = option("Hours of sun", false);
        legend = new Label(options, SWT.RIGHT);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .hint(0, SWT.DEFAULT)
                .applyTo(legend);

        for (String name : NAMES) {
            CTabItem item = new CTabItem(folder, SWT.NONE);
            item.setText(name);
            item.setControl(folder.getItemCount() == 1 ? sceneArea : mapArea);
        }
        folder.addListener(SWT.Selection, event -> show(folder.getSelectionIndex()));
        folder.setSelection(SCENE);
        scene.viewer().addFrameListener(frame -> {
            if (wasWalking != scene.viewer().isWalking()) {
                wasWalking = !wasWalking;
                status.accept(wasWalking ? Viewport.WALK_HINT : "");
            }
        });
        framed = Extent.of(state.shown());
        state.addListener(this::updateLegend);
        state.addListener(this::followGround);
        for (Control control : List.of(scene.viewer().getControl(), map.control())) {
            control.addListener(SWT.MouseEnter, event -> takeKeysFrom(parent));
        }
    }

    public Control control() {
        return folder;
    }

    public Viewport viewer() {
        return scene.viewer();
    }

    /** Brings a page to the front, by its index in {@link #NAMES}. */
    public void show(int page) {
        input.release();
        input.move(null);
        folder.setSelection(page);
        state.setOnMap(page != SCENE);
        if (page == SCENE) {
            map.forgetPicture();
        }
        reveal(hillShading, page == HEIGHTS || page == TEXTURES);
        reveal(contours, page == HEIGHTS);
        reveal(wholeDay, page == SHADOWS);
        updateLegend();
        options.getParent().layout(true, true);
        map.control().redraw();
        setFocus();
    }

    public void setFocus() {
        (folder.getSelectionIndex() == SCENE ? scene.viewer().getControl() : map.control()).setFocus();
    }

    /** Goes to the 3D page, and walks there. */
    public void walk() {
        if (folder.getSelectionIndex() != SCENE) {
            show(SCENE);
        }
        scene.viewer().walk();
    }

    /** Shows the whole terrain. */
    public void frame() {
        if (folder.getSelectionIndex() == SCENE) {
            scene.frame();
        } else {
            map.frame();
        }
    }

    /** Ranks a terrain's tiles: those on the screen first, and among them those near the cursor. */
    public IntToDoubleFunction priority(Terrain terrain) {
        boolean inScene = folder.getSelectionIndex() == SCENE;
        Point size = (inScene ? scene.viewer().getControl() : map.control()).getSize();
        Viewpoint camera = scene.viewer().viewpoint();
        MapWindow window = map.window();
        UnaryOperator<Vector3d> toScreen = inScene
                ? point -> camera.project(point, size.x, Math.max(1, size.y))
                : point -> new Vector3d(window.screenX(point.x), window.screenY(point.z), 1);
        Bounds ground = terrain.bounds();
        BrushInput.GroundPoint focus =
                input.spot().orElse(new BrushInput.GroundPoint(ground.maxX() / 2, ground.maxZ() / 2));
        return new TilePriority(terrain.heights(), toScreen, size.x, size.y, focus);
    }

    /** Switches to a map when a crop begins, and frames the ground again when its size has changed. */
    private void followGround() {
        boolean startsCropping = state.toolbox().isCropping() && !wasCropping;
        wasCropping = state.toolbox().isCropping();
        if (startsCropping && folder.getSelectionIndex() == SCENE) {
            show(HEIGHTS);
        }
        Extent now = Extent.of(state.shown());
        if (!now.isNear(framed)) {
            framed = now;
            scene.frame();
            map.frame();
        }
    }

    /** Lets the keys work as soon as the mouse is back from the editor's other controls, unless one is typed in. */
    private void takeKeysFrom(Composite editor) {
        Control focused = editor.getDisplay().getFocusControl();
        for (Control around = focused; around != null && !(focused instanceof Text); around = around.getParent()) {
            if (around == editor) {
                setFocus();
            }
        }
    }

    private void addWarningLine(Composite parent) {
        CLabel line = new CLabel(parent, SWT.NONE);
        line.setImage(PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_WARN_TSK));
        GridDataFactory place = GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT);
        place.exclude(true).applyTo(line);
        scene.viewer().addWarningListener(warnings -> {
            line.setText(Texts.plain(String.join("  ", warnings)));
            line.setToolTipText(Texts.plain(String.join("\n", warnings)));
            line.setVisible(!warnings.isEmpty());
            place.exclude(warnings.isEmpty()).applyTo(line);
            parent.layout();
        });
    }

    private Button option(String label, boolean on) {
        Button button = new Button(options, SWT.CHECK);
        button.setText(label);
        button.setSelection(on);
        button.addListener(SWT.Selection, event -> show(folder.getSelectionIndex()));
        return button;
    }

    private static void reveal(Control control, boolean visible) {
        control.setVisible(visible);
        GridDataFactory.swtDefaults().exclude(!visible).applyTo(control);
    }

    private MapStyle style() {
        Terrain terrain = state.shown();
        return switch (folder.getSelectionIndex()) {
            case TEXTURES ->
                new MapStyle.Textures(
                        terrain.templates().stream()
                                .map(state.swatches()::colour)
                                .toList(),
                        hillShading.getSelection());
            case SHADOWS -> new MapStyle.Sunshine(state.timeOfDay(), wholeDay.getSelection());
            default ->
                new MapStyle.Heights(
                        hillShading.getSelection(),
                        contours.getSelection() ? MapStyle.Heights.intervalFor(terrain) : 0);
        };
    }

    private void updateLegend() {
        Terrain terrain = state.shown();
        OcclusionMap shadows = terrain.occlusion();
        String text =
                switch (folder.getSelectionIndex()) {
                    case HEIGHTS ->
                        Numbers.rounded(terrain.bounds().minY(), 1) + " to "
                                + Numbers.rounded(terrain.bounds().maxY(), 1) + " m"
                                + (contours.getSelection()
                                        ? ", a contour every "
                                                + Numbers.rounded(MapStyle.Heights.intervalFor(terrain), 2) + " m"
                                        : "");
                    case TEXTURES ->
                        terrain.textures().width() + " \u00d7 "
                                + terrain.textures().depth() + " texels";
                    case SHADOWS ->
                        shadows.isFresh()
                                ? "All tiles are baked"
                                : shadows.staleTiles().cardinality() + " of "
                                        + shadows.tiling().count() + " tiles are stale (hatched)";
                    default -> "";
                };
        if (!text.equals(legend.getText())) {
            legend.setText(text);
        }
    }
}
