package org.diorama.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Problem;

/** Finds the images of a terrain's templates that cannot be read, and would leave its ground grey. */
final class TemplateImageCheck {
    private final FileCache<Path> images;

    /** @param seen receives the stamp of every image */
    TemplateImageCheck(Map<Path, FileStamp> seen) {
        images = new FileCache<>(seen, image -> List.of());
    }

    /** @param folder to which the messages' paths are relative */
    List<Problem> problems(Terrain terrain, String elementId, Path folder) {
        List<Problem> problems = new ArrayList<>();
        for (Template template : terrain.templates()) {
            for (ImageSource source : List.of(template.colour(), template.normal())) {
                if (source instanceof ImageSource.File image) {
                    try {
                        images.get(image.path(), TemplateImageCheck::check);
                    } catch (InputException e) {
                        String stored = RelativePaths.from(folder, image.path());
                        problems.add(Problem.error(
                                elementId, stored + ", an image of '" + template.name() + "': " + e.reason()));
                    }
                }
            }
        }
        return problems;
    }

    void endCompilation() {
        images.endCompilation();
    }

    private static Path check(Path image) throws InputException {
        ImageFiles.checkHeader(image);
        return image;
    }
}
