package org.diorama.scene.ui.handles;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.Numbers;
import org.diorama.scene.place.SnapTarget;
import org.diorama.scene.ui.Menus;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Preference;
import org.diorama.ui.Texts;
import org.diorama.viewport.input.ToolEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** What the tools of one viewport snap to: by its button, the preferences, and the keys that are held. */
final class SnapOptions {
    private static final List<Double> STEPS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);
    private static final double LEAST_STEP = 0.001;
    private static final double LARGEST_STEP = 10_000;
    private static final Map<SnapTarget, Preference> SWITCHES = Map.of(
            SnapTarget.GRID, Preference.SNAP_TO_GRID,
            SnapTarget.BOUNDS, Preference.SNAP_TO_BOUNDS,
            SnapTarget.VERTICES, Preference.SNAP_TO_VERTICES,
            SnapTarget.SURFACES, Preference.SNAP_TO_SURFACES);

    private final Control canvas;
    private final ChangeNotifier changed = new ChangeNotifier();
    private boolean isOn;
    private boolean wantsVertices;

    SnapOptions(Control canvas) {
        this.canvas = canvas;
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == 'v' && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
                setWantsVertices(true);
            }
        });
        canvas.addListener(SWT.KeyUp, event -> setWantsVertices(wantsVertices && event.keyCode != 'v'));
        canvas.addListener(SWT.FocusOut, event -> setWantsVertices(false));
        Preference.follow(canvas, changed::fire);
    }

    ChangeNotifier changed() {
        return changed;
    }

    boolean isOn() {
        return isOn;
    }

    void setOn(boolean on) {
        isOn = on;
        changed.fire();
    }

    /** Whether V is held. */
    boolean wantsVertices() {
        return wantsVertices;
    }

    /** Whether a drag snaps. Ctrl does the opposite of the button. */
    boolean snaps(ToolEvent event) {
        return isOn != ((event.modifiers() & SWT.MOD1) != 0);
    }

    /** Returns what a move snaps to. V asks for vertices alone, and Ctrl with Shift for surfaces. */
    Set<SnapTarget> targets(ToolEvent event) {
        Set<SnapTarget> targets = EnumSet.noneOf(SnapTarget.class);
        if (wantsVertices) {
            targets.add(SnapTarget.VERTICES);
        } else if (event.modifiers() == (SWT.MOD1 | SWT.SHIFT)) {
            targets.add(SnapTarget.SURFACES);
        } else if (snaps(event)) {
            SWITCHES.keySet().stream()
                    .filter(target -> SWITCHES.get(target).isOn())
                    .forEach(targets::add);
        }
        return targets;
    }

    /** Doubles or halves the step of the grid. From one that suits the distance it goes to a metre. */
    void step(int doublings) {
        double step = Preference.MOVE_STEP.number();
        double next = step > 0 ? Math.scalb(step, doublings) : 1;
        if (next >= LEAST_STEP && next <= LARGEST_STEP) {
            Preference.MOVE_STEP.set(next);
        }
    }

    /** The arrow of a real drop-down button would leave no room for the last tool. */
    String buttonText() {
        return (Preference.MOVE_STEP.number() > 0 ? label(Preference.MOVE_STEP.number()) : "Auto") + " ▾";
    }

    void fill(IMenuManager menu) {
        menu.add(option("&Grid", Preference.SNAP_TO_GRID));
        menu.add(option("&Bounds", Preference.SNAP_TO_BOUNDS));
        menu.add(option("&Vertices (or hold V)", Preference.SNAP_TO_VERTICES));
        menu.add(option(Texts.keys("&Surfaces (or hold Ctrl and Shift)"), Preference.SNAP_TO_SURFACES));
        menu.add(Menus.checkBox(
                "&Turn to Surfaces", Preference.TURN_TO_SURFACES.isOn(), Preference.TURN_TO_SURFACES::toggle));
        menu.add(new Separator());
        double step = Preference.MOVE_STEP.number();
        menu.add(Menus.radioButton("&Auto: Suit the Distance", step == 0, () -> setStep(0)));
        STEPS.forEach(each -> menu.add(Menus.radioButton(label(each), each == step, () -> setStep(each))));
        menu.add(Menus.action("&Other Step…", "", this::askForStep));
        menu.add(option("&Count Steps from the Start", Preference.RELATIVE_STEPS));
    }

    static String label(double metres) {
        return Numbers.rounded(metres, 4) + " m";
    }

    /** Choosing what to snap to also switches snapping on. */
    private IAction option(String text, Preference preference) {
        return Menus.checkBox(text, preference.isOn(), () -> {
            preference.toggle();
            setOn(isOn || preference.isOn());
        });
    }

    private void setStep(double metres) {
        Preference.MOVE_STEP.set(metres);
        setOn(true);
    }

    private void askForStep() {
        InputDialog dialog = new InputDialog(
                canvas.getShell(), "Grid", "&Step in metres:", Preference.MOVE_STEP.text(), SnapOptions::whyNot);
        if (dialog.open() == Window.OK) {
            setStep(Numbers.parse(dialog.getValue()));
        }
    }

    @NonNullByDefault({})
    private static String whyNot(String text) {
        String advice = "Enter a number from " + Numbers.exact(LEAST_STEP) + " to " + Numbers.exact(LARGEST_STEP);
        try {
            return Numbers.parse(text) >= LEAST_STEP && Numbers.parse(text) <= LARGEST_STEP ? null : advice;
        } catch (NumberFormatException e) {
            return advice;
        }
    }

    private void setWantsVertices(boolean wanted) {
        if (wanted != wantsVertices) {
            wantsVertices = wanted;
            changed.fire();
        }
    }
}
