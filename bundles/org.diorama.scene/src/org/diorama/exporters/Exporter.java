package org.diorama.exporters;

import java.io.IOException;

/**
 * Writes a scene into a folder, for the extension point {@code org.diorama.scene.exporters}. Clients implement it, with
 * a public constructor that takes nothing. It is made anew for each export and called off the UI thread, also from the
 * command line, where there is no workbench.
 */
public interface Exporter {
    /**
     * Hands over every file of the export. A file that the last export into the folder wrote, and this one does not, is
     * deleted.
     *
     * @throws IOException to give up: the folder stays as it was, and the user sees the message
     */
    void export(Export export) throws IOException;
}
