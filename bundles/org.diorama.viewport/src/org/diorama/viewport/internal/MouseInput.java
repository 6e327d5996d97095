package org.diorama.viewport.internal;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.diorama.graph.Ray;
import org.diorama.graph.ViewBox;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
import org.diorama.viewport.input.NavigationSettings;
import org.diorama.viewport.input.Scroll;
import org.diorama.viewport.input.ToolEvent;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.joml.Vector3d;

/** Turns a canvas's mouse events into navigation, clicks, boxes and calls of the tool. */
public final class MouseInput {
    private static final int LEFT = 1;
    private static final int RIGHT = 3;
    /** A press that moves less than this many points is a click. */
    private static final int DRAG_THRESHOLD = 4;

    private static final double POINTS_PER_ZOOM_STEP = 30;

    private enum Gesture {
        NONE,
        UNDECIDED,
        ORBIT,
        PAN,
        DOLLY,
        FLY,
        BOX,
        TOOL
    }

    private final Canvas canvas;
    private final Navigation navigation;
    private final FrameLoop frames;
    private final Consumer<ToolEvent> onClick;
    private final Walk walk;
    private final FlyKeys keys;
    private @Nullable ObjIntConsumer<ViewBox> onBox;
    private NavigationSettings settings = NavigationSettings.DEFAULT;
    private Point pressedAt = new Point(0, 0);
    private @Nullable ViewportTool tool;
    private Gesture gesture = Gesture.NONE;

    /** The button that is down, and the one that it stands for: on macOS, the left with Control is the right. */
    private int heldButton;

    private int button;
    private int modifiers;
    private Point mouse = new Point(0, 0);
    private boolean isOver;
    private double grabbedDepth;

    public MouseInput(Canvas canvas, Navigation navigation, FrameLoop frames, Walk walk, Consumer<ToolEvent> onClick) {
        this.walk = walk;
        this.canvas = canvas;
        this.navigation = navigation;
        this.frames = frames;
        this.onClick = onClick;
        keys = new FlyKeys(canvas, this::beginFlight, steps -> {
            if (walk.isOn()) {
                walk.step(steps);
            } else {
                navigation.fly(steps.mul(settings.flySpeed(), new Vector3d()));
            }
            frames.changed();
        });
        canvas.addListener(SWT.MouseDown, this::pressed);
        canvas.addListener(SWT.MouseMove, this::moved);
        canvas.addListener(SWT.MouseUp, this::released);
        Scroll.listen(canvas, this::scrolled);
        canvas.addListener(SWT.MouseExit, event -> exited());
        canvas.addListener(SWT.FocusOut, event -> focusLost());
        canvas.addListener(SWT.KeyDown, event -> keyChanged(event, event.stateMask | event.keyCode));
        canvas.addListener(SWT.KeyUp, event -> keyChanged(event, event.stateMask & ~event.keyCode));
        // Some platforms ask for the menu as the button goes down, when it may still become a drag.
        canvas.addListener(SWT.MenuDetect, event -> event.doit &= event.detail == SWT.MENU_KEYBOARD);
    }

    public void setTool(@Nullable ViewportTool next) {
        if (next != tool) {
            endGesture();
            withTool(ViewportTool::exit);
            tool = next;
            hover();
        }
    }

    /** Sets the listener for boxes. With one, a drag of the left button draws a box and does not orbit. */
    public void setBoxListener(@Nullable ObjIntConsumer<ViewBox> listener) {
        onBox = listener;
    }

    public void setNavigationSettings(NavigationSettings next) {
        settings = next;
    }

    public void setKeyGrabListener(Consumer<Boolean> listener) {
        keys.setGrabListener(listener);
    }

    /** Returns the box that is being dragged out, if there is one. */
    public Optional<ViewBox> box() {
        if (gesture != Gesture.BOX) {
            return Optional.empty();
        }
        Point size = canvas.getSize();
        return Optional.of(new ViewBox(
                frames.shown().map(frame -> frame.view().viewpoint()).orElseGet(navigation::viewpoint),
                size.x,
                size.y,
                Math.min(pressedAt.x, mouse.x),
                Math.min(pressedAt.y, mouse.y),
                Math.max(pressedAt.x, mouse.x),
                Math.max(pressedAt.y, mouse.y)));
    }

