package org.diorama.scene.ui.add;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PropLayer;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.props.PlantPresets;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.props.PropBrush;
import org.diorama.viewport.Viewport;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;

/** Adds things to a scene where the user is looking. Each addition is one undo step, and is selected afterwards. */
public final class Additions {
    private final SceneDocument document;
    private final Viewport viewer;
    private final PropBrush brush;
    private final Runnable startPainting;
    private final Consumer<Node> reveal;

    /** The ray through the mouse, if additions are to land there and not in the middle of the view. */
    private Optional<Ray> pointer = Optional.empty();

    private Optional<RayHit> pointedAt = Optional.empty();
    private Optional<Node> parent = Optional.empty();

    /** @param reveal is given each node that has been added, unless the user dropped it on a surface */
    public Additions(
            SceneDocument document, Viewport viewer, PropBrush brush, Runnable startPainting, Consumer<Node> reveal) {
        this.document = document;
        this.viewer = viewer;
        this.brush = brush;
        this.startPainting = startPainting;
        this.reveal = reveal;
    }

    public SceneDocument document() {
        return document;
    }

    public Viewport viewer() {
        return viewer;
    }

    /** Returns additions that land under the mouse, if it is over the viewport now. */
    public Additions atMouse() {
        Control canvas = viewer.getControl();
        Point size = canvas.getSize();
        Point mouse = canvas.toControl(canvas.getDisplay().getCursorLocation());
        return new Rectangle(0, 0, size.x, size.y).contains(mouse)
                ? along(viewer.viewpoint().ray(mouse.x, mouse.y, size.x, size.y), Optional.empty())
                : this;
    }

    /** Returns additions that land on the picked surface, or else where the ray meets the ground. */
    Additions along(Ray ray, Optional<RayHit> hit) {
        Additions aimed = new Additions(document, viewer, brush, startPainting, reveal);
        aimed.pointer = Optional.of(ray);
        aimed.pointedAt = hit;
        return aimed;
    }

    /** Returns additions that become children of a node, at its origin. */
    Additions under(Node node) {
        Additions aimed = new Additions(document, viewer, brush, startPainting, reveal);
        aimed.parent = Optional.of(node);
        return aimed;
    }

    /** Returns the circumstances in which something would be added now. */
    public Insertion insertion() {
        Viewpoint view = viewer.viewpoint();
        InsertionPoint point = InsertionPoint.along(
                document.atPlayhead(),
                pointer.orElseGet(() -> new Ray(view.position(), view.forward())),
                view.position().distance(viewer.perspective().position()));
        return new Insertion(
                document.scene(),
                document.folder(),
                document.entered().outside(document.selection()),
                pointedAt.map(hit -> point.onSurface(hit.point())).orElse(point));
    }

    /**
     * @param what names the undo step, after "Add"
     * @param operation changes the model, and returns what is to be selected
     */
    public void add(String what, Function<Insertion, EObject> operation) {
        add(what, insertion(), operation);
    }

    void add(String what, Insertion insertion, Function<Insertion, EObject> operation) {
        document.create("Add " + what, () -> {
            int count = document.scene().getNodes().size();
            EObject added = insertion.run(operation);
            if (added instanceof Node node && document.scene().getNodes().indexOf(node) >= count) {
                if (parent.isPresent()) {
                    parent.get().getChildren().add(node);
                    node.setPosition(Vec3.ZERO);
                }
                Grounding.added(
                        node, insertion.point().position(), document.compiled().runtime());
            }
            return List.of(document.entered().adopt(added));
        });
        if (pointedAt.isEmpty()) {
            document.selected(Node.class).forEach(reveal);
        }
    }

    /**
     * Adds a species to the selected layer or to a new one, and takes up the brush.
     *
     * @param size the mesh's, or empty bounds for a built-in plant, which brings a spacing of its own
     */
    public void addProp(Function<Insertion, MeshSource> mesh, Bounds size) {
        add("Plants", insertion -> {
            PropLayer layer = MeshAdditions.prop(
                    insertion, mesh.apply(insertion), document.compiled().runtime());
            PlantPresets.makeRoom(layer, size);
            return layer;
        });
        startPainting.run();
    }

    /** Whether a dropped mesh is to become a species. */
    boolean isPaintingProps() {
        return brush.isActive() && MeshAdditions.terrainForProps(insertion()).isPresent();
    }

    /** Returns a menu entry that runs the operation. Its text also names the undo step. */
    public IAction entry(String text, String icon, Function<Insertion, EObject> operation) {
        return Menus.action(text, icon, () -> add(LegacyActionTools.removeMnemonics(text), operation));
    }

    /** Returns a menu entry that asks for files, and passes on each that the user chooses. */
    public IAction fileEntry(String text, String icon, List<String> extensions, Consumer<Path> chosen) {
        return Menus.action(text, icon, () -> {
            FileDialog dialog = new FileDialog(viewer.getControl().getShell(), SWT.OPEN | SWT.MULTI);
            dialog.setText("Add to the Scene");
            dialog.setFilterPath(document.folder().toString());
            dialog.setFilterExtensions(
                    new String[] {extensions.stream().map(kind -> "*." + kind).collect(Collectors.joining(";"))});
            if (dialog.open() != null) {
                Stream.of(dialog.getFileNames())
                        .map(Path.of(dialog.getFilterPath())::resolve)
                        .forEach(chosen);
            }
        });
    }
}
