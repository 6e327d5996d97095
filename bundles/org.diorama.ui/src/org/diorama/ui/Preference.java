package org.diorama.ui;

import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.render.RenderThread;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The settings of the Diorama preference page and the View menu. */
public enum Preference {
    TURN_SPEED("turnSpeed", "100"),
    FLY_SPEED("flySpeed", "100"),
    INVERT_WHEEL("invertWheel", "false"),
    INVERT_LOOK("invertLook", "false"),
    /** The step of a snapped move, in metres. With 0, the step suits the distance. */
    MOVE_STEP("moveStep", "0"),
    ANGLE_STEP("angleStep", "15"),
    SCALE_STEP("scaleStep", "0.1"),
    SNAP_TO_GRID("snapToGrid", "true"),
    SNAP_TO_BOUNDS("snapToBounds", "true"),
    SNAP_TO_VERTICES("snapToVertices", "false"),
    SNAP_TO_SURFACES("snapToSurfaces", "false"),
    TURN_TO_SURFACES("turnToSurfaces", "false"),
    /** Whether the steps of a move count from where it began, and not from the origin. */
    RELATIVE_STEPS("relativeSteps", "false"),
    RANDOM_TURN("randomTurn", "false"),
    RANDOM_SIZE("randomSize", "false"),
    /** By how many per cent a random size may differ. */
    SIZE_SPREAD("sizeSpread", "25"),
    ICONS("showIcons", "true"),
    LABELS("showLabels", "true"),
    SELECTED_COLLIDERS("showSelectedColliders", "true"),
    GUIDES("showFrameGuides", "false"),
    STATISTICS("showStatistics", "false"),
    FOLLOW_EDITOR("perspectiveFollowsEditor", "true"),
    /** The name of the GPU to draw with, or an empty text for the system's choice. */
    GPU("gpu", "");

    private static final IPreferenceStore STORE = new ScopedPreferenceStore(InstanceScope.INSTANCE, "org.diorama.ui");

    static {
        Stream.of(values()).forEach(preference -> STORE.setDefault(preference.key, preference.fallback));
        RenderThread.chooseGpu(GPU.text());
        STORE.addPropertyChangeListener(event -> RenderThread.chooseGpu(GPU.text()));
    }

    private final String key;
    private final String fallback;

    Preference(String key, String fallback) {
        this.key = key;
        this.fallback = fallback;
    }

    public static IPreferenceStore store() {
        return STORE;
    }

    /** Runs the listener now, and on the UI thread after any change for as long as the widget lives. */
    public static void follow(Widget owner, Runnable listener) {
        IPropertyChangeListener relay = event -> UiThread.EXECUTOR.execute(() -> {
            if (!owner.isDisposed()) {
                listener.run();
            }
        });
        STORE.addPropertyChangeListener(relay);
        owner.addDisposeListener(event -> STORE.removePropertyChangeListener(relay));
        listener.run();
    }

    public String key() {
        return key;
    }

    public boolean isOn() {
        return STORE.getBoolean(key);
    }

    public void toggle() {
        STORE.setValue(key, !isOn());
    }

    public void set(double number) {
        STORE.setValue(key, Numbers.exact(number));
    }

    public String text() {
        return STORE.getString(key);
    }

    public double number() {
        try {
            return Numbers.parse(STORE.getString(key));
        } catch (NumberFormatException editedOutside) {
            return Numbers.parse(fallback);
        }
    }
}
