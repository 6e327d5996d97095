package org.diorama.scene.film;

import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.render.frame.DeepFrame;

/** Takes the frames of a film, in order. */
interface FrameSink extends AutoCloseable {
    /** Returns whether an earlier run seems to have left this frame. */
    boolean has(int number);

    /** Takes the frame that an earlier run has left, and returns false if there is none that is whole. */
    boolean keep(int number) throws InputException;

    void write(int number, DeepFrame picture) throws InputException;

    /** Called after the last frame. */
    void finish(Progress progress) throws InputException;

    /** Discards what is not finished. */
    @Override
    void close() throws InputException;
}
