package org.diorama.render.internal.context;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.MemoryStack;

/**
 * The context on Linux, which is on a chosen device, or on the first that gives one. EGL lists hardware ahead of
 * software.
 */
record EglContext(long display, long context, int gpuCount) implements Context {
    private static final int MOST_DEVICES = 16;

    static Context open(int gpu) {
        List<Long> displays = displays();
        for (long display :
                gpu == ANY_GPU ? displays : displays.stream().skip(gpu).limit(1).toList()) {
            if (display != 0 && EGL10.eglInitialize(display, new int[1], new int[1])) {
                long context = create(display);
                if (context != 0 && EGL10.eglMakeCurrent(display, 0, 0, context)) {
                    return new EglContext(display, context, displays.size());
                }
                EGL10.eglTerminate(display);
            }
        }
        throw new IllegalStateException("no EGL device offers it");
    }

    private static List<Long> displays() {
        List<Long> displays = new ArrayList<>();
        var client = EGL.getCapabilities();
        if (client.eglQueryDevicesEXT != 0 && client.eglGetPlatformDisplayEXT != 0) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer devices = stack.callocPointer(MOST_DEVICES);
                IntBuffer count = stack.callocInt(1);
                EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
                for (int i = 0; i < count.get(0); i++) {
                    displays.add(EXTPlatformBase.eglGetPlatformDisplayEXT(
                            EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i), (IntBuffer) null));
                }
            }
        }
        return displays;
    }

    private static long create(long display) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] count = new int[1];
            int[] wanted = {
                EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT,
                EGL12.EGL_RENDERABLE_TYPE, EGL14.EGL_OPENGL_BIT,
                EGL10.EGL_NONE
            };
            if (!EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)
                    || !EGL10.eglChooseConfig(display, wanted, config, count)
                    || count[0] == 0) {
                return 0;
            }
            long context = 0;
            for (int choice = 0; choice < 4 && context == 0; choice++) {
                context = EGL10.eglCreateContext(
                        display, config.get(0), 0, attributes(choice < 2 ? 3 : 1, choice % 2 == 0));
            }
            return context;
        }
    }

    private static int[] attributes(int minorVersion, boolean tellsOfResets) {
        return new int[] {
            EGL15.EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL15.EGL_CONTEXT_MINOR_VERSION,
            minorVersion,
            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            tellsOfResets ? EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY : EGL10.EGL_NONE,
            EGL15.EGL_LOSE_CONTEXT_ON_RESET,
            EGL10.EGL_NONE
        };
    }

    @Override
    public void close() {
        EGL10.eglMakeCurrent(display, 0, 0, 0);
        EGL10.eglDestroyContext(display, context);
        EGL10.eglTerminate(display);
        EGL12.eglReleaseThread();
    }
}
