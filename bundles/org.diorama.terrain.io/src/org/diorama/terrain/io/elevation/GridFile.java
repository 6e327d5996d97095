package org.diorama.terrain.io.elevation;

import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.eclipse.jdt.annotation.Nullable;

/** A file that holds a grid, and can be read more than once. */
public interface GridFile {
    /** Returns the file that the user named. It may be an archive around the grid. */
    Path named();

    /** Returns the grid's own name. */
    String name();

    /**
     * Reads a window of the grid, with what its side files say.
     *
     * @param wanted as for {@link Windows#checked}
     */
    DecodedGrid decode(@Nullable Region wanted, Progress progress) throws InputException;
}
