package org.diorama.viewport;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.base.tick.Workers;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.ViewBox;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.BrushRing;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.render.frame.ViewMode;
import org.diorama.render.frame.Wash;
import org.diorama.viewport.input.BoxEvent;
import org.diorama.viewport.input.NavigationSettings;
import org.diorama.viewport.input.PickEvent;
import org.diorama.viewport.input.Side;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.diorama.viewport.internal.AxesKnobs;
import org.diorama.viewport.internal.FrameLoop;
import org.diorama.viewport.internal.MouseInput;
import org.diorama.viewport.internal.Navigation;
import org.diorama.viewport.internal.Screen;
import org.diorama.viewport.internal.Walk;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Shows a scene and lets the user move through it. It belongs to the UI thread, and none of its methods waits. */
public final class Viewport {
    /** What an editor tells the user during a walk. */
    public static final String WALK_HINT =
            "WASD walks · Drag looks round · Shift runs · Esc goes back · Enter stays here";

    private static final int BOX_COLOUR = 0xffffff;

    private final Screen screen;
    private final FrameLoop frames;
    private final Navigation navigation = new Navigation();
    private final Walk walk;
    private final MouseInput input;
    private final List<Consumer<PickEvent>> pickListeners = new ArrayList<>();
    private CompletableFuture<?> picks = CompletableFuture.completedFuture(null);
    private final List<Function<Viewpoint, List<Mark>>> markSources = new ArrayList<>();
    private SceneGraph scene = SceneGraph.EMPTY;
    private List<SceneObject> extras = List.of();
    /** The scene with the extras. */
    private SceneGraph drawn = scene;

    private Set<String> unpickable = Set.of();
    private @Nullable ViewportTool tool;
    private @Nullable Consumer<PickEvent> clickTaker;
    private @Nullable Consumer<BoxEvent> boxListener;
    private ViewMode mode = ViewMode.SHADED;
    private Filming filming = Filming.DEFAULT;
    private double time;
    private final Map<Object, List<Wash>> washesByOwner = new LinkedHashMap<>();
    private Overlays overlays = Overlays.NONE;

    public Viewport(Composite parent) {
        screen = Screen.create(parent);
        frames = new FrameLoop(screen, this::view, this::finished);
        walk = new Walk(navigation, (question, answer) -> search(view(), question, answer, Set.of()), () -> {
            frames.changed();
            getControl().redraw();
        });
        input = new MouseInput(screen.canvas(), navigation, frames, walk, this::pick);
        screen.setMarks(this::marks);
        screen.canvas().addListener(SWT.Resize, event -> {
            Point size = screen.canvas().getSize();
            navigation.resize(size.x, size.y);
            frames.changed();
        });
    }

    /** Returns the canvas. A menu set on it opens on a right click that is not a drag. */
    public Control getControl() {
        return screen.canvas();
    }

    public SceneGraph scene() {
        return scene;
    }

    public void setScene(SceneGraph newScene) {
        scene = newScene;
        drawn = scene.with(extras);
        navigation.setScene(scene);
        frames.changed();
    }

    /** Draws these with the scene, as previews that only {@link #takeClicks} can pick. */
    public void setExtras(List<? extends SceneObject> objects) {
        if (!extras.equals(objects)) {
            extras = List.copyOf(objects);
            setScene(scene);
        }
    }

    public ViewMode mode() {
        return mode;
    }

    public void setMode(ViewMode newMode) {
        mode = newMode;
        frames.changed();
    }

    /** Sets the background, and how the picture is refined at rest. Only the view of a camera gets its blur. */
    public void setFilming(Filming newFilming) {
        filming = newFilming.background().equals(Background.CLEAR) ? newFilming.with(Background.CHEQUERS) : newFilming;
        frames.changed();
    }

    /** Orbits what the user last worked with, to look along an axis. The view is parallel until an orbit. */
    public void lookFrom(Side side) {
        input.choosePivot();
        navigation.lookAlongAxis(side.orientation());
        frames.changed();
    }

    /** Shows the scene from eye height, and walks with the keys that fly, until Esc goes back or Enter stays. */
    public void walk() {
        input.beginWalk();
    }

    public boolean isWalking() {
        return walk.isOn();
    }

    /** Switches between perspective and a parallel view. */
    public void setParallel(boolean parallel) {
        input.choosePivot();
        navigation.setParallel(parallel);
        frames.changed();
    }

    /** Brings back the parallel view that lay this many metres behind the present perspective. */
    public void setParallelFrom(double setback) {
        navigation.setParallelFrom(setback);
        frames.changed();
    }

    /** Returns the viewpoint for a camera to take. A parallel view gives the perspective that it would return to. */
    public Viewpoint perspective() {
        return navigation.perspective();
    }

