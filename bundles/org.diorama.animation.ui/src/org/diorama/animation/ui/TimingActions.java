package org.diorama.animation.ui;

import java.util.Collection;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.base.Numbers;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.IShellProvider;
import org.eclipse.jface.window.Window;

/** The actions that ask for a time or a speed, and those that set the loop range. */
record TimingActions(Timeline timeline, IShellProvider window) {
    private static final double SLOWEST = 1;
    private static final double FASTEST = 10_000;

    /** Moves the selection so that it starts at a typed time. */
    void moveToTime() {
        Retiming move = retiming(timeline.model().selected());
        askForTime("Move to Time", "Start", move.start(), 0)
                .ifPresent(time -> retime("Move to Time", move, () -> move.shift(time - move.start())));
    }

    /** Scales a whole scene from time 0, or other items from their start, by a typed speed. */
    void changeSpeed(Set<EObject> items) {
        boolean isWhole = items.contains(timeline.document().scene());
        Retiming scaling = retiming(items);
        String prompt = "Speed of the " + (isWhole ? "whole scene" : "selection")
                + " in percent. With 120 it plays 20% faster:";
        ask("Change Speed", prompt, "100", text -> Numbers.parse(text.replace("%", "")), SLOWEST, FASTEST)
                .ifPresent(speed -> retime(
                        "Change Speed", scaling, () -> scaling.scale(isWhole ? 0 : scaling.start(), 100 / speed)));
    }

    void stagger() {
        Retiming stagger = retiming(timeline.model().selectedInOrder());
        askForTime(
                        "Stagger",
                        "Delay from each row to the next, or with a minus from the bottom up",
                        0.2,
                        -KeyTimes.LATEST)
                .ifPresent(step -> retime("Stagger", stagger, () -> stagger.stagger(step)));
    }

    void insertTime() {
        askForTime("Insert Time", "Time to insert at the playhead", 1, 0)
                .ifPresent(seconds -> edit(
                        "Insert Time",
                        () -> Retiming.insertTime(timeline.document().scene(), playhead(), seconds)));
    }

    void removeTime() {
        askForTime("Remove Time", "Time to remove after the playhead", 1, 0)
                .ifPresent(seconds -> edit(
                        "Remove Time",
                        () -> Retiming.removeTime(timeline.document().scene(), playhead(), playhead() + seconds)));
    }

    void goToTime() {
        askForTime("Go to Time", "Time", playhead(), 0)
                .ifPresent(timeline.document().playback()::seek);
    }

    void loopSelection() {
        Retiming span = retiming(timeline.model().selected());
        if (span.end() > span.start()) {
            edit("Set Loop Range", () -> TimeEdits.setLoop(timeline.conductor(), span.start(), span.end()));
        }
    }

    void clearLoop() {
        edit("Clear Loop Range", () -> TimeEdits.setLoop(timeline.conductor(), 0, 0));
    }

    private double playhead() {
        return timeline.document().playback().keyTime();
    }

    private Retiming retiming(Collection<EObject> items) {
        return new Retiming(timeline.document().scene(), items);
    }

    private void retime(String label, Retiming retiming, Runnable change) {
        edit(label, () -> {
            change.run();
            retiming.drop();
        });
    }

    private void edit(String label, Runnable edit) {
        timeline.document().history().editDirectly(label, false, edit);
    }

    /** A time that is left as it was offered is not rounded to what the dialog showed of it. */
    private OptionalDouble askForTime(String title, String prompt, double offered, double least) {
        Ruler ruler = timeline.ruler();
        String text = ruler.number(offered);
        return ask(
                title,
                prompt + (ruler.inFrames() ? ", in frames:" : ", in seconds:"),
                text,
                typed -> typed.equals(text) ? offered : ruler.parse(typed),
                least,
                KeyTimes.LATEST);
    }

    private OptionalDouble ask(
            String title, String prompt, String offered, ToDoubleFunction<String> parser, double least, double most) {
        InputDialog dialog = new InputDialog(window.getShell(), title, prompt, offered, text -> {
            try {
                double value = parser.applyAsDouble(text);
                return value < least ? "That is too little" : value > most ? "That is too much" : null;
            } catch (NumberFormatException e) {
                return e.getMessage();
            }
        });
        return dialog.open() == Window.OK
                ? OptionalDouble.of(parser.applyAsDouble(dialog.getValue()))
                : OptionalDouble.empty();
    }
}
