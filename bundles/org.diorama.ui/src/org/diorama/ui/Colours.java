package org.diorama.ui;

import org.diorama.base.Numbers;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** Colours for painted widgets: theme entries, and shades of a control's own, so that they suit any theme. */
public final class Colours {
    private Colours() {}

    /** Returns the colour of whatever is selected or filled. */
    public static Color accent() {
        return themed("org.diorama.ui.accent");
    }

    /** Returns a colour that is defined under {@code org.eclipse.ui.themes}. */
    public static Color themed(String id) {
        return JFaceResources.getColorRegistry().get(id);
    }

    /** Returns a mix of the control's colours, from its background at 0 to its text colour at 1. */
    public static Color shade(Control control, double amount) {
        return mix(control.getBackground(), control.getForeground(), amount);
    }

    /** Returns a colour for text on a tinted fill, where a dark theme's own grey would be too faint. */
    public static Color strongText(Control control) {
        return shade(control, 1.5);
    }

    /** Returns a colour as 0xRRGGBB. */
    public static int rgb(Color colour) {
        return colour.getRed() << 16 | colour.getGreen() << 8 | colour.getBlue();
    }

    public static Color mix(Color from, Color to, double amount) {
        return new Color(
                mix(from.getRed(), to.getRed(), amount),
                mix(from.getGreen(), to.getGreen(), amount),
                mix(from.getBlue(), to.getBlue(), amount));
    }

    private static int mix(int from, int to, double amount) {
        return Numbers.clamp((int) Math.round(from + (to - from) * amount), 0, 255);
    }
}
