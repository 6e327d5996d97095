package org.diorama.animation.ui;

import static org.diorama.scene.ui.Menus.action;
import static org.diorama.scene.ui.Menus.checkBox;

import java.util.List;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.base.FrameRate;
import org.diorama.model.Features;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Marker;
import org.diorama.ui.Texts;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** The Timeline's context menu. */
record TimelineMenu(Timeline timeline, TimelineActions actions, Runnable fit) {
    private static final List<Double> FRAME_RATES =
            List.of(12.0, 23.976, 24.0, 25.0, 29.97, 30.0, 50.0, 59.94, 60.0, 120.0);

    void fill(IMenuManager menu, TimelineHit hit) {
        List<Key> keys = timeline.model().selected(Key.class);
        boolean any = !timeline.model().selected().isEmpty();
        if (!keys.isEmpty()) {
            for (Interpolation kind : Interpolation.values()) {
                boolean all = keys.stream().allMatch(key -> key.getInterpolation() == kind);
                menu.add(checkBox(name(kind), all, () -> actions.interpolate(kind)));
            }
            menu.add(new Separator());
        }
        if (hit.kind() == TimelineHit.Kind.MARKER) {
            menu.add(action(
                    "&Rename Marker...",
                    true,
                    () -> actions.rename((Marker) hit.items().get(0))));
        }
        menu.add(action("&Move to Time...", any, actions::moveToTime));
        menu.add(action(Texts.keys("&Copy\tCtrl+C"), actions.canCopy(), actions::copy));
        menu.add(action(Texts.keys("&Paste\tCtrl+V"), actions.canPaste(), actions::paste));
        menu.add(action("&Delete\tDelete", any, actions::delete));
        menu.add(new Separator());
        PlayheadActions playhead = new PlayheadActions(timeline.document());
        menu.add(action("Loop from the Playhead\tI", true, playhead::startLoop));
        menu.add(action("Loop to the Playhead\tO", true, playhead::endLoop));
        menu.add(action("Loop the Selecti&on", any, actions::loopSelection));
        boolean ranged =
                timeline.conductor().getLoopStart() > 0 || timeline.conductor().getLoopEnd() > 0;
        menu.add(action("Cle&ar the Loop Range", ranged, actions::clearLoop));
        menu.add(new Separator());
        menu.add(action("&Go to Time...", true, actions::goToTime));
        menu.add(action("S&how Everything\tF", true, fit));
        List<Element> elements =
                timeline.model().rows().stream().map(TimelineRow::element).toList();
        menu.add(action("&Fold All", !elements.isEmpty(), () -> timeline.fold(elements, true)));
        menu.add(action("&Unfold All", !elements.isEmpty(), () -> timeline.fold(elements, false)));
    }

    /** Fills in the choices of how the ruler counts, and of the scene's frame rate. */
    static void fillRuler(IMenuManager menu, Timeline timeline) {
        Ruler ruler = timeline.ruler();
        menu.add(checkBox("Count in &Seconds", !ruler.inFrames(), () -> timeline.countInFrames(false)));
        menu.add(checkBox("Count in &Frames", ruler.inFrames(), () -> timeline.countInFrames(true)));
        menu.add(new Separator());
        for (double rate : FRAME_RATES) {
            menu.add(checkBox(
                    FrameRate.label(rate) + " Frames a Second",
                    FrameRate.exact(rate) == ruler.frameRate(),
                    () -> timeline.document()
                            .edit("Set Frame Rate", () -> timeline.conductor().setFrameRate(rate))));
        }
    }

    private static String name(Interpolation kind) {
        return switch (kind) {
            case STEP -> "S&tep";
            case LINEAR -> "&Linear";
            case EASED -> "&Eased";
            case SMOOTH -> "&Smooth";
            default -> Features.capitalised(kind.getLiteral());
        };
    }
}
