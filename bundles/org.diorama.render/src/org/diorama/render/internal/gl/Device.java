package org.diorama.render.internal.gl;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.diorama.render.internal.context.Context;
import org.diorama.runtime.shading.Drivers;
import org.lwjgl.opengl.ARBClipControl;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;

/** The context, what it can do, and what all views share. */
public final class Device {

    private static final int TRIANGLES_PER_CHECKPOINT = 20_000;

    static final int MOST_SAMPLERS = 32;

    private static final int GROUPS_PER_CHECKPOINT = 96;

    private final Context context;
    private final GLCapabilities capabilities = GL.createCapabilities();
    private final Map<Shader, Program> programs = new HashMap<>();
    private final Map<Shader, String> failures = new HashMap<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private final Map<Object, Resource> owned = new HashMap<>();
    private final int noVertices = GL41C.glGenVertexArrays();
    private final boolean software;
    private final boolean compute = capabilities.OpenGL43 && !"4.1".equals(System.getProperty("diorama.opengl"));
    private final int samplers = "4.1".equals(System.getProperty("diorama.opengl"))
            ? 16
            : Math.min(MOST_SAMPLERS, GL41C.glGetInteger(GL41C.GL_MAX_TEXTURE_IMAGE_UNITS));
    private BooleanSupplier isAbandoned = () -> false;
    private boolean isLost;
    private long lastCheckpoint;
    private long triangles;
    private long uploadedBytes;

    private Device(Context context) {
        this.context = context;
        software = Drivers.isSoftware(name());
        GL41C.glPixelStorei(GL41C.GL_UNPACK_ALIGNMENT, 1);
        GL41C.glEnable(GL41C.GL_TEXTURE_CUBE_MAP_SEAMLESS);
        GL41C.glBindVertexArray(noVertices);
    }

    public static Device open() {
        return open(Context.ANY_GPU);
    }

    /** Opens a device on a GPU, which is numbered as for {@link Context#open}. */
    public static Device open(int gpu) {
        try {
            return new Device(Context.open(gpu));
        } catch (IllegalStateException | LinkageError e) {
            String cause = e instanceof LinkageError ? "its libraries cannot be loaded" : e.getMessage();
            throw new GlFailure("Drawing in 3D needs OpenGL 4.1, and " + cause + ". " + Context.advice(), e);
        }
    }

    public int gpuCount() {
        return context.gpuCount();
    }

    /** Returns whether the driver has been reset, or the context is otherwise gone. Then it can only be closed. */
    public boolean isLost() {
        // A driver tells of a reset only until it is over, so the answer is kept.
        isLost = isLost
                || capabilities.GL_ARB_robustness && ARBRobustness.glGetGraphicsResetStatusARB() != GL41C.GL_NO_ERROR
                || GL41C.glGetString(GL41C.GL_VERSION) == null;
        return isLost;
    }

    /** Returns whether the processor does the drawing. */
    public boolean isSoftware() {
        return software;
    }

    /** Returns whether the device has OpenGL 4.3, with compute shaders and images. */
    public boolean hasCompute() {
        return compute;
    }

    /** Returns whether a compute shader can change each of a pixel's four samples. */
    public boolean writesSamples() {
        return compute && GL41C.glGetInteger(GL43C.GL_MAX_IMAGE_SAMPLES) >= 4;
    }

    /** Returns the driver's name for the device. */
    public String name() {
        return String.valueOf(GL41C.glGetString(GL41C.GL_RENDERER));
    }

    /** Returns how many textures a fragment shader may read: 16 on macOS, and 32 on most other systems. */
    public int samplers() {
        return samplers;
    }

    /** Returns the longest side of a texture or a picture, in pixels. */
    public int largestSide() {
        return Math.min(
                GL41C.glGetInteger(GL41C.GL_MAX_TEXTURE_SIZE), GL41C.glGetInteger(GL41C.GL_MAX_RENDERBUFFER_SIZE));
    }

    /** Returns whether depths can run from 0 to 1 in clip space, which keeps a reversed float depth exact. */
    public boolean hasClipControl() {
        return capabilities.GL_ARB_clip_control;
    }

    /** Sets the depth test for a camera, whose depth falls with distance, or for a shadow map, whose depth grows. */
    public void reverseDepth(boolean reversed) {
        GL41C.glDepthFunc(reversed ? GL41C.GL_GEQUAL : GL41C.GL_LEQUAL);
        GL41C.glClearDepth(reversed ? 0 : 1);
        if (hasClipControl()) {
            ARBClipControl.glClipControl(
                    GL41C.GL_LOWER_LEFT,
                    reversed ? ARBClipControl.GL_ZERO_TO_ONE : ARBClipControl.GL_NEGATIVE_ONE_TO_ONE);
        }
    }

