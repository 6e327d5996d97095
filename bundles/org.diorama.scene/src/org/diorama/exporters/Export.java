package org.diorama.exporters;

import java.io.IOException;
import org.diorama.level.Level;

/**
 * One run of an {@link Exporter}, good only on its thread and until it returns. Files reach the folder only then, and
 * only if they differ.
 *
 * @noimplement Methods may be added.
 */
public interface Export {
    /** The name of the scene's or terrain's file, without its extension. */
    String name();

    /**
     * Makes a level of the scene. Each call does so anew and may bake, so keep the result. The files that it names
     * exist until the exporter returns.
     *
     * @throws IOException if its temporary files cannot be written
     * @throws java.util.concurrent.CancellationException if the user has cancelled; let it pass
     */
    Level level() throws IOException;

    /**
     * Adds a file, with the folders that it needs, in place of any that this run has written at that path.
     *
     * @param path relative to the export's folder, with forward slashes
     * @param bytes not kept, so the array may be used again
     * @throws IOException if the path leads out of the folder, or the file cannot be written
     */
    void write(String path, byte[] bytes) throws IOException;

    /** Tells the user something afterwards, such as what the format cannot carry. Equal notes show once. */
    void note(String sentence);

    /**
     * Shows how much is done, from 0 to 1.
     *
     * @throws java.util.concurrent.CancellationException if the user has cancelled; let it pass
     */
    void advance(double fraction);
}
