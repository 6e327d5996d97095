package org.diorama.ui;

import org.eclipse.jface.util.Util;

/** Makes a text ready for a widget. */
public final class Texts {
    private Texts() {}

    /** For a label, tooltip, menu item or message dialog, which would take an ampersand for a mnemonic. */
    public static String plain(String text) {
        return text.replace("&", "&&");
    }

    /** For a text that names keys, which a Mac calls otherwise. */
    public static String keys(String text) {
        return Util.isMac() ? text.replace("Ctrl", "Cmd").replaceAll("\\bAlt\\b", "Option") : text;
    }
}