    public void setNavigationSettings(NavigationSettings settings) {
        input.setNavigationSettings(settings);
    }

    /**
     * Sets the listener that gets true when flying needs the letter keys, so that key bindings must be suspended, and
     * false afterwards.
     */
    public void setKeyGrabListener(Consumer<Boolean> listener) {
        input.setKeyGrabListener(listener);
    }

    /** Sets the time that is shown, in seconds. */
    public void setTime(double newTime) {
        time = newTime;
        frames.changed();
    }

    public Viewpoint viewpoint() {
        return navigation.viewpoint();
    }

    /** Returns the viewpoint of the frame that is shown, through which clicks and boxes pick. */
    public Viewpoint shownViewpoint() {
        return shownView().viewpoint();
    }

    public void setViewpoint(Viewpoint viewpoint) {
        navigation.setViewpoint(viewpoint);
        Bounds all = scene.bounds();
        if (!all.isEmpty()) {
            navigation.limitPivot(all.centre().distance(viewpoint.position()));
        }
        frames.changed();
    }

    /**
     * Takes a camera's view, widened if need be so that all of its picture shows.
     *
     * @param aspect the picture's width over its height
     */
    public void lookThrough(Viewpoint camera, double aspect) {
        Viewpoint widened = navigation.widen(camera, aspect);
        if (!widened.equals(viewpoint())) {
            setViewpoint(widened);
        }
    }

    /** Moves without turning until the bounds fill the view, and orbits their centre. It works before any layout. */
    public void frame(Bounds bounds) {
        navigation.frame(bounds);
        frames.changed();
    }

    /** Outlines the objects. */
    public void setSelection(Set<String> objectIds) {
        setOverlays(new Overlays(objectIds, overlays.grid(), overlays.ring(), overlays.washes()));
    }

    /** Shows the ground grid and the axis gizmo. */
    public void setGridVisible(boolean visible) {
        setOverlays(new Overlays(overlays.selection(), visible, overlays.ring(), overlays.washes()));
    }

    public void setBrushRing(@Nullable BrushRing ring) {
        setOverlays(new Overlays(overlays.selection(), overlays.grid(), ring, overlays.washes()));
    }

    /** Replaces the washes that one owner lays over the picture. */
    public void setWashes(Object owner, List<Wash> own) {
        washesByOwner.put(owner, own);
        List<Wash> washes =
                washesByOwner.values().stream().flatMap(List::stream).toList();
        setOverlays(new Overlays(overlays.selection(), overlays.grid(), overlays.ring(), washes));
    }

    /** Lays shapes over the picture. The source is asked at each redraw of the control, for the view that is shown. */
    public void addMarks(Function<Viewpoint, List<Mark>> source) {
        markSources.add(source);
        getControl().redraw();
    }

    public void removeMarks(Function<Viewpoint, List<Mark>> source) {
        markSources.remove(source);
        getControl().redraw();
    }

    /** Gives the left button to a tool. Without one, the left button picks, and orbits or draws a box. */
    public void setTool(@Nullable ViewportTool newTool) {
        tool = newTool;
        routeLeftButton();
    }

    /** Sends every click to one consumer, in place of the tool and the listeners, until it is called with null. */
    public void takeClicks(@Nullable Consumer<PickEvent> taker) {
        clickTaker = taker;
        routeLeftButton();
    }

    public boolean areClicksTaken() {
        return clickTaker != null;
    }

    /** Makes a drag of the left button draw a box. The listener is called like those of clicks. */
    public void setBoxListener(Consumer<BoxEvent> listener) {
        boxListener = listener;
        routeLeftButton();
    }

    /** Makes clicks and boxes pass through these objects. */
    public void setUnpickable(Set<String> objectIds) {
        unpickable = Set.copyOf(objectIds);
    }

    /** Finds what the present state shows at a place, in points, and answers on the UI thread. */
    public void pick(int x, int y, Consumer<Optional<RayHit>> answer) {
        Point size = getControl().getSize();
        Ray ray = viewpoint().ray(x + 0.5, y + 0.5, size.x, size.y);
        search(view(), (seen, at) -> Picker.pick(seen, at, ray), answer);
    }

    /** Adds a listener that gets each frame as it is shown. */
    public void addFrameListener(Consumer<Frame> listener) {
        frames.addFrameListener(listener);
    }

    /** Adds a listener that is called on the UI thread soon after each click, in the order of the clicks. */
    public void addPickListener(Consumer<PickEvent> listener) {
        pickListeners.add(listener);
    }

    /** Adds a listener that gets all current warnings, such as missing terrain images, whenever they change. */
    public void addWarningListener(Consumer<List<String>> listener) {
        frames.addWarningListener(listener);
    }

    /**
     * Adds a listener that gets true when a frame has taken seconds and is not done yet, and false when that wait ends.
     */
    public void addOverdueListener(Consumer<Boolean> listener) {
        frames.addOverdueListener(listener);
    }

