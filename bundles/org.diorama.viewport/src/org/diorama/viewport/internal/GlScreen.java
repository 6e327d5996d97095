package org.diorama.viewport.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.diorama.assets.Pixels;
import org.diorama.render.RenderThread;
import org.diorama.viewport.marks.ImagePixels;
import org.diorama.viewport.marks.Sprite;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL14;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryUtil;

/** Shows pictures as one texture, which is freed with the canvas's context. */
final class GlScreen extends Screen {
    private final GLCanvas canvas;
    private final GLCapabilities capabilities;
    private final Glx.Window window = Glx.Window.current();
    private @Nullable Pixels uploaded;
    private int resets = RenderThread.resets();
    /** The context that replaces the canvas's own after a driver reset, or 0 until then. */
    private long spareContext;

    private GlScreen(GLCanvas canvas, GLCapabilities capabilities) {
        super(canvas);
        this.canvas = canvas;
        this.capabilities = capabilities;
        prepareContext();
        window.neverWaitForVerticalSync();
        canvas.addListener(SWT.Dispose, event -> {
            if (spareContext != 0) {
                new Glx.Window(window.display(), 0).makeCurrent(0);
                window.destroy(spareContext);
            }
        });
    }

    private static void prepareContext() {
        GL11.glEnable(GL11.GL_TEXTURE_2D);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, GL11.GL_LINEAR);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_S, GL12.GL_CLAMP_TO_EDGE);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_T, GL12.GL_CLAMP_TO_EDGE);
        GL11.glTexEnvi(GL11.GL_TEXTURE_ENV, GL11.GL_TEXTURE_ENV_MODE, GL11.GL_REPLACE);
    }

    static @Nullable Screen createIfPossible(Composite parent) {

        if (!Glx.WORKS) {
            return null;
        }
        int siblings = parent.getChildren().length;
        try {

            GLData format = new GLData();
            format.doubleBuffer = true;
            GLCanvas canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, format);
            canvas.setCurrent();
            GLCapabilities capabilities = GL.createCapabilities();
            if (capabilities.OpenGL20) {
                return new GlScreen(canvas, capabilities);
            }
            canvas.dispose();
        } catch (SWTException | SWTError | IllegalStateException e) {
            // The renderer says what is wrong if it has no OpenGL either.
            Arrays.stream(parent.getChildren()).skip(siblings).forEach(Control::dispose);
        }
        return null;
    }

    @Override
    void paint(GC gc, Pixels pixels) {
        makeCurrent();
        if (pixels != uploaded) {
            upload(pixels);
        }
        Point size = sizeInPixels();
        GL11.glViewport(0, 0, size.x, size.y);
        GL11.glBegin(GL11.GL_TRIANGLE_STRIP);
        for (int corner = 0; corner < 4; corner++) {
            GL11.glTexCoord2f(corner % 2, corner / 2);
            GL11.glVertex2f(corner % 2 * 2 - 1, 1 - corner / 2 * 2);
        }
        GL11.glEnd();
        sprites().forEach(sprite -> overlay(sprite, size.y));
        canvas.swapBuffers();
    }

    private void makeCurrent() {
        GL.setCapabilities(capabilities);
        int noticed = RenderThread.resets();
        long fresh = noticed == resets ? 0 : window.createContext();
        if (fresh != 0) {
            window.makeCurrent(fresh);
            window.destroy(spareContext);
            prepareContext();
            spareContext = fresh;
            resets = noticed;
            uploaded = null;
        } else if (spareContext != 0) {
            window.makeCurrent(spareContext);
        } else {
            canvas.setCurrent();
        }
    }

    private static void overlay(Sprite sprite, int screenHeight) {
        Rectangle area = sprite.area();
        byte[] rgba = sprite.pixels().rgba();
        ByteBuffer bytes = MemoryUtil.memAlloc(rgba.length).put(0, rgba);
        GL11.glDisable(GL11.GL_TEXTURE_2D);
        GL11.glEnable(GL11.GL_BLEND);
        GL11.glBlendFunc(GL11.GL_SRC_ALPHA, GL11.GL_ONE_MINUS_SRC_ALPHA);
        GL14.glWindowPos2i(area.x, screenHeight - area.y);
        GL11.glPixelZoom(1, -1);
        GL11.glDrawPixels(area.width, area.height, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, bytes);
        GL11.glDisable(GL11.GL_BLEND);
        GL11.glEnable(GL11.GL_TEXTURE_2D);
        MemoryUtil.memFree(bytes);
    }

    /** Paints the message. A GC cannot draw on this canvas, so the message becomes a picture. */
    @Override
    void paintMessage(GC gc) {
        Rectangle area = hasMessage() ? canvas.getClientArea() : new Rectangle(0, 0, 1, 1);
        Image image = new Image(canvas.getDisplay(), (on, width, height) -> drawMessage(on), area.width, area.height);
        Pixels pixels = ImagePixels.of(image.getImageData());
        image.dispose();
        paint(gc, pixels);
    }

    private void upload(Pixels pixels) {
        ByteBuffer bytes = MemoryUtil.memAlloc(pixels.rgba().length).put(0, pixels.rgba());
        GL11.glTexImage2D(
                GL11.GL_TEXTURE_2D,
                0,
                GL11.GL_RGBA8,
                pixels.width(),
                pixels.height(),
                0,
                GL11.GL_RGBA,
                GL11.GL_UNSIGNED_BYTE,
                bytes);
        MemoryUtil.memFree(bytes);
        uploaded = pixels;
    }
}
