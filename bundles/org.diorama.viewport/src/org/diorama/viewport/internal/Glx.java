package org.diorama.viewport.internal;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLX;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.X11;

/**
 * Checks and calls GLX, which is OpenGL on X11. SWT's canvas calls it without checking, and ends the process where it
 * is missing or broken.
 */
final class Glx {
    static final boolean WORKS = "x11".equals(System.getProperty("org.eclipse.swt.internal.gdk.backend"))
            && System.getProperty("org.eclipse.swt.internal.gtk.version", "").startsWith("3")
            && probe();

    private Glx() {}

    /** The window of a canvas, on which further contexts can draw. */
    record Window(long display, long drawable) {
        /** Returns the window of the current context. */
        static Window current() {
            return new Window(
                    JNI.callP(function("glXGetCurrentDisplay")), JNI.callP(function("glXGetCurrentDrawable")));
        }

        /** Creates a context, and returns 0 if the driver gives none. */
        long createContext() {
            return Glx.createContext(display);
        }

        void makeCurrent(long context) {
            JNI.callPPPI(display, drawable, context, function("glXMakeCurrent"));
        }

        /** Destroys a context, and does nothing for 0. */
        void destroy(long context) {
            destroyContext(display, context);
        }

        void neverWaitForVerticalSync() {
            if (GL.createCapabilitiesGLX(display).GLX_EXT_swap_control) {
                JNI.callPPV(display, drawable, 0, function("glXSwapIntervalEXT"));
            }
        }
    }

    /** Returns whether GLX works, by making a context on a connection of its own, whose errors GTK ignores. */
    private static boolean probe() {
        try {
            Configuration.OPENGL_CONTEXT_API.set("native");
            long display = function("glXCreateContext") == 0 ? 0 : X11.nXOpenDisplay(0);
            if (display == 0) {
                return false;
            }
            long context = createContext(display);
            destroyContext(display, context);
            X11.XCloseDisplay(display);
            return context != 0;
        } catch (IllegalStateException | LinkageError e) {
            return false;
        }
    }

    private static long createContext(long display) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long wanted = MemoryUtil.memAddress(stack.ints(GLX.GLX_RGBA, GLX.GLX_DOUBLEBUFFER, 0));
            long visual = JNI.callPPP(display, X11.XDefaultScreen(display), wanted, function("glXChooseVisual"));
            if (visual == 0) {
                return 0;
            }
            long context = JNI.callPPPP(display, visual, 0L, 1, function("glXCreateContext"));
            X11.nXFree(visual);
            return context;
        }
    }

    private static void destroyContext(long display, long context) {
        if (context != 0) {
            JNI.callPPV(display, context, function("glXDestroyContext"));
        }
    }

    private static long function(String name) {
        return GL.getFunctionProvider().getFunctionAddress(name);
    }
}