    /** Returns the frame that is shown. */
    public Optional<Pixels> lastFrame() {
        return frames.shown().map(Frame::pixels);
    }

    /** Returns what is shown in place of a frame, such as why none can be drawn, or else an empty text. */
    public String message() {
        return screen.message();
    }

    /** Returns whether the frame that is shown is the full-quality frame of the current state. */
    public boolean isSettled() {
        return frames.isSettled();
    }

    private void setOverlays(Overlays newOverlays) {
        overlays = newOverlays;
        frames.changed();
    }

    private View view() {
        Point size = screen.sizeInPixels();
        Overlays shown =
                walk.isOn() ? new Overlays(overlays.selection(), false, overlays.ring(), overlays.washes()) : overlays;
        return new View(drawn, viewpoint(), time, size.x, size.y, shown, screen.pixelsPerPoint(), false, mode)
                .withTake(Take.plain(filming.background()));
    }

    private View finished(View plain) {
        if (plain.mode() != ViewMode.SHADED) {
            return plain;
        }
        SceneCamera camera = Stream.concat(scene.cameraAt(time).stream(), scene.at(time).cameras().stream())
                .filter(each -> each.isSeenThrough(plain.viewpoint()))
                .findFirst()
                .orElse(null);
        Filming used = new Filming(
                filming.quality(), camera == null ? 0 : filming.shutter(), filming.rate(), filming.background());
        return plain.withTake(Take.of(used, plain.scene(), camera, time));
    }

    private void routeLeftButton() {
        input.setTool(clickTaker == null ? tool : null);
        input.setBoxListener(clickTaker == null && boxListener != null ? this::pickBox : null);
        getControl().redraw();
    }

    private List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        frames.shown()
                .filter(frame -> !walk.isOn())
                .ifPresent(frame -> markSources.forEach(
                        source -> marks.addAll(source.apply(frame.view().viewpoint()))));
        input.box().ifPresent(box -> {
            Vector2d first = new Vector2d(box.left() + 0.5, box.top() + 0.5);
            Vector2d last = new Vector2d(box.right() + 0.5, box.bottom() + 0.5);
            List<Vector2dc> corners =
                    List.of(first, new Vector2d(last.x, first.y), last, new Vector2d(first.x, last.y));
            marks.add(new Mark(corners, 1, 0.12, BOX_COLOUR));
        });
        return marks;
    }

    private void pick(ToolEvent click) {
        Point size = getControl().getSize();
        Vector3d place = viewpoint().project(click.ray().at(1), size.x, size.y);
        // The user has aimed at the picture, which lags behind a camera that moves.
        Viewpoint aimed = shownViewpoint();
        Ray ray = aimed.ray(place.x, place.y, size.x, size.y);
        Optional<Side> knob = AxesKnobs.at(aimed, size.x - place.x, place.y);
        if (overlays.grid() && knob.isPresent()) {
            lookFrom(knob.get());
            return;
        }
        Consumer<PickEvent> taker = clickTaker;
        List<Consumer<PickEvent>> listeners = taker == null ? List.copyOf(pickListeners) : List.of(taker);
        this.<PickEvent>search(
                shownView(),
                (seen, at) -> new PickEvent(Picker.pick(seen, at, ray), ray, click.modifiers()),
                event -> listeners.forEach(listener -> listener.accept(event)));
    }

    private void pickBox(ViewBox box, int modifiers) {
        this.<BoxEvent>search(
                shownView(),
                (seen, at) -> new BoxEvent(box, box.enclosed(seen, at), modifiers),
                Objects.requireNonNull(boxListener));
    }

    private View shownView() {
        return frames.shown().map(Frame::view).orElseGet(this::view);
    }

    /** Asks about a view's scene on a worker, after earlier questions, and answers on the UI thread. */
    private <T> void search(View seen, BiFunction<SceneGraph, Double, T> question, Consumer<T> answer) {
        Set<String> passed = new HashSet<>();
        if (clickTaker == null) {
            passed.addAll(unpickable);
            extras.forEach(extra -> passed.add(extra.id()));
        }
        search(seen, question, answer, passed);
    }

    private <T> void search(
            View seen, BiFunction<SceneGraph, Double, T> question, Consumer<T> answer, Set<String> passed) {
        picks = picks.handleAsync(
                        (last, failure) ->
                                question.apply(seen.scene().at(seen.time()).without(passed), seen.time()),
                        Workers.INTERACTIVE)
                .whenComplete((result, failure) -> screen.later(() -> {
                    if (failure != null) {
                        // The event loop's handler logs it.
                        throw new IllegalStateException("The scene cannot be searched", failure);
                    }
                    answer.accept(result);
                }));
    }
}
