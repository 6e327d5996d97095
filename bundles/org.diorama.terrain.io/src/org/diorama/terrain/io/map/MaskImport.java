package org.diorama.terrain.io.map;

import java.nio.file.Path;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/**
 * Paints the selected template by the brightness of an image.
 *
 * @param folder the one to which the image's path is relative
 */
public record MaskImport(Path folder) implements Operation {
    public static final String ID = "import-mask";
    public static final Parameter<Boolean> INVERTED =
            Parameter.toggle("inverted", "Invert", false).describedAs("Paints where the image is black.");

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String label() {
        return "Import Mask";
    }

    @Override
    public String description() {
        return "Puts the selected template where the image is white, and takes it away where that is black.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SplatImport.IMAGE, INVERTED);
    }

    @Override
    public boolean paints() {
        return true;
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        return SplatImport.paint(
                before,
                folder,
                values,
                progress,
                (images, file) -> images.addMask(file, values.get(TEMPLATE), values.get(INVERTED)));
    }
}
