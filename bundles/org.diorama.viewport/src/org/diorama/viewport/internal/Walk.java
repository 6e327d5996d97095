package org.diorama.viewport.internal;

import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps the eye at a person's height over whatever is underfoot: the ground, a bridge or the floor of a cave. */
public final class Walk {
    private static final double EYE_HEIGHT = 1.7;

    /** The walker steps onto what is at most this much higher than the feet, and passes through the rest. */
    private static final double STEP = 0.8;

    /** The metres for each unit of {@link FlyKeys}, which makes a brisk 3 metres a second. */
    private static final double PACE = 5;

    /** Answers a question about the scene that is shown, later, on the UI thread. */
    public interface Search {
        void ask(BiFunction<SceneGraph, Double, OptionalDouble> question, Consumer<OptionalDouble> answer);
    }

    private final Navigation navigation;
    private final Search search;
    private final Runnable moved;
    private @Nullable Viewpoint before;

    /** How far a parallel view stood behind the one from before, or 0 if that was in perspective. */
    private double setback;

    private boolean isSearching;

    public Walk(Navigation navigation, Search search, Runnable moved) {
        this.navigation = navigation;
        this.search = search;
        this.moved = moved;
    }

    public boolean isOn() {
        return before != null;
    }

    /** Starts to walk from a point of a surface, looking straight ahead. */
    void start(Vector3dc feet) {
        before = navigation.perspective();
        setback = navigation
                .perspective()
                .position()
                .distance(navigation.viewpoint().position());
        Vector3d side = navigation.viewpoint().orientation().transform(new Vector3d(1, 0, 0));
        navigation.setViewpoint(navigation
                .perspective()
                .moved(
                        feet.add(0, EYE_HEIGHT, 0, new Vector3d()),
                        new Quaterniond().rotationY(Math.atan2(-side.z, side.x))));
        moved.run();
        settle();
    }

    /** @param keepsView whether the view stays, or goes back to where it was */
    void end(boolean keepsView) {
        Viewpoint old = before;
        before = null;
        if (old != null && !keepsView) {
            navigation.setViewpoint(old);
            if (setback > 0) {
                navigation.setParallelFrom(setback);
            }
        }
        moved.run();
    }

    /** Walks right and back along the level. */
    void step(Vector3dc steps) {
        Vector3d side = navigation.viewpoint().orientation().transform(new Vector3d(1, 0, 0));
        navigation.move(new Vector3d(-side.z, 0, side.x)
                .mul(steps.z())
                .fma(steps.x(), side)
                .mul(PACE));
        settle();
    }

    /** Looks for the floor under the eye, and again if the eye has moved on by the time that it is found. */
    private void settle() {
        if (isSearching) {
            return;
        }
        isSearching = true;
        Vector3dc eye = navigation.viewpoint().position();
        search.ask((scene, time) -> floorUnder(eye, scene, time), floor -> {
            isSearching = false;
            Vector3dc now = navigation.viewpoint().position();
            if (isOn()) {
                floor.ifPresent(height -> navigation.move(new Vector3d(0, height + EYE_HEIGHT - now.y(), 0)));
                moved.run();
                if (now.x() != eye.x() || now.z() != eye.z()) {
                    settle();
                }
            }
        });
    }

    /** Returns the height of the first surface below the knees, or else of a terrain that has risen above them. */
    public static OptionalDouble floorUnder(Vector3dc eye, SceneGraph scene, double time) {
        Vector3d down = new Vector3d(0, -1, 0);
        return Picker.pickFloor(scene, time, new Ray(eye.add(0, STEP - EYE_HEIGHT, 0, new Vector3d()), down))
                .or(() -> Picker.pickTerrain(scene, eye.x(), eye.z()))
                .stream()
                .mapToDouble(hit -> hit.point().y())
                .findFirst();
    }
}