    /** Puts the pivot on the surface in the middle of the view, unless there is one. */
    public void choosePivot() {
        navigation.beginOrbit(depthAt(canvas.getSize().x / 2.0, canvas.getSize().y / 2.0));
    }

    /**
     * Starts to walk from the surface under the mouse, or else from that in the middle of the view, or else from below
     * the eye.
     */
    public void beginWalk() {
        canvas.setFocus();
        Point size = canvas.getSize();
        Point from = isOver && Double.isFinite(depthAt(mouse.x, mouse.y)) ? mouse : new Point(size.x / 2, size.y / 2);
        Ray ray = navigation.ray(from.x, from.y);
        Vector3d surface = ray.at(depthAt(from.x, from.y)
                / ray.direction().dot(navigation.viewpoint().forward()));
        withTool(ViewportTool::exit);
        walk.start(surface.isFinite() ? surface : navigation.viewpoint().position());
        endGesture();
    }

    /** A press that is still a click goes on: its release comes here wherever the focus is. */
    private void focusLost() {
        if (gesture != Gesture.UNDECIDED || button != LEFT) {
            endWalk(true);
        }
    }

    private void endWalk(boolean keepsView) {
        if (walk.isOn()) {
            walk.end(keepsView);
        }
        endGesture();
    }

    private void beginFlight() {
        if (gesture == Gesture.UNDECIDED) {
            beginNavigation(0);
        }
    }

    private void pressed(Event event) {
        if (event.button == heldButton) {
            endGesture();
        }
        if (gesture != Gesture.NONE || event.button > RIGHT) {
            return;
        }
        canvas.setFocus();
        track(event);
        heldButton = event.button;
        button = heldButton == LEFT && (modifiers & SWT.MOD4) != 0 ? RIGHT : heldButton;
        pressedAt = mouse;
        keys.setArmed(button == RIGHT || walk.isOn());
        frames.setHeld(true);
        if (walk.isOn()) {
            gesture = Gesture.FLY;
        } else if (button == LEFT && isForTool() && (modifiers & SWT.ALT) == 0) {
            gesture = Gesture.TOOL;
            withTool(current -> current.press(toolEvent()));
        } else {
            gesture = Gesture.UNDECIDED;
        }
    }

    private void moved(Event event) {
        int right = event.x - mouse.x;
        int down = event.y - mouse.y;
        if (gesture == Gesture.UNDECIDED) {
            if (Math.hypot(right, down) < DRAG_THRESHOLD) {
                return;
            }
            beginNavigation(event.stateMask);
        }
        track(event);
        switch (gesture) {
            case ORBIT -> navigation.orbit(right * settings.turnSpeed(), down * settings.turnSpeed());
            case FLY ->
                navigation.look(
                        right * settings.turnSpeed(), (settings.invertsLook() ? -down : down) * settings.turnSpeed());
            case BOX -> canvas.redraw();
            case PAN -> navigation.pan(right, down, grabbedDepth);
            case DOLLY -> {
                Point size = canvas.getSize();
                navigation.zoom(size.x / 2.0, size.y / 2.0, Double.NaN, -down / POINTS_PER_ZOOM_STEP);
            }
            case TOOL -> withTool(current -> current.drag(toolEvent()));
            default -> hover();
        }
        if (gesture != Gesture.NONE) {
            frames.changed();
        }
    }

    private void beginNavigation(int stateMask) {
        withTool(ViewportTool::exit);
        if (button == LEFT && onBox != null && (stateMask & SWT.ALT) == 0) {
            gesture = Gesture.BOX;
        } else if ((stateMask & SWT.SHIFT) != 0) {
            gesture = Gesture.PAN;
            grabbedDepth = depthAt(mouse.x, mouse.y);
        } else {
            boolean flies = button == RIGHT && (stateMask & SWT.ALT) == 0;
            gesture = (stateMask & SWT.MOD1) != 0 ? Gesture.DOLLY : flies ? Gesture.FLY : Gesture.ORBIT;
            choosePivot();
        }
    }

