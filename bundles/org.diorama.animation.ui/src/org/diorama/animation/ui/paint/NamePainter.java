package org.diorama.animation.ui.paint;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.kind.ElementIcons;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/** Paints a row's background, its name and its switches. */
record NamePainter(
        TimelineGraphics graphics, TimelineLayout layout, Set<EObject> selectedElements, Predicate<Lane> playing) {
    void paint(TimelineRow row, int index, Rectangle area) {
        int top = layout.top(index);
        int height = layout.rowHeight();
        boolean track = row.kind() == TimelineRow.Kind.TRACK;
        Color band = selectedElements.contains(row.element())
                ? graphics.tint(graphics.accent, track ? 0.08 : 0.18)
                : graphics.shade(track ? 0 : 0.035);
        graphics.fill(band, 0, top, area.width, height);
        graphics.fill(graphics.shade(0.08), 0, top + height - 1, area.width, 1);

        List<Lane> lanes = row.lanes();
        boolean hidden = row.element() instanceof Node node && !Scenes.isShown(node);
        double strength = hidden || lanes.stream().noneMatch(playing) ? 0.45 : track ? 0.8 : 1;
        graphics.gc.setClipping(0, top, TimelineLayout.MUTE_LEFT - 2, height);
        graphics.text(
                graphics.shade(strength), row.label(), 2 * TimelineLayout.SWITCH_WIDTH + (track ? 10 : 2), top, height);
        if (!track) {
            Image icon = ElementIcons.image(row.element());
            graphics.gc.drawImage(icon, TimelineLayout.SWITCH_WIDTH, top + (height - icon.getBounds().height) / 2);
        }
        graphics.gc.setClipping(area);

        int y = top + height / 2;
        if (row.kind() == TimelineRow.Kind.OPEN) {
            graphics.polygon(graphics.shade(0.65), 6, y - 3, 15, y - 3, 10, y + 3);
        } else if (row.kind() == TimelineRow.Kind.FOLDED) {
            graphics.polygon(graphics.shade(0.65), 8, y - 5, 14, y, 8, y + 5);
        }
        paintSwitch("M", TimelineLayout.MUTE_LEFT, top, lanes.stream().allMatch(Lane::isMuted), graphics.shade(0.65));
        paintSwitch("S", TimelineLayout.SOLO_LEFT, top, lanes.stream().allMatch(Lane::isSolo), graphics.accent);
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
