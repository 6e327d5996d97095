package org.diorama.scene.ui.handles;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.diorama.base.Numbers;
import org.diorama.base.SafeFiles;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.scene.Node;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.place.Body;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.place.Pieces;
import org.diorama.scene.place.ScreenPlace;
import org.diorama.scene.place.SnapTarget;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.add.FileAdditions;
import org.diorama.scene.ui.document.OpenPrefabs;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Shows a mesh file or a prefab under the mouse, and adds it there: with each click while it is in hand, or once at the
 * end of a drag from another view. A scene's editor offers it as an adapter.
 */
public final class Stamp implements ViewportTool {
    /** A file that is being read, or has been. */
    private record Piece(Path file, CompletableFuture<Body> body) {}

    /** @param toWorld the transform that the new node would have */
    private record Landing(Matrix4dc toWorld, List<SceneObject> preview, SnapFeedback feedback) {}

    private final SceneDocument document;
    private final Viewport viewer;
    private final SnapOptions options;
    private final Searches searches;
    private final ChangeNotifier changed = new ChangeNotifier();
    private final ChangeNotifier moved = new ChangeNotifier();
    private final Random random = new Random();
    private Surroundings scene = Surroundings.none();
    private Optional<Piece> inHand = Optional.empty();
    private Optional<Piece> dragged = Optional.empty();
    /** A drag leaves the viewport just before it is dropped, so its file is kept until then. */
    private Optional<Piece> leaving = Optional.empty();

    private Optional<ToolEvent> pointer = Optional.empty();
    private Optional<Landing> shown = Optional.empty();
    private double degrees;
    /** The random turn and size of the next one, each from -1 to 1. */
    private double turnLot;

    private double sizeLot;

