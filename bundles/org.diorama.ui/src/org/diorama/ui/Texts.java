package org.diorama.ui;

import org.eclipse.jface.util.Util;

/** Prepares texts for widgets. */
public final class Texts {
    private Texts() {}

    /** Escapes ampersands, which a label, tooltip, menu item or message dialog would take for mnemonics. */
    public static String plain(String text) {
        return text.replace("&", "&&");
    }

    /** On a Mac, replaces Ctrl and Alt in a text by the names that those keys have there. */
    public static String keys(String text) {
        return Util.isMac() ? text.replace("Ctrl", "Cmd").replaceAll("\\bAlt\\b", "Option") : text;
    }
}
