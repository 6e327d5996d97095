package org.diorama.render.internal.context;

import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/**
 * An OpenGL core context of at least version 4.1, current on the thread that opened it. Where it can, it asks the
 * driver to tell of a reset.
 */
public interface Context {
    /** Leaves the choice of a GPU to the system. */
    int ANY_GPU = -1;

    /**
     * Opens a context. Throws an {@link IllegalStateException} that gives the cause, or a {@link LinkageError} without
     * a library.
     *
     * @param gpu {@link #ANY_GPU}, or a number below the {@link #gpuCount} of any context
     */
    static Context open(int gpu) {
        // LWJGL would otherwise guess from the Wayland variables. The native loader's functions serve EGL as well.
        Configuration.OPENGL_CONTEXT_API.set("native");
        return switch (Platform.get()) {
            case WINDOWS -> new WglContext();
            case MACOSX -> new CglContext(gpu);
            default -> EglContext.open(gpu);
        };
    }

    /** Returns what the user can do when {@link #open} fails. It needs no native library. */
    static String advice() {
        return switch (Platform.get()) {
            case WINDOWS ->
                "Install the graphics driver of the card's maker. A remote desktop or virtual machine may need 3D"
                        + " acceleration switched on.";
            case MACOSX -> "Update macOS. A virtual machine may not offer it.";
            default ->
                "Install or update the graphics driver. On Debian and Ubuntu the packages libegl1, libgl1 and"
                        + " libgl1-mesa-dri are enough.";
        };
    }

    /** Returns how many GPUs there are to choose from. Some of them may give no context. */
    int gpuCount();

    void close();
}