    private void released(Event event) {
        if (event.button != heldButton) {
            return;
        }
        if (gesture == Gesture.TOOL && !mouse.equals(new Point(event.x, event.y))) {
            moved(event);
        }
        int clicked = gesture == Gesture.UNDECIDED ? button : 0;
        track(event);
        Optional<ViewBox> box = box();
        endGesture();
        Menu menu = canvas.getMenu();
        ObjIntConsumer<ViewBox> boxListener = onBox;
        if (box.isPresent() && boxListener != null) {
            boxListener.accept(box.get(), modifiers);
        } else if (clicked == LEFT && !isForTool()) {
            onClick.accept(toolEvent());
        } else if (clicked == RIGHT && menu != null) {
            menu.setLocation(canvas.toDisplay(mouse));
            menu.setVisible(true);
        }
        hover();
    }

    private void endGesture() {
        boolean toolWasDown = gesture == Gesture.TOOL;
        if (gesture == Gesture.BOX) {
            canvas.redraw();
        }
        gesture = Gesture.NONE;
        heldButton = 0;
        button = 0;
        keys.setArmed(walk.isOn());
        frames.setHeld(false);
        if (toolWasDown) {
            withTool(current -> current.release(toolEvent()));
        }
    }

    private void scrolled(Scroll scroll) {
        double steps = scroll.zoomLines() / Scroll.LINES_PER_NOTCH;
        if (steps == 0) {
            return;
        } else if (button == RIGHT || walk.isOn()) {
            beginFlight();
            keys.changeSpeed(steps);
        } else if (gesture == Gesture.NONE) {
            track(scroll.event());
            boolean inverted = settings.invertsWheel() && scroll.kind() != Scroll.Kind.PINCH;
            navigation.zoom(mouse.x, mouse.y, depthAt(mouse.x, mouse.y), inverted ? -steps : steps);
            frames.changed();
            hover();
        }
    }

    private void keyChanged(Event event, int stateMask) {
        if (walk.isOn() && event.type == SWT.KeyDown && (event.keyCode == SWT.ESC || event.character == SWT.CR)) {
            endWalk(event.keyCode != SWT.ESC);
            event.type = SWT.None; // The key is not for the tools too.
        } else if (event.keyCode == SWT.ESC && gesture == Gesture.BOX) {
            endGesture();
        } else if ((event.keyCode & SWT.MODIFIER_MASK) != 0) {
            modifiers = stateMask & SWT.MODIFIER_MASK;
            hover();
        }
    }

    private void exited() {
        isOver = false;
        if (gesture == Gesture.NONE) {
            withTool(ViewportTool::exit);
        }
    }

    private void track(Event event) {
        mouse = new Point(event.x, event.y);
        modifiers = event.stateMask & SWT.MODIFIER_MASK;
        isOver = canvas.getClientArea().contains(mouse);
    }

    private void hover() {
        if (gesture == Gesture.NONE) {
            withTool(isOver && !walk.isOn() ? current -> current.hover(toolEvent()) : ViewportTool::exit);
        }
    }

    private boolean isForTool() {
        ViewportTool current = tool;
        return current != null && current.takes(toolEvent());
    }

    private void withTool(Consumer<ViewportTool> call) {
        ViewportTool current = tool;
        if (current != null) {
            call.accept(current);
        }
    }

    private ToolEvent toolEvent() {
        return new ToolEvent(navigation.ray(mouse.x + 0.5, mouse.y + 0.5), modifiers);
    }

    /**
     * Returns the depth at a place, read from the shown frame, which may be some wheel steps behind the camera. It is
     * infinite if that frame looks in another direction.
     */
    private double depthAt(double x, double y) {
        Frame frame = frames.shown().orElse(null);
        Point size = canvas.getSize();
        if (frame == null
                || frame.view()
                                .viewpoint()
                                .forward()
                                .angle(navigation.viewpoint().forward())
                        > 0.1) {
            return Double.POSITIVE_INFINITY;
        }
        Viewpoint then = frame.view().viewpoint();
        Ray ray = then.ray(x, y, size.x, size.y);
        double depth = frame.depths().at(x / size.x, y / size.y);
        Vector3d point = ray.at(depth / ray.direction().dot(then.forward()));
        Viewpoint now = navigation.viewpoint();
        return point.sub(now.position()).dot(now.forward());
    }
}
