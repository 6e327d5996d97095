package org.diorama.viewport.internal;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.diorama.base.Numbers;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Listener;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flies with W, A, S, D, Q and E, or the arrows, while the right button is down. */
final class FlyKeys {
    private static final int MILLIS_PER_STEP = 15;
    /** The speed, as a share of the distance to what was in the middle of the view. */
    private static final double SHARE_PER_SECOND = 0.6;

    private static final double BOOST = 3;
    private static final double SPEED_PER_WHEEL_STEP = 1.3;
    private static final Map<Integer, Vector3dc> DIRECTIONS = Map.of(
            (int) 'w',
            new Vector3d(0, 0, -1),
            (int) 's',
            new Vector3d(0, 0, 1),
            (int) 'a',
            new Vector3d(-1, 0, 0),
            (int) 'd',
            new Vector3d(1, 0, 0),
            (int) 'q',
            new Vector3d(0, -1, 0),
            (int) 'e',
            new Vector3d(0, 1, 0),
            SWT.ARROW_UP,
            new Vector3d(0, 0, -1),
            SWT.ARROW_DOWN,
            new Vector3d(0, 0, 1),
            SWT.ARROW_LEFT,
            new Vector3d(-1, 0, 0),
            SWT.ARROW_RIGHT,
            new Vector3d(1, 0, 0));

    private final Canvas canvas;
    private final Consumer<Vector3dc> mover;
    private final Set<Integer> held = new HashSet<>();
    private final Runnable step = this::step;
    private Consumer<Boolean> grabListener = grabbed -> {};
    private boolean isArmed;
    private boolean hasKeys;
    private boolean isBoosted;
    private double speed = 1;
    private long lastStep;

    /**
     * Listens to the keys of a canvas.
     *
     * @param began runs when the first key goes down
     * @param mover gets each step as {@link Navigation#fly} takes it
     */
    FlyKeys(Canvas canvas, Runnable began, Consumer<Vector3dc> mover) {
        this.canvas = canvas;
        this.mover = mover;
        canvas.addListener(SWT.KeyDown, event -> {
            isBoosted = ((event.stateMask | event.keyCode) & SWT.SHIFT) != 0;
            if (isArmed && DIRECTIONS.containsKey(event.keyCode) && held.add(event.keyCode) && held.size() == 1) {
                began.run();
                lastStep = System.nanoTime();
                canvas.getDisplay().timerExec(MILLIS_PER_STEP, step);
            }
        });
        canvas.addListener(SWT.KeyUp, event -> {
            isBoosted &= event.keyCode != SWT.SHIFT;
            held.remove(event.keyCode);
            setArmed(isArmed);
        });
        Listener releaseAll = event -> {
            held.clear();
            setArmed(false);
        };
        canvas.addListener(SWT.FocusOut, releaseAll);
        canvas.addListener(SWT.Dispose, releaseAll);
    }

    void setGrabListener(Consumer<Boolean> listener) {
        grabListener = listener;
    }

    /** Turns flying on or off. The keys stay grabbed until they are up, so that their repeats run no command. */
    void setArmed(boolean armed) {
        isArmed = armed;
        if (hasKeys != (armed || !held.isEmpty())) {
            hasKeys = !hasKeys;
            grabListener.accept(hasKeys);
        }
    }

    void changeSpeed(double wheelSteps) {
        speed = Numbers.clamp(speed * Math.pow(SPEED_PER_WHEEL_STEP, wheelSteps), 0.01, 100);
    }

    private void step() {
        if (isArmed && !held.isEmpty()) {
            long now = System.nanoTime();
            double seconds = Math.min(0.2, (now - lastStep) / 1e9);
            lastStep = now;
            Vector3d direction = new Vector3d();
            held.forEach(key -> direction.add(DIRECTIONS.get(key)));
            mover.accept(direction.mul(
                    seconds * SHARE_PER_SECOND * speed * (isBoosted ? BOOST : 1) / Math.max(1, direction.length())));
            canvas.getDisplay().timerExec(MILLIS_PER_STEP, step);
        }
    }
}
