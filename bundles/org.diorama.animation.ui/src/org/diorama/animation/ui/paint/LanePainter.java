package org.diorama.animation.ui.paint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.ClipBar;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.SoundBar;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Paints a row's bars and keys.
 *
 * @param lanes the area right of the names, to which drawing is clipped
 */
record LanePainter(
        TimelineGraphics graphics,
        TimelineLayout layout,
        Rectangle lanes,
        Set<EObject> selected,
        Predicate<Lane> playing,
        SceneDocument document,
        Ruler ruler,
        Preview preview) {
    private static final int KEY_RADIUS = 6;

    void paint(TimelineRow row, int top) {
        for (Bar bar : row.bars()) {
            new LanePainter(
                            graphics,
                            preview.layoutOf(bar, row, layout),
                            lanes,
                            selected,
                            playing,
                            document,
                            ruler,
                            preview)
                    .paint(bar, row, top);
        }
        int y = top + layout.rowHeight() / 2;
        boolean track = row.kind() == TimelineRow.Kind.PROPERTY;
        boolean plays = row.tracks().stream().anyMatch(playing);
        List<Key> keys = row.keys();
        if (track) {
            Color line = plays ? graphics.tint(graphics.accent, 0.5) : graphics.shade(0.2);
            (KeyTracks.isSwitch(row.tracks().get(0)) ? spansOn(keys) : changes(keys))
                    .forEach((left, right) -> graphics.fill(line, left, y - 1, right - left, 2));
        }
        // Only one key is drawn in each column of pixels, and a selected one is preferred.
        Map<Integer, Key> shown = new TreeMap<>();
        for (Key key : keys) {
            int x = x(key);
            if (x > lanes.x - KEY_RADIUS && x < layout.width() + KEY_RADIUS) {
                shown.merge(x, key, (first, second) -> selected.contains(first) ? first : second);
            }
        }
        shown.forEach((x, key) -> {
            Interpolation shape = track ? key.getInterpolation() : Interpolation.SMOOTH;
            boolean chosen = selected.contains(key);
            graphics.key(shape, x, y, KEY_RADIUS + 1, chosen ? graphics.shade(0.9) : graphics.shade(0));
            graphics.key(
                    shape, x, y, KEY_RADIUS, chosen ? graphics.key : graphics.shade(!plays ? 0.3 : track ? 0.6 : 0.8));
        });
    }

    private void paint(Bar bar, TimelineRow row, int top) {
        if (bar instanceof ClipBar clip) {
            paintBar(clip, row.fold() == TimelineRow.Fold.FOLDED, top);
        } else if (bar instanceof SoundBar sound) {
            paintSound(sound, row, top);
        } else {
            new BlockPainter(graphics, layout, lanes, selected, ruler).paint(bar, row, top);
        }
    }

    private int x(Key key) {
        return layout.x(preview.time(key, key.getTime()));
    }

    private void paintSound(SoundBar bar, TimelineRow row, int top) {
        SoundPainter painter = new SoundPainter(graphics, layout, lanes);
        if (row.kind() == TimelineRow.Kind.BEATS) {
            painter.paintBeats(bar, top);
        } else {
            painter.paintClip(
                    bar,
                    top,
                    selected.contains(bar.clip()),
                    playing.test(bar.clip()),
                    !document.compilation().isCurrent());
        }
    }

    /** Returns the spans in which a switch is on, as right edges by left edges. */
    private Map<Integer, Integer> spansOn(List<Key> keys) {
        Map<Integer, Integer> spans = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            if (keys.get(i).getValue() >= 0.5) {
                spans.merge(
                        i == 0 ? layout.x(0) : x(keys.get(i)),
                        i + 1 < keys.size() ? x(keys.get(i + 1)) : layout.width(),
                        Math::max);
            }
        }
        return spans;
    }

    /** Returns the spans between keys in which any component changes gradually, as right edges by left edges. */
    private Map<Integer, Integer> changes(List<Key> keys) {
        Map<Integer, Integer> spans = new HashMap<>();
        for (int i = 1; i < keys.size(); i++) {
            Key from = keys.get(i - 1);
            Key to = keys.get(i);
            int left = x(from);
            int right = x(to);
            if (from.eContainer() == to.eContainer()
                    && right - left > KEY_RADIUS
                    && from.getInterpolation() != Interpolation.STEP
                    && from.getValue() != to.getValue()) {
                spans.merge(left, right, Math::max);
            }
        }
        return spans;
    }

    /** @param isFolded whether its legs have no row, so that it names them itself */
    private void paintBar(ClipBar bar, boolean isFolded, int top) {
        ClipBar.Status status = bar.status(document.compiled(), document.bakes().progress(bar.id()));
        if (status.isBroken() && !document.compilation().isCurrent()) {
            status = ClipBar.Status.broken("Loading…", "");
        }
        boolean plays = playing.test(bar.lane()) && !status.isBroken();
        Color colour = plays ? graphics.baked : graphics.shade(0.45);
        List<ClipBar.Part> parts = bar.parts();
        List<ClipBar.Part> legs = parts.stream()
                .filter(part -> part.object() instanceof Leg && !part.resting())
                .toList();
        boolean chosen = selected.contains(bar.lane());
        List<ClipBar.Part> chosenLegs = chosen || legs.size() > 1 && !isFolded
                ? List.of()
                : legs.stream().filter(part -> selected.contains(part.object())).toList();
        int left = layout.x(bar.start());
        int width = Math.max(HitTest.NARROWEST_BAR, layout.x(bar.end()) - left);
        Rectangle box = new Rectangle(left, top + 2, width, layout.rowHeight() - 5);
        if (!box.intersects(lanes)) {
            return;
        }
        fillPart(box, left, width, graphics.tint(colour, chosen ? 0.62 : 0.48));
        for (ClipBar.Part part : parts) {
            int from = layout.x(part.from());
            if (part.resting()) {
                fillPart(box, from, layout.x(part.to()) - from, graphics.tint(colour, 0.16));
            } else if (chosenLegs.contains(part)) {
                fillPart(box, from, layout.x(part.to()) - from, graphics.tint(colour, 0.7));
            } else if (part.from() > bar.start() && (isFolded || legs.isEmpty())) {
                fillPart(box, from, 1, colour);
            }
        }
        for (ClipBar.Span span : status.unbaked()) {
            int from = layout.x(span.from());
            fillPart(box, from, layout.x(span.to()) - from, graphics.tint(graphics.live, 0.6));
        }
        graphics.gc.setClipping(lanes);
        graphics.gc.setForeground(chosen ? graphics.shade(1.2) : colour);
        graphics.gc.drawRoundRectangle(
                box.x, box.y, box.width, box.height - 1, TimelineGraphics.CORNER, TimelineGraphics.CORNER);
        chosenLegs.forEach(part -> outlineLeg(part, box));
        if (status.isBroken() || !status.unbaked().isEmpty() || legs.isEmpty() || legs.size() > 1 && !isFolded) {
            paintStatus(status, box);
        } else if (legs.size() == 1) {
            paintStatus(
                    new ClipBar.Status(false, Legs.label((Leg) legs.get(0).object()), status.text(), List.of()), box);
        } else {
            legs.forEach(part -> graphics.label(
                    Legs.label((Leg) part.object()), block(part, box).intersection(lanes)));
        }
    }

    /** Returns the part of a bar that a leg and its hold take. */
    private Rectangle block(ClipBar.Part part, Rectangle box) {
        int from = layout.x(part.from());
        return new Rectangle(from, box.y, layout.x(part.to() + ((Leg) part.object()).getHold()) - from, box.height);
    }

    private void outlineLeg(ClipBar.Part part, Rectangle box) {
        Rectangle block = block(part, box);
        graphics.gc.setForeground(graphics.shade(1.2));
        graphics.gc.drawRoundRectangle(
                block.x, box.y, block.width, box.height - 1, TimelineGraphics.CORNER, TimelineGraphics.CORNER);
    }

    /** Writes the status inside the bar where it fits, and otherwise beside it. */
    private void paintStatus(ClipBar.Status status, Rectangle box) {
        int left = Math.max(box.x, lanes.x) + 8;
        int right = box.x + box.width;
        String full = status.detail().isEmpty() ? status.text() : status.text() + "  ·  " + status.detail();
        if (left + graphics.width(full) < right - 4) {
            graphics.text(graphics.shade(1.5), full, left, box.y, box.height);
            return;
        }
        int width = graphics.width(status.text());
        if (left + width < right - 4) {
            graphics.text(graphics.shade(1.5), status.text(), left, box.y, box.height);
        } else {
            int beside = right + width + 8 < layout.width() ? right + 8 : box.x - width - 8;
            graphics.text(graphics.shade(0.7), status.text(), beside, box.y, box.height);
        }
    }

    private void fillPart(Rectangle box, int x, int width, Color colour) {
        Rectangle part = lanes.intersection(new Rectangle(x, box.y, width, box.height));
        if (!part.isEmpty()) {
            graphics.gc.setClipping(part);
            graphics.gc.setBackground(colour);
            graphics.gc.fillRoundRectangle(
                    box.x, box.y, box.width, box.height, TimelineGraphics.CORNER, TimelineGraphics.CORNER);
        }
    }
}
