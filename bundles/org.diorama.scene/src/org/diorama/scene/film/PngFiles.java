package org.diorama.scene.film;

import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;

/** Writes each frame to a file of its own. */
record PngFiles(Film film) implements FrameSink {
    @Override
    public void write(int number, Pixels pixels) throws InputException {
        ImageFiles.writePng(pixels, film.file(number));
    }

    @Override
    public void finish(Progress progress) {}

    @Override
    public void close() {}
}
