package org.diorama.scene.film;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.render.frame.DeepFrame;

/**
 * Writes each frame to a file of its own, with a note of what it was made from. So a later run needs no other record to
 * tell which frames it can keep.
 *
 * @param stamp stands for the film's source and settings
 */
record PictureFiles(Film film, String stamp, boolean resumes) implements FrameSink {
    @Override
    public boolean has(int number) {
        Path file = film.file(number);
        try {
            return resumes
                    && Files.isRegularFile(file)
                    && (film.format() == FilmFormat.EXR
                            ? ExrFile.isWhole(file, film, note(number))
                            : PngFile.isWhole(file, note(number)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    @Override
    public boolean keep(int number) {
        return has(number);
    }

    @Override
    public void write(int number, DeepFrame picture) throws InputException {
        write(film.file(number), picture, note(number));
    }

    /** Writes a picture without a note. */
    void write(Path file, DeepFrame picture) throws InputException {
        write(file, picture, "");
    }

    @Override
    public void finish(Progress progress) {}

    @Override
    public void close() {}

    private void write(Path file, DeepFrame picture, String note) throws InputException {
        SafeFiles.write(file, out -> {
            if (film.format() == FilmFormat.EXR) {
                ExrFile.write(picture, film, note, out);
            } else {
                PngFile.write(picture, film.hasAlpha(), note, out);
            }
        });
    }

    private String note(int number) {
        return "Frame " + number + " of " + stamp;
    }
}
