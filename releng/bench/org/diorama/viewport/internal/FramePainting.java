package org.diorama.viewport.internal;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import org.diorama.assets.Pixels;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * The program behind the benchmark paint-frame. It shows frames of a size in a window, and prints one line of medians
 * in milliseconds: the UI thread's processor time for a new frame, the time that a worker took to prepare it, the UI
 * thread's for a draft of half the size, and then the peer's for a frame and for a draft.
 */
public final class FramePainting {
    private static final int FRAMES = 21;
    private static final PaletteData RGBA = new PaletteData(0xff000000, 0xff0000, 0xff00);

    private final Display display = new Display();
    private final int width;
    private final int height;
    private int paints;

    private FramePainting(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public static void main(String[] size) {
        FramePainting painting = new FramePainting(Integer.parseInt(size[0]), Integer.parseInt(size[1]));
        double[] full = painting.ours(1);
        System.out.println(
                full[0] + " " + full[1] + " " + painting.ours(2)[0] + " " + painting.peer(1) + " " + painting.peer(2));
        System.exit(0);
    }

    private double[] ours(int enlargement) {
        Shell shell = new Shell(display, SWT.NO_TRIM);
        Screen screen = new ImageScreen(shell);
        open(screen.canvas());
        Pixels frame = noise(enlargement);
        double[] showing = new double[FRAMES];
        double[] preparing = new double[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            long start = System.nanoTime();
            screen.prepare(frame).join();
            preparing[i] = (System.nanoTime() - start) / 1e6;
            showing[i] = untilPainted(() -> screen.show(frame));
        }
        if (enlargement == 1) {
            requireOnScreen(screen.canvas(), frame);
        }
        shell.dispose();
        return new double[] {median(showing), median(preparing)};
    }

    /** The peer is the usual way: each paint makes an SWT image of the pixels, and draws that. */
    private double peer(int enlargement) {
        Shell shell = new Shell(display, SWT.NO_TRIM);
        Canvas canvas = new Canvas(shell, SWT.NO_BACKGROUND);
        Pixels frame = noise(enlargement);
        ImageData data = new ImageData(frame.width(), frame.height(), 32, RGBA, 4, frame.rgba());
        canvas.addPaintListener(event -> {
            Image image = new Image(display, (ImageDataProvider) zoom -> data);
            Rectangle area = canvas.getClientArea();
            event.gc.setInterpolation(SWT.LOW);
            event.gc.drawImage(image, 0, 0, area.width, area.height);
            image.dispose();
        });
        open(canvas);
        double[] showing = new double[FRAMES];
        Arrays.setAll(showing, i -> untilPainted(canvas::redraw));
        shell.dispose();
        return median(showing);
    }

    private void open(Canvas canvas) {
        canvas.addPaintListener(event -> paints++);
        canvas.getShell().setLayout(new FillLayout());
        int zoom = canvas.getMonitor().getZoom();
        canvas.getShell().setBounds(0, 0, width * 100 / zoom, height * 100 / zoom);
        untilPainted(canvas.getShell()::open);
    }

    private double untilPainted(Runnable cause) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        int before = paints;
        cause.run();
        while (display.readAndDispatch() || paints == before) {
            if (paints == before) {
                display.sleep();
            }
        }
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }

    private Pixels noise(int enlargement) {
        byte[] rgba = new byte[4 * (width / enlargement) * (height / enlargement)];
        new Random(1).nextBytes(rgba);
        return new Pixels(width / enlargement, height / enlargement, rgba);
    }

    private void requireOnScreen(Canvas canvas, Pixels frame) {
        Image copy = new Image(display, canvas.getSize().x, canvas.getSize().y);
        GC gc = new GC(canvas);
        gc.copyArea(copy, 0, 0);
        gc.dispose();
        ImageData seen = copy.getImageData(canvas.getMonitor().getZoom());
        copy.dispose();
        for (int i = 0; i < width * height; i += 97) {
            var colour = seen.palette.getRGB(seen.getPixel(i % width, i / width));
            if ((colour.red << 16 | colour.green << 8 | colour.blue) != (frame.argb(i % width, i / width) & 0xffffff)) {
                throw new IllegalStateException("the screen differs from the frame at pixel " + i);
            }
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