    Stamp(SceneDocument document, Viewport viewer, SnapOptions options) {
        this.document = document;
        this.viewer = viewer;
        this.options = options;
        Control canvas = viewer.getControl();

        searches = new Searches(canvas);
        viewer.addMarks(this::marks);
        options.changed().add(canvas, this::aim);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                stop();
            }
        });
    }

    public static boolean suits(Path file) {
        return FileAdditions.SHAPES.contains(SafeFiles.extension(file));
    }

    /** Fires when a file is taken in hand or put down. */
    public ChangeNotifier changed() {
        return changed;
    }

    /** Fires when the preview or the hint changes. */
    public ChangeNotifier moved() {
        return moved;
    }

    public boolean isActive() {
        return inHand.isPresent();
    }

    /** Takes a file that {@link #suits} in hand. */
    public void start(Path file) {
        Piece piece = read(file);
        inHand.ifPresent(old -> old.body.cancel(false));
        inHand = Optional.of(piece);
        drawLots();
        show(Optional.empty());
        changed.fire();
        piece.body.exceptionally(failure -> {
            if (inHand.equals(Optional.of(piece)) && !viewer.getControl().isDisposed()) {
                stop();
                Errors.show("Cannot stamp " + file.getFileName(), failure);
            }
            return null;
        });
    }

    public void stop() {
        if (isActive()) {
            Piece old = inHand.orElseThrow();
            inHand = Optional.empty();
            old.body.cancel(false);
            degrees = 0;
            exit();
            changed.fire();
        }
    }

    /** Turns what is in hand about the vertical. */
    void turn(double more) {
        degrees = Math.IEEEremainder(degrees + more, 360);
        aim();
    }

    public Optional<String> hint() {
        String snapped = shown.map(at -> at.feedback.text()).orElse("");
        return inHand.map(piece -> piece.body.isDone()
                ? "Click to place " + SafeFiles.stem(piece.file)
                        + " · R turns, with Shift a little · Y snaps · Esc ends" + snapped
                : "Reading " + piece.file.getFileName() + "…");
    }

    public List<SceneObject> preview() {
        return shown.map(Landing::preview).orElse(List.of());
    }

    /** Shows a file that is being dragged over a place of the viewport, if it {@link #suits}. */
    public void dragOver(Path file, Point place) {
        if (suits(file)) {
            dragged = dragged.filter(piece -> piece.file.equals(file)).or(() -> Optional.of(read(file)));
            hover(eventAt(place));
        }
    }

    /** Ends the preview of a drag. A drop may follow. */
    public void dragLeave() {
        leaving = dragged;
        dragged = Optional.empty();
        exit();
    }

    /**
     * Adds a file that {@link #suits} at a place of the viewport.
     *
     * @param otherwise runs if it cannot be read, or there is nothing to stand on
     */
    public void drop(Path file, Point place, Runnable otherwise) {
        Piece piece = dragged.or(() -> leaving)
                .filter(known -> known.file.equals(file))
                .orElseGet(() -> read(file));
        dragLeave();
        leaving = Optional.empty();
        piece.body.whenComplete((body, failure) -> {
            if (viewer.getControl().isDisposed() || failure != null && Errors.isCancellation(failure)) {
                return;
            } else if (failure != null) {
                otherwise.run();
                return;
            }
            searches.each(
                    question(body, new Matrix4d(), eventAt(place)),
                    found -> found.ifPresentOrElse(at -> add(file, at), otherwise));
        });
    }

    @Override
    public void hover(ToolEvent event) {
        if (!pointer.equals(Optional.of(event))) {
            pointer = Optional.of(event);
            aim();
        }
    }

    @Override
    public void exit() {
        scene = Surroundings.none();
        pointer = Optional.empty();
        show(Optional.empty());
    }

    @Override
    public void press(ToolEvent event) {
        inHand.ifPresent(piece -> bodyOf(piece).ifPresent(body -> {
            searches.each(question(body, pose(), event), found -> found.ifPresent(at -> add(piece.file, at)));
            drawLots();
        }));
    }

    private Piece read(Path file) {
        Path sceneFile = document.file();
        Map<Path, SceneSnapshot> open = OpenPrefabs.besides(sceneFile);
        Piece piece = new Piece(
                file,
                Jobs.run("Reading " + file.getFileName(), progress -> Pieces.read(sceneFile, file, open, progress)));
        piece.body.thenRun(() -> {
            if (!viewer.getControl().isDisposed()) {
                moved.fire();
                aim();
            }
        });
        return piece;
    }

    private static Optional<Body> bodyOf(Piece piece) {
        return piece.body.isDone() && !piece.body.isCompletedExceptionally()
                ? Optional.of(piece.body.join())
                : Optional.empty();
    }

    private void aim() {
        Optional<Piece> piece = dragged.or(() -> inHand);
        Matrix4d pose = dragged.isPresent() ? new Matrix4d() : pose();
        pointer.ifPresent(event -> piece.flatMap(Stamp::bodyOf)
                .ifPresent(body -> searches.latest(question(body, pose, event), found -> {
                    if (pointer.isPresent() && piece.equals(dragged.or(() -> inHand))) {
                        show(found);
                    }
                })));
    }

    private Supplier<Optional<Landing>> question(Body body, Matrix4dc pose, ToolEvent event) {
        Surroundings now = scene.renewed(document);
        scene = now;
        ScreenPlace mouse = Surroundings.pointer(viewer, event.ray());
        Set<SnapTarget> targets = options.targets(event);
        boolean turns = Preference.TURN_TO_SURFACES.isOn();
        SnapSteps steps = SnapSteps.preferred();
        return () -> now.land(body.transformed(pose), mouse, targets, turns, steps)
                .map(landed -> {
                    Matrix4d toWorld = landed.snap().change().matrix().mul(pose);
                    if (landed.snap().used().equals(Set.of(SnapTarget.SURFACES))) {
                        // Whole millimetres keep the numbers short.
                        toWorld.setTranslation(toWorld.getTranslation(new Vector3d())
                                .mul(1000)
                                .round()
                                .div(1000));
                    }
                    List<SceneObject> preview = new ArrayList<>();
                    body.transformed(toWorld)
                            .objects()
                            .forEach(part -> preview.add((SceneObject) part.withId("stamp " + preview.size())));
                    return new Landing(toWorld, preview, landed);
                });
    }

    private void add(Path file, Landing landing) {
        Insertion insertion = new Insertion(document.scene(), document.folder(), List.of(), InsertionPoint.ORIGIN);
        document.create("Add " + SafeFiles.stem(file), () -> {
            Node node = insertion.run(same -> Pieces.add(same, document.file(), file));
            NodeSpace.place(node, landing.toWorld);
            Body body = new Body(landing.preview, landing.toWorld.getTranslation(new Vector3d()), new Quaterniond());
            Grounding.landed(node, body, document.compiled().runtime());
            return List.of(document.entered().adopt(node));
        });
        // The preview stays until the new node shows in its place.
        document.compilation().whenCurrent(() -> {
            if (!viewer.getControl().isDisposed()
                    && shown.filter(at -> at.toWorld.equals(landing.toWorld)).isPresent()) {
                show(Optional.empty());
            }
        });
    }

    /** A prefab without a mesh shows as a point. */
    private List<Mark> marks(Viewpoint view) {
        Point size = viewer.getControl().getSize();
        List<Mark> marks = new ArrayList<>();
        shown.ifPresent(at -> {
            marks.addAll(at.feedback.marks(view, size));
            if (at.preview.isEmpty()) {
                marks.addAll(SnapFeedback.point(view, size, at.feedback.origin(), SnapFeedback.COLOUR));
            }
        });
        return marks;
    }

    private Matrix4d pose() {
        double spread = Numbers.clamp(Preference.SIZE_SPREAD.number() / 100, 0, 0.9);
        return new Matrix4d()
                .rotationY(Math.toRadians(degrees + (Preference.RANDOM_TURN.isOn() ? Math.rint(180 * turnLot) : 0)))
                .scale(Preference.RANDOM_SIZE.isOn() ? Math.rint(100 * (1 + spread * sizeLot)) / 100 : 1);
    }

    private void drawLots() {
        turnLot = random.nextDouble(-1, 1);
        sizeLot = random.nextDouble(-1, 1);
    }

    private ToolEvent eventAt(Point place) {
        Point size = viewer.getControl().getSize();
        return new ToolEvent(viewer.viewpoint().ray(place.x + 0.5, place.y + 0.5, size.x, size.y), 0);
    }

    private void show(Optional<Landing> landing) {
        if (landing.isPresent() || shown.isPresent()) {
            shown = landing;
            moved.fire();
            viewer.getControl().redraw();
        }
    }
}
