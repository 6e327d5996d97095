package org.diorama.scene.ui.editor;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.diorama.base.SavedText;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Tells a Wavefront mesh from the other files that end in {@code .obj}, such as a compiler's. */
@NonNullByDefault({})
public final class ObjDescriber implements IContentDescriber {
    private static final int BYTES_LOOKED_AT = 1 << 16;
    private static final Pattern STATEMENT =
            Pattern.compile("(?im)^\\h*(?:v[tn]?\\h+[-+.\\d]|f\\h+-?\\d|(?:mtllib|usemtl)\\h)");

    @Override
    public int describe(InputStream contents, IContentDescription description) throws IOException {
        String start = SavedText.decode(contents.readNBytes(BYTES_LOOKED_AT));
        return start.indexOf('\0') < 0 && STATEMENT.matcher(start).find() ? VALID : INVALID;
    }

    @Override
    public QualifiedName[] getSupportedOptions() {
        return new QualifiedName[0];
    }
}
