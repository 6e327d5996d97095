package org.diorama.animation.ui;

import static org.diorama.scene.ui.Menus.action;
import static org.diorama.scene.ui.Menus.checkBox;

import java.util.List;
import org.diorama.animation.ui.rows.Row;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Spot;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Marker;
import org.diorama.ui.Texts;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** The Timeline's context menu. */
record TimelineMenu(Timeline timeline, TimelineEdits edits, Runnable fit) {
    private static final List<Integer> FRAME_RATES = List.of(12, 24, 25, 30, 50, 60, 120);

    void fill(IMenuManager menu, Spot spot) {
        List<Key> keys = timeline.sheet().selected(Key.class);
        boolean any = !timeline.sheet().selected().isEmpty();
        if (!keys.isEmpty()) {
            for (Interpolation kind : Interpolation.values()) {
                boolean all = keys.stream().allMatch(key -> key.getInterpolation() == kind);
                menu.add(checkBox(name(kind), all, () -> edits.interpolate(kind)));
            }
            menu.add(new Separator());
        }
        if (spot.kind() == Spot.Kind.MARKER) {
            menu.add(action(
                    "&Rename Marker...",
                    true,
                    () -> edits.rename((Marker) spot.items().get(0))));
        }
        menu.add(action("&Move to Time...", any, edits::moveToTime));
        menu.add(action(Texts.keys("&Copy\tCtrl+C"), edits.canCopy(), edits::copy));
        menu.add(action(Texts.keys("&Paste\tCtrl+V"), edits.canPaste(), edits::paste));
        menu.add(action("&Delete\tDelete", any, edits::delete));
        menu.add(new Separator());
        Keying keying = new Keying(timeline.document());
        menu.add(action("Loop from the Playhead\tI", true, keying::startLoop));
        menu.add(action("Loop to the Playhead\tO", true, keying::endLoop));
        menu.add(action("Loop the Selecti&on", any, edits::loopSelection));
        boolean ranged =
                timeline.conductor().getLoopStart() > 0 || timeline.conductor().getLoopEnd() > 0;
        menu.add(action("Cle&ar the Loop Range", ranged, edits::clearLoop));
        menu.add(new Separator());
        menu.add(action("&Go to Time...", true, edits::goToTime));
        menu.add(action("S&how Everything\tF", true, fit));
        List<Element> elements =
                timeline.sheet().rows().stream().map(Row::element).toList();
        menu.add(action("&Fold All", !elements.isEmpty(), () -> timeline.fold(elements, true)));
        menu.add(action("&Unfold All", !elements.isEmpty(), () -> timeline.fold(elements, false)));
    }

    /** How the ruler counts, and the scene's frame rate. */
    static void fillRuler(IMenuManager menu, Timeline timeline) {
        Ruler ruler = timeline.ruler();
        menu.add(checkBox("Count in &Seconds", !ruler.inFrames(), () -> timeline.countInFrames(false)));
        menu.add(checkBox("Count in &Frames", ruler.inFrames(), () -> timeline.countInFrames(true)));
        menu.add(new Separator());
        for (int rate : FRAME_RATES) {
            menu.add(checkBox(
                    rate + " Frames a Second",
                    rate == ruler.frameRate(),
                    () -> timeline.document()
                            .history()
                            .edit("Set Frame Rate", () -> timeline.conductor().setFrameRate(rate))));
        }
    }

    private static String name(Interpolation kind) {
        return switch (kind) {
            case STEP -> "S&tep";
            case LINEAR -> "&Linear";
            case EASED -> "&Eased";
            case SMOOTH -> "&Smooth";
        };
    }
}
