package org.diorama.animation.ui.paint;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.diorama.animation.ui.rows.Row;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.kind.ElementIcons;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/** Paints a row's background, its name and its switches. */
record NamePainter(Pen pen, TimelineLayout layout, Set<EObject> selectedElements, Predicate<Lane> playing) {
    void paint(Row row, int index, Rectangle area) {
        int top = layout.top(index);
        int height = layout.rowHeight();
        boolean track = row.kind() == Row.Kind.TRACK;
        Color band = selectedElements.contains(row.element())
                ? pen.tint(pen.accent, track ? 0.08 : 0.18)
                : pen.shade(track ? 0 : 0.035);
        pen.fill(band, 0, top, area.width, height);
        pen.fill(pen.shade(0.08), 0, top + height - 1, area.width, 1);

        List<Lane> lanes = row.lanes();
        boolean hidden = row.element() instanceof Node node && !Scenes.isShown(node);
        double strength = hidden || lanes.stream().noneMatch(playing) ? 0.45 : track ? 0.8 : 1;
        pen.gc.setClipping(0, top, TimelineLayout.MUTE_LEFT - 2, height);
        pen.text(pen.shade(strength), row.label(), 2 * TimelineLayout.SWITCH_WIDTH + (track ? 10 : 2), top, height);
        if (!track) {
            Image icon = ElementIcons.image(row.element());
            pen.gc.drawImage(icon, TimelineLayout.SWITCH_WIDTH, top + (height - icon.getBounds().height) / 2);
        }
        pen.gc.setClipping(area);

        int y = top + height / 2;
        if (row.kind() == Row.Kind.OPEN) {
            pen.polygon(pen.shade(0.65), 6, y - 3, 15, y - 3, 10, y + 3);
        } else if (row.kind() == Row.Kind.FOLDED) {
            pen.polygon(pen.shade(0.65), 8, y - 5, 14, y, 8, y + 5);
        }
        paintSwitch("M", TimelineLayout.MUTE_LEFT, top, lanes.stream().allMatch(Lane::isMuted), pen.shade(0.65));
        paintSwitch("S", TimelineLayout.SOLO_LEFT, top, lanes.stream().allMatch(Lane::isSolo), pen.accent);
    }

    private void paintSwitch(String letter, int left, int top, boolean on, Color colour) {
        int width = TimelineLayout.SWITCH_WIDTH - 2;
        if (on) {
            pen.gc.setBackground(colour);
            pen.gc.fillRoundRectangle(left, top + 3, width, layout.rowHeight() - 7, 5, 5);
        }
        pen.text(pen.shade(on ? 0 : 0.45), letter, left + (width - pen.width(letter)) / 2, top, layout.rowHeight());
    }
}
