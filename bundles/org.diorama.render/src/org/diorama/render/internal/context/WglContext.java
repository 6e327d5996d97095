package org.diorama.render.internal.context;

import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContext;
import org.lwjgl.opengl.WGLARBCreateContextProfile;
import org.lwjgl.opengl.WGLARBCreateContextRobustness;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;

/** The context on Windows, which is on a window that is never shown. */
final class WglContext implements Context {
    private final long window = User32.CreateWindowEx(null, 0, "STATIC", "", User32.WS_POPUP, 0, 0, 1, 1, 0, 0, 0, 0);
    private final long surface;
    private long context;

    WglContext() {
        if (window == 0) {
            throw new IllegalStateException("Windows refused a window for it");
        }
        surface = User32.GetDC(window);
        // The function that makes a core context can be found only while an old-style one is current.
        long oldStyle = choosePixelFormat() ? WGL.wglCreateContext(null, surface) : 0;
        if (oldStyle != 0) {
            long create = WGL.wglMakeCurrent(null, surface, oldStyle)
                    ? WGL.wglGetProcAddress(null, "wglCreateContextAttribsARB")
                    : 0;
            for (int choice = 0; choice < 4 && create != 0 && context == 0; choice++) {
                context = createCore(create, choice < 2 ? 3 : 1, choice % 2 == 0);
            }
            WGL.wglMakeCurrent(null, 0, 0);
            WGL.wglDeleteContext(null, oldStyle);
        }
        if (context == 0 || !WGL.wglMakeCurrent(null, surface, context)) {
            close();
            throw new IllegalStateException("the graphics driver does not offer it");
        }
    }

    private boolean choosePixelFormat() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PIXELFORMATDESCRIPTOR wanted = PIXELFORMATDESCRIPTOR
                    .calloc(stack)
                    .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
                    .nVersion((short) 1)
                    .dwFlags(GDI32.PFD_SUPPORT_OPENGL | GDI32.PFD_DRAW_TO_WINDOW)
                    .cColorBits((byte) 24);
            int format = GDI32.ChoosePixelFormat(null, surface, wanted);
            return format != 0 && GDI32.SetPixelFormat(null, surface, format, wanted);
        }
    }

    private long createCore(long function, int minorVersion, boolean tellsOfResets) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long attributes = MemoryUtil.memAddress(stack.ints(
                    WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB,
                    4,
                    WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB,
                    minorVersion,
                    WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB,
                    WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                    tellsOfResets ? WGLARBCreateContextRobustness.WGL_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB : 0,
                    WGLARBCreateContextRobustness.WGL_LOSE_CONTEXT_ON_RESET_ARB,
                    0));
            return JNI.callPPPP(surface, 0L, attributes, function);
        }
    }

    /** Windows chooses the GPU for the whole program, by its own settings. */
    @Override
    public int gpuCount() {
        return 1;
    }

    @Override
    public void close() {
        if (context != 0) {
            WGL.wglMakeCurrent(null, 0, 0);
            WGL.wglDeleteContext(null, context);
        }
        User32.ReleaseDC(window, surface);
        User32.DestroyWindow(null, window);
    }
}
