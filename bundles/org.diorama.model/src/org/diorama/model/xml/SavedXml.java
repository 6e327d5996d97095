package org.diorama.model.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.SavedText;
import org.eclipse.emf.ecore.resource.ContentHandler.ByteOrderMark;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;

/** Reads XML files as people's editors save them, and keeps what XML cannot hold out of those that are written. */
public final class SavedXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r -\\ud7ff\\ue000-\\ufffd\\x{10000}-\\x{10ffff}]");

    private SavedXml() {}

    public static InputSource source(byte[] bytes) throws IOException {
        InputSource source = new InputSource(new ByteArrayInputStream(bytes));
        // An editor that saves as UTF-16 leaves the declaration's "UTF-8" in place, so a byte order mark overrules it.
        ByteOrderMark mark = ByteOrderMark.read(new ByteArrayInputStream(bytes));
        source.setEncoding(mark == null ? null : mark == ByteOrderMark.UTF_8 ? "UTF-8" : "UTF-16");
        return source;
    }

    /** Puts a parser's fault into words. */
    public static InputException malformed(Path file, byte[] bytes, SAXParseException fault) {
        int line = Math.max(1, fault.getLineNumber());
        boolean isConflict = new String(bytes, StandardCharsets.ISO_8859_1)
                .lines()
                .skip(line - 1)
                .limit(1)
                .anyMatch(text -> text.startsWith(SavedText.CONFLICT));
        return isConflict
                ? SavedText.conflictAt(file, line)
                : new InputException(file, "it is not well-formed XML at line " + line + ": " + fault.getMessage());
    }

    /** Returns the text with a replacement character for each that XML cannot hold. */
    public static String storable(String text) {
        return NOT_XML.matcher(text).replaceAll(SavedText.UNDECODABLE);
    }
}
