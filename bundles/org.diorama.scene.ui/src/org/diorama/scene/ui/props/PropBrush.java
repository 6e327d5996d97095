package org.diorama.scene.ui.props;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.Numbers;
import org.diorama.graph.Ray;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.model.scene.TerrainNode;
import org.diorama.render.frame.BrushRing;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.props.PropStroke;
import org.diorama.scene.props.Props;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IMemento;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Paints and erases the selected species, or those of the selected layer, and moves single plants. A stroke is one undo
 * step.
 */
public final class PropBrush implements ViewportTool {
    /** What the left button does. */
    enum Mode {
        PAINT("Paint"),
        ERASE("Erase"),
        RESTORE("Back to the rules"),
        SINGLE("Single plants");

        private final String label;

        Mode(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    static final double SMALLEST = 0.1;
    private static final String RADIUS_KEY = "plantBrushRadius";
    private static final String STRENGTH_KEY = "plantBrushStrength";
    private static final double SIZE_STEP = 1.25;
    private static final double DABS_PER_RADIUS = 3;
    private static final int MOST_DABS_PER_MOVE = 24;

    private final SceneDocument document;
    private final Viewport viewer;
    private final Runnable changed;
    private final EditGesture gesture;
    private final SinglePlantTool singles;
    private @Nullable PropLayer layer;
    private @Nullable PropStroke stroke;
    private @Nullable ToolEvent pointer;
    /** Where the stroke's last dab fell, in the terrain's own space. */
    private @Nullable Vector3d lastDab;

    private double radius = 20;
    private boolean isActive;
    private Mode mode = Mode.PAINT;
    private double strength = 1;
    private String label = "";
    private String underPointer = "";

    /** @param changed runs when the hint, the radius or the brush's being active may have changed */
    public PropBrush(SceneDocument document, Viewport viewer, Runnable changed) {
        this.document = document;
        this.viewer = viewer;
        this.changed = changed;
        gesture = new EditGesture(document.history());
        singles = new SinglePlantTool(document, gesture);
        document.selectionChanged().add(viewer.getControl(), this::chooseLayer);
        document.modelChanged().add(viewer.getControl(), () -> {
            if (!gesture.isEditing()) {
                chooseLayer();
            }
        });
    }

    /** Keeps the radius and the strength for the next start of the IDE. */
    public void save(IMemento state) {
        state.putFloat(RADIUS_KEY, (float) radius);
        state.putFloat(STRENGTH_KEY, (float) strength);
    }

    public void restore(IMemento state) {
        Optional.ofNullable(state.getFloat(STRENGTH_KEY)).ifPresent(share -> strength = Numbers.clamp(share, 0, 1));
        Optional.ofNullable(state.getFloat(RADIUS_KEY)).ifPresent(this::setRadius);
    }

    public boolean isActive() {
        return isActive;
    }

    public void setActive(boolean active) {
        isActive = active;
        changed.run();
    }

    /** Returns the layer to paint: the selected one, else the one that was painted last, else the scene's first. */
    public Optional<PropLayer> layer() {
        return Optional.ofNullable(layer);
    }

    /** Returns the radius, in metres. */
    public double radius() {
        return radius;
    }

    public void setRadius(double metres) {
        radius = Numbers.clamp(metres, SMALLEST, PropStroke.LARGEST);
        point(pointer);
        changed.run();
    }

    Mode mode() {
        return mode;
    }

    void setMode(Mode chosen) {
        mode = chosen;
        point(pointer);
        changed.run();
    }

    /** Returns the share of the places under it that a stroke takes, from 0 to 1. */
    double strength() {
        return strength;
    }

    void setStrength(double share) {
        strength = share;
    }

    public void stepRadius(int steps) {
        setRadius(radius * Math.pow(SIZE_STEP, steps));
    }

    /** Returns a sentence that says what a stroke would do, or why it cannot. */
    public String hint() {
        PropLayer current = layer;
        if (Scenes.all(document.scene(), TerrainNode.class).isEmpty()) {
            return "Plants stand on a terrain. Add one first";
        } else if (current == null || current.getChildren().isEmpty()) {
            return "Choose Add > Plants, or drop a mesh file here";
        } else if (kinds().isEmpty()) {
            return "The plants are hidden or locked";
        }
        String names = kinds().stream().map(Prop::getName).collect(Collectors.joining(", "));
        return underPointer
                + switch (mode) {
                    case PAINT -> "Drag to paint " + names + ". Shift erases";
                    case ERASE -> "Drag to erase " + names;
                    case RESTORE -> "Drag to take back all that was painted, erased, placed and moved there";
                    case SINGLE ->
                        "Drag a plant to move it, or click the ground to plant "
                                + kinds().get(0).getName() + ". Shift removes";
                };
    }

    @Override
    public boolean takes(ToolEvent event) {
        return !kinds().isEmpty() && ground().isPresent();
    }

    @Override
    public void hover(ToolEvent event) {
        point(event);
    }

    @Override
    public void exit() {
        point(null);
    }

    @Override
    public void press(ToolEvent event) {
        boolean erases = mode == Mode.ERASE || (event.modifiers() & (SWT.SHIFT | SWT.MOD1)) != 0;
        if (mode == Mode.SINGLE) {
            singles.press(event, kinds().get(0), ground().orElseThrow(), erases);
            return;
        }
        gesture.end();
        lastDab = null;
        StrokeEffect effect =
                mode == Mode.RESTORE ? StrokeEffect.RESTORE : erases ? StrokeEffect.ERASE : StrokeEffect.PLANT;
        label = mode == Mode.RESTORE ? "Restore Plants" : erases ? "Erase Plants" : "Paint Plants";
        stroke = new PropStroke(layer().orElseThrow(), kinds(), effect, radius, strength);
        drag(event);
    }

    @Override
    public void drag(ToolEvent event) {
        if (mode == Mode.SINGLE) {
            singles.drag(event);
            return;
        }
        point(event);
        PropStroke current = stroke;
        Vector3d to = groundPoint(event).orElse(null);
        Vector3d from = lastDab;
        if (current == null || to == null) {
            lastDab = null;
            return;
        }
        int dabs = from == null ? 1 : (int) Math.min(MOST_DABS_PER_MOVE, from.distance(to) / radius * DABS_PER_RADIUS);
        if (dabs == 0) {
            return;
        }
        lastDab = to;
        gesture.edit(label, () -> {
            for (int dab = 1; dab <= dabs; dab++) {
                Vector3d at = from == null ? to : from.lerp(to, (double) dab / dabs, new Vector3d());
                current.dab(at.x, at.z);
            }
        });
    }

    @Override
    public void release(ToolEvent event) {
        stroke = null;
    }

    private void chooseLayer() {
        stroke = null;
        PropLayer before = layer;
        Optional<PropLayer> found = document.selection().stream()
                .flatMap(object -> Props.holder(object, PropLayer.class).stream())
                .findFirst()
                .or(() -> layer().filter(last -> EcoreUtil.isAncestor(document.scene(), last)))
                .or(() -> Scenes.all(document.scene(), PropLayer.class).stream().findFirst());
        layer = found.orElse(null);
        layer().filter(chosen -> chosen != before).ifPresent(chosen -> setRadius(Math.max(3, 5 * chosen.getSpacing())));
        changed.run();
    }

    private List<Prop> kinds() {
        List<Prop> all = layer().map(current -> Scenes.all(current, Prop.class)).orElse(List.of());
        List<Prop> selected =
                all.stream().filter(document.selection()::contains).toList();
        return (selected.isEmpty() ? all : selected)
                .stream()
                        .filter(prop -> document.aids().shows(prop)
                                && !prop.isLocked()
                                && !layer().orElseThrow().isLocked())
                        .toList();
    }

    private Optional<TerrainObject> ground() {
        return Props.holder(layer, TerrainNode.class)
                .flatMap(node -> document.atPlayhead().find(node.getId()))
                .map(TerrainObject.class::cast);
    }

    /** Returns the point of the ground that is under the mouse, in the terrain's own space. */
    private Optional<Vector3d> groundPoint(ToolEvent event) {
        return ground().map(ground -> {
                    Ray ray = event.ray().into(ground.transform());
                    return ray.at(ground.terrain().heights().intersect(ray.origin(), ray.direction()));
                })
                .filter(Vector3d::isFinite);
    }

    private void point(@Nullable ToolEvent event) {
        pointer = event;
        Optional<Vector3d> groundPoint =
                event == null || kinds().isEmpty() || mode == Mode.SINGLE ? Optional.empty() : groundPoint(event);
        viewer.setBrushRing(groundPoint.isPresent() ? ring(groundPoint.get()) : null);
        String height = groundPoint
                .map(at -> "Height " + Numbers.rounded(at.y, 1) + " m · ")
                .orElse("");
        if (!height.equals(underPointer)) {
            underPointer = height;
            changed.run();
        }
    }

    private BrushRing ring(Vector3d groundPoint) {
        Matrix4dc toWorld = ground().orElseThrow().transform();
        return new BrushRing(
                toWorld.transformPosition(groundPoint), radius * toWorld.getScale(new Vector3d()).x, 0, false);
    }
}
