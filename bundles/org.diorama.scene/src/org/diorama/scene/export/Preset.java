package org.diorama.scene.export;

import java.io.IOException;

/**
 * An exporter that writes a folder, under the names by which users choose it.
 *
 * @param id what {@code --preset} and scenes call it
 */
public record Preset(String id, String label, String description, Body body) {
    /** The work of one export. */
    @FunctionalInterface
    public interface Body {
        void write(FolderExport run) throws IOException;
    }

    /** Makes one of Diorama's own presets. Whatever a scene has beyond what that carries is listed as lost. */
    public static Preset builtIn(String id, String label, String description, Carried carried, Body body) {
        return new Preset(id, label, description, run -> {
            body.write(run);
            run.noteLosses(carried);
        });
    }
}
