package org.diorama.render.internal.context;

import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryStack;

/** The context on macOS, which has no drawable. */
final class CglContext implements Context {
    /** The value of CGL's kCGLOGLPVersion_GL4_Core. */
    private static final int CORE_PROFILE = 0x4100;

    private final long context;

    private final int[] screens = {1};

    CglContext(int gpu) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            int[] wanted = {CGL.kCGLPFAOpenGLProfile, CORE_PROFILE, CGL.kCGLPFAAllowOfflineRenderers, 0};
            check(CGL.CGLChoosePixelFormat(wanted, result, new int[1]));
            long format = result.get(0);
            if (format == 0) {
                throw new IllegalStateException("this Mac does not offer it");
            }
            int error = CGL.CGLCreateContext(format, 0, result);
            CGL.CGLDescribePixelFormat(format, 0, CGL.kCGLPFAVirtualScreenCount, screens);
            CGL.CGLDestroyPixelFormat(format);
            check(error);
            context = result.get(0);
            if (gpu != ANY_GPU) {
                check(CGL.CGLSetVirtualScreen(context, gpu));
            }
            check(CGL.CGLSetCurrentContext(context));
        }
    }

    private static void check(int error) {
        if (error != CGL.kCGLNoError) {
            throw new IllegalStateException(CGL.CGLErrorString(error));
        }
    }

    /** macOS calls each renderer a virtual screen. */
    @Override
    public int gpuCount() {
        return screens[0];
    }

    @Override
    public void close() {
        CGL.CGLSetCurrentContext(0);
        CGL.CGLDestroyContext(context);
    }
}
