package org.diorama.animation.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.diorama.animation.ui.rows.ClipBar;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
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
                    case BAR_START, BAR_END, LOOP_START, LOOP_END -> SWT.CURSOR_SIZEWE;
                    case BAR, KEY, MARKER, LOOP -> SWT.CURSOR_HAND;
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
            case LOOP, LOOP_START, LOOP_END -> "The loop range. Drag it or its ends; double-click to clear it";
            case KEY ->
                hit.items().stream().map(key -> describe((Key) key)).distinct().collect(Collectors.joining("\n"));
            case BAR -> hit.bar().map(bar -> describe(bar, timeline)).orElse("");
            default -> "";
        };
    }

    private static String describe(Key key) {
        return KeyTracks.label((Track) key.eContainer()) + ": " + KeyTracks.valueText(key) + " ("
                + key.getInterpolation().getLiteral() + ")";
    }

    private static String describe(ClipBar bar, Timeline timeline) {
        ClipBar.Status status = bar.status(timeline.document().compiled(), OptionalDouble.empty());
        Ruler ruler = timeline.ruler();
        List<String> lines = new ArrayList<>();
        lines.add(bar.element().getName() + ", " + ruler.label(bar.start()) + " to " + ruler.label(bar.end()));
        lines.add(status.detail().isEmpty() ? status.text() : status.text() + ", " + status.detail());
        timeline.document().compiled().problems().stream()
                .filter(problem -> problem.elementId().equals(bar.element().getId()))
                .forEach(problem -> lines.add(problem.message()));
        return String.join("\n", lines);
    }
}
