package org.diorama.animation.ui.paint;

import java.util.List;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.ui.Colours;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** A graphics context with the Timeline's colours, which are theme entries and shades of the control's own. */
final class TimelineGraphics {
    static final int CORNER = 8;

    final GC gc;
    final Color accent = Colours.accent();
    final Color key = themed("key");
    final Color marker = themed("marker");
    final Color baked = themed("baked");
    final Color live = themed("live");
    private final Color background;
    private final Color foreground;
    private final int lineHeight;

    TimelineGraphics(GC gc, Control control) {
        this.gc = gc;
        background = control.getBackground();
        foreground = control.getForeground();
        lineHeight = gc.getFontMetrics().getHeight();
    }

    /** Returns a mix from the background at 0 to the text colour at 1. Amounts beyond 1 suit text on a tint. */
    Color shade(double amount) {
        return tint(foreground, amount);
    }

    Color tint(Color colour, double amount) {
        return Colours.mix(background, colour, amount);
    }

    void fill(Color colour, int x, int y, int width, int height) {
        gc.setBackground(colour);
        gc.fillRectangle(x, y, width, height);
    }

    void polygon(Color colour, int... points) {
        gc.setBackground(colour);
        gc.fillPolygon(points);
    }

    /** Draws a text that is centred vertically in a band of the given top and height. */
    void text(Color colour, String text, int x, int top, int height) {
        gc.setForeground(colour);
        gc.drawString(text, x, top + (height - lineHeight) / 2, true);
    }

    /** Writes a text into a block, shortened to fit. */
    void label(String text, Rectangle block) {
        int room = block.width - 12;
        String fitting = text;
        for (int length = Math.min(text.length(), room / 4); length >= 0 && width(fitting) > room; length--) {
            fitting = length == 0 ? "" : text.substring(0, length).strip() + "…";
        }
        if (room > 0) {
            text(shade(1.5), fitting, block.x + 7, block.y, block.height);
        }
    }

    /** Draws the shape that stands for an interpolation. All easings are round. */
    void key(Interpolation shape, int x, int y, int radius, Color colour) {
        int inner = radius - 2;
        gc.setBackground(colour);
        switch (shape) {
            case STEP -> gc.fillRectangle(x - inner, y - inner, 2 * inner, 2 * inner);
            case LINEAR -> polygon(colour, x, y - radius, x + radius, y + inner + 1, x - radius, y + inner + 1);
            case SMOOTH -> polygon(colour, x, y - radius, x + radius, y, x, y + radius, x - radius, y);
            default -> gc.fillOval(x - inner - 1, y - inner - 1, 2 * inner + 2, 2 * inner + 2);
        }
    }

    /** Returns the colour of a track's curve: that of its axis, or for a single number one of a few others. */
    Color curve(Track track) {
        if (KeyTracks.componentLabel(track).isEmpty()) {
            return List.of(marker, live, Colours.mix(baked, accent, 0.5))
                    .get(Math.floorMod(track.getProperty().hashCode(), 3));
        }
        return Colours.themed("org.diorama.ui.axis" + "XYZ".charAt(track.getComponent()));
    }

    int width(String text) {
        return gc.stringExtent(text).x;
    }

    private static Color themed(String name) {
        return Colours.themed("org.diorama.animation.ui." + name);
    }
}
