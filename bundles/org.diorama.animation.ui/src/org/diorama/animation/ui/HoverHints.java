package org.diorama.animation.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.ClipBar;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.SoundBar;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.ui.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Shows the cursor and the tooltip that suit the part of the Timeline under the mouse. */
final class HoverHints {
    private HoverHints() {}

    static void show(Control canvas, TimelineHit hit, Timeline timeline) {
        int shape =
                switch (hit.kind()) {
                    case BAR, ARRIVAL, BOX, LOOP -> hit.grip() == Grip.WHOLE ? SWT.CURSOR_HAND : SWT.CURSOR_SIZEWE;
                    case BEAT -> SWT.CURSOR_SIZEWE;
                    case VALUE_BOX -> SWT.CURSOR_SIZENS;
                    case KEY, MARKER, HANDLE -> SWT.CURSOR_HAND;
                    default -> SWT.CURSOR_ARROW;
                };
        canvas.setCursor(canvas.getDisplay().getSystemCursor(shape));
        String tip = Texts.plain(tip(hit, timeline));
        if (!tip.equals(Objects.toString(canvas.getToolTipText(), ""))) {
            canvas.setToolTipText(tip.isEmpty() ? null : tip);
        }
    }

    private static String tip(TimelineHit hit, Timeline timeline) {
        return switch (hit.kind()) {
            case MUTE -> "Mute: it does not play here, nor in renders and exports";
            case SOLO -> "Solo: only this plays here. Renders and exports play all that is not muted";
            case COMPONENT -> Texts.keys("Show only this curve. With Ctrl, add it to the others or take it out");
            case LOOP -> "The loop range. Drag it or its ends; double-click to clear it";
            case BOX -> "Drag to make the selection faster or slower";
            case ARRIVAL -> Texts.keys("Drag to change the leg's duration, or with Ctrl its hold");
            case BEAT -> "A beat at " + timeline.ruler().label(hit.time()) + ". Drag it, or double-click to delete it";
            case BETWEEN_BEATS -> "Double-click to add a beat";
            case CURVE -> describe((Track) hit.items().get(0)) + ". Double-click to add a key";
            case KEY ->
                hit.items().stream().map(key -> describe((Key) key)).distinct().collect(Collectors.joining("\n"));
            case BAR ->
                hit.bar()
                        .map(bar -> describe(bar, hit.row().orElseThrow(), timeline))
                        .orElse("");
            default -> "";
        };
    }

    private static String describe(Track track) {
        return (track.getTarget().getName() + ": " + KeyTracks.label(track) + " " + KeyTracks.componentLabel(track))
                .strip();
    }

    private static String describe(Key key) {
        return KeyTracks.label((Track) key.eContainer()) + ": " + KeyTracks.valueText(key) + " ("
                + key.getInterpolation().getLiteral() + ")";
    }

    private static String describe(Bar bar, TimelineRow row, Timeline timeline) {
        Ruler ruler = timeline.ruler();
        String span = ", " + ruler.label(bar.start()) + " to " + ruler.label(bar.end());
        if (bar instanceof ClipBar clip) {
            CompiledScene scene = timeline.document().compiled();
            ClipBar.Status status = clip.status(scene, OptionalDouble.empty());
            List<String> lines = new ArrayList<>(List.of(row.label() + span));
            lines.add(status.detail().isEmpty() ? status.text() : status.text() + ", " + status.detail());
            scene.problems().stream()
                    .filter(problem -> problem.elementId().equals(clip.id()))
                    .forEach(problem -> lines.add(problem.message()));
            return String.join("\n", lines);
        } else if (bar instanceof SoundBar sound) {
            return row.label() + span + (sound.placed().isPresent() ? "\nDrag an end to trim it" : "\nSee Problems");
        } else if (bar instanceof Bar.LegBlock block) {
            return Legs.label(block.leg()) + span + "\nDrag it onto another leg to swap them, or between two";
        }
        return bar instanceof Bar.Shot shot
                ? shot.label() + span
                : row.label() + span + "\nDrag its end to make all of it faster or slower";
    }
}
