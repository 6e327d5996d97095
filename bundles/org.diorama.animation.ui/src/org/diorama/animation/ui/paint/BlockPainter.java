package org.diorama.animation.ui.paint;

import java.util.Set;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.scene.formation.Legs;
import org.diorama.ui.Colours;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Paints the bars that are no clips: legs, shots, and the spans of groups and of the scene.
 *
 * @param lanes the area right of the names, to which drawing is clipped
 */
record BlockPainter(
        TimelineGraphics graphics, TimelineLayout layout, Rectangle lanes, Set<EObject> selected, Ruler ruler) {
    void paint(Bar bar, TimelineRow row, int top) {
        int left = layout.x(bar.start());
        Rectangle box = new Rectangle(left, top + 2, Math.max(3, layout.x(bar.end()) - left), layout.rowHeight() - 5);
        if (!box.intersects(lanes)) {
            return;
        } else if (bar instanceof Bar.LegBlock block) {
            Color colour =
                    switch (block.leg().getKind()) {
                        case MOVE -> graphics.baked;
                        case KEEP_PLACES -> Colours.mix(graphics.baked, graphics.shade(0.5), 0.7);
                        case LET_GO -> Colours.mix(graphics.baked, graphics.accent, 0.6);
                    };
            // A leg reaches up to its clip, of which it is a part.
            box.y -= 4;
            box.height += 4;
            paintBlock(box, layout.x(block.arrival()), colour, block.leg(), Legs.label(block.leg()));
        } else if (bar instanceof Bar.Shot shot) {
            Color colour =
                    Colours.mix(graphics.marker, graphics.accent, row.bars().indexOf(bar) % 2 * 0.6);
            if (bar == row.bars().get(0)) {
                graphics.fill(graphics.tint(colour, 0.14), layout.x(0), box.y, left - layout.x(0), box.height);
            }
            paintBlock(box, box.x + box.width, colour, shot.cut(), shot.label());
            graphics.fill(selected.contains(shot.cut()) ? graphics.key : colour, left, box.y, 3, box.height);
        } else {
            paintSpan(box, bar instanceof Bar.Whole ? ruler.label(bar.end()) : "");
        }
    }

    /** @param rest the column from which it is pale */
    private void paintBlock(Rectangle box, int rest, Color colour, EObject item, String label) {
        boolean isChosen = selected.contains(item);
        graphics.fill(graphics.tint(colour, isChosen ? 0.3 : 0.14), box.x, box.y, box.width - 1, box.height);
        graphics.fill(
                graphics.tint(colour, isChosen ? 0.66 : 0.4),
                box.x,
                box.y,
                Math.min(box.width - 1, rest - box.x),
                box.height);
        graphics.gc.setForeground(isChosen ? graphics.shade(1.2) : graphics.tint(colour, 0.8));
        graphics.gc.drawRectangle(box.x, box.y, box.width - 2, box.height - 1);
        graphics.label(label, box.intersection(lanes));
    }

    /**
     * Paints a thin bar with a grip at each end that can be dragged. Only the scene's has a label, and it starts at 0.
     */
    private void paintSpan(Rectangle box, String label) {
        int middle = box.y + box.height / 2;
        graphics.fill(graphics.shade(0.3), box.x, middle - 3, box.width, 7);
        graphics.fill(graphics.shade(0.65), box.x + box.width - 4, box.y + 1, 4, box.height - 2);
        if (label.isEmpty()) {
            graphics.fill(graphics.shade(0.65), box.x, box.y + 1, 4, box.height - 2);
        } else {
            graphics.text(graphics.shade(0.7), label, box.x + box.width + 6, box.y, box.height);
        }
    }
}
