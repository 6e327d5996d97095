package org.diorama.animation.ui.paint;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.ui.Icons;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/** Paints a row's background, its name and its switches. */
record NamePainter(
        TimelineGraphics graphics,
        TimelineLayout layout,
        Set<EObject> subjects,
        Predicate<Lane> playing,
        Optional<CurveSheet> curves) {
    void paint(TimelineRow row, int index, Rectangle area) {
        int top = layout.top(index);
        int height = layout.rowHeight();
        boolean track = row.kind() == TimelineRow.Kind.PROPERTY
                || row.kind() == TimelineRow.Kind.LEGS
                || row.kind() == TimelineRow.Kind.BEATS;
        int width = curves.isPresent() ? TimelineLayout.NAMES_WIDTH : area.width;
        int left = TimelineLayout.indent(row);
        Color band = subjects.contains(row.subject())
                ? graphics.tint(graphics.accent, track ? 0.08 : 0.18)
                : graphics.shade(track ? 0 : 0.035);
        graphics.fill(band, 0, top, width, height);
        graphics.fill(graphics.shade(0.08), 0, top + height - 1, width, 1);

        List<Lane> lanes = row.lanes();
        boolean hidden = row.subject() instanceof Node node && !Scenes.isShown(node)
                || !lanes.isEmpty() && lanes.stream().noneMatch(playing)
                || curves.isPresent()
                        && row.allTracks().stream()
                                .allMatch(each -> curves.get().plotOf(each).isEmpty());
        double strength = hidden ? 0.45 : track ? 0.8 : 1;
        int switches = curves.isEmpty() ? 2 : track ? row.tracks().size() : 0;
        graphics.gc.setClipping(
                0, top, TimelineLayout.NAMES_WIDTH - 6 - switches * TimelineLayout.SWITCH_WIDTH, height);
        graphics.text(graphics.shade(strength), row.label(), left + (track ? 32 : 40), top, height);
        if (!track) {
            Image icon = row.kind() == TimelineRow.Kind.OBJECT
                    ? ElementIcons.image(row.subject())
                    : Icons.image(NamePainter.class, row.kind() == TimelineRow.Kind.CUTS ? "cut" : "timeline");
            graphics.gc.drawImage(
                    icon, left + TimelineLayout.SWITCH_WIDTH, top + (height - icon.getBounds().height) / 2);
        }
        graphics.gc.setClipping(area);

        int y = top + height / 2;
        if (row.fold() == TimelineRow.Fold.OPEN) {
            graphics.polygon(graphics.shade(0.65), left + 6, y - 3, left + 15, y - 3, left + 10, y + 3);
        } else if (row.fold() == TimelineRow.Fold.FOLDED) {
            graphics.polygon(graphics.shade(0.65), left + 8, y - 5, left + 14, y, left + 8, y + 5);
        }
        if (curves.isPresent() && track) {
            for (Track each : row.tracks()) {
                String letter = KeyTracks.componentLabel(each);
                paintSwitch(
                        letter.isEmpty() ? "•" : letter,
                        TimelineLayout.componentLeft(each, row.tracks()),
                        top,
                        curves.get().plotOf(each).isPresent(),
                        graphics.curve(each));
            }
        } else if (curves.isEmpty() && !lanes.isEmpty()) {
            paintSwitch(
                    "M", TimelineLayout.MUTE_LEFT, top, lanes.stream().allMatch(Lane::isMuted), graphics.shade(0.65));
            paintSwitch("S", TimelineLayout.SOLO_LEFT, top, lanes.stream().allMatch(Lane::isSolo), graphics.accent);
        }
    }

    private void paintSwitch(String letter, int left, int top, boolean on, Color colour) {
        int width = TimelineLayout.SWITCH_WIDTH - 2;
        if (on) {
            graphics.gc.setBackground(colour);
            graphics.gc.fillRoundRectangle(left, top + 3, width, layout.rowHeight() - 7, 5, 5);
        }
        graphics.text(
                graphics.shade(on ? 0 : 0.45),
                letter,
                left + (width - graphics.width(letter)) / 2,
                top,
                layout.rowHeight());
    }
}