    /** Returns whether textures can be kept sharp at a slant cheaply. */
    public boolean isAnisotropic() {
        return capabilities.GL_EXT_texture_filter_anisotropic && !software;
    }

    /** Keeps a texture sharp at a slant, where that is cheap. */
    public Texture sharpened(Texture texture) {
        if (isAnisotropic()) {
            float most = GL41C.glGetFloat(EXTTextureFilterAnisotropic.GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT);
            texture.set(EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT, (int)
                    Math.min(Drivers.ANISOTROPY, most));
        }
        return texture;
    }

    /** Makes a shader's program the current one, compiling it on first use. */
    public Program use(Shader shader) {
        return programs.computeIfAbsent(shader, absent -> new Program(this, shader))
                .use();
    }

    /**
     * Makes a shader of kernel.glsl current, to {@link Program#fill} an image pixel by pixel. The shader comes from
     * {@link Shader#screen}, and runs in its compute form where the device has that.
     */
    public Program kernel(Shader shader) {
        return use(compute ? Shader.compute(shader.fragment()).with(shader.defines()) : shader);
    }

    /** Like {@link #use}, but a shader that does not compile becomes a notice, and is not compiled again. */
    public Optional<Program> tryUse(Shader shader) {
        if (!failures.containsKey(shader)) {
            try {
                return Optional.of(use(shader));
            } catch (GlFailure e) {
                failures.put(shader, String.valueOf(e.getMessage()));
            }
        }
        notice(failures.getOrDefault(shader, ""));
        return Optional.empty();
    }

    /** Adds to the warnings of the frame that is being drawn. */
    public void notice(String message) {
        notices.add(message);
    }

    /** Returns the notices since the last call, and forgets them. */
    public List<String> takeNotices() {
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    /** Draws triangles whose corners the vertex shader makes up. Three of screen.vert cover the viewport. */
    public void drawCorners(int count) {
        GL41C.glBindVertexArray(noVertices);
        GL41C.glDrawArrays(GL41C.GL_TRIANGLES, 0, count);
        checkpoint();
    }

    /** Runs the current compute shader, which must add its uniform firstGroup to the group's y. */
    public void dispatch(Program program, int across, int down, int deep) {
        int rows = software ? Math.max(1, GROUPS_PER_CHECKPOINT / (across * deep)) : down;
        for (int first = 0; first < down; first += rows) {
            program.setInt("firstGroup", first);
            GL43C.glDispatchCompute(across, Math.min(rows, down - first), deep);
            checkpoint();
        }
        GL43C.glMemoryBarrier(GL43C.GL_ALL_BARRIER_BITS);
        // Flushing lets the GPU start on the work while the next pass is prepared.
        GL43C.glFlush();
    }

    /** Returns an owner's resource, which is made on first use and kept until {@link #release}. */
    public <T extends Resource> T owned(Object owner, Class<T> type, Function<Device, T> maker) {
        if (!owned.containsKey(owner)) {
            owned.put(owner, maker.apply(this));
        }
        return type.cast(owned.get(owner));
    }

    public void release(Object owner) {
        Resource resource = owned.remove(owner);
        if (resource != null) {
            resource.free();
        }
    }

    /** Until the next call, drawing throws a {@link CancellationException} soon after the condition holds. */
    public void abandonWhen(BooleanSupplier condition) {
        isAbandoned = condition;
    }

    void countTriangles(long count) {
        triangles += count;
        if (triangles - lastCheckpoint > TRIANGLES_PER_CHECKPOINT) {
            checkpoint();
        }
    }

    /**
     * Lets an abandoned frame stop here. Without the wait, a software renderer would do all of its work at the frame's
     * end, too late to be stopped.
     */
    private void checkpoint() {
        lastCheckpoint = triangles;
        if (software) {
            GL41C.glFinish();
        }
        if (isAbandoned.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    public void countUpload(long bytes) {
        uploadedBytes += bytes;
    }

    /** Returns the number of triangles drawn since the context was opened. */
    public long triangles() {
        return triangles;
    }

    /** Returns the number of bytes uploaded since the context was opened. */
    public long uploadedBytes() {
        return uploadedBytes;
    }

    /** Throws if any call since the last check has failed. */
    public void checkErrors() {
        int error = GL41C.glGetError();
        isLost |= error == GL45C.GL_CONTEXT_LOST;
        if (isLost()) {
            throw new GlFailure("The graphics driver was reset.");
        } else if (error == GL41C.GL_OUT_OF_MEMORY) {
            throw new GlFailure("The graphics memory is full. Close other 3D editors or choose a smaller picture.");
        } else if (error != GL41C.GL_NO_ERROR) {
            throw new GlFailure("OpenGL reported error 0x" + Integer.toHexString(error) + " on " + name() + ".");
        }
    }

    public void close() {
        owned.values().forEach(Resource::free);
        GL41C.glFinish();
        GL.setCapabilities(null);
        context.close();
    }
}
