package org.diorama.render.internal;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.render.frame.DeepFrame;
import org.diorama.render.frame.DepthImage;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.GlFailure;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.render.internal.terrain.PreparedTerrain;
import org.diorama.render.internal.terrain.WaterBody;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL41C;

/** Draws the frames of one view on the render thread. The last picture is kept, for when only overlays change. */
public final class FramePasses extends CompoundResource {
    /** A picture of so many pixels takes some 2 GB of framebuffers. */
    private static final long MOST_PIXELS = 8192 * 4320;

    private static final double NEAREST_PLANE = 0.002;

    /** The heap that a pixel takes on its way into a file of more than 8 bits. */
    private static final int DEEP_BYTES = 36;

    private record Drawn(Picture picture, OverlayPasses overlays, DepthImage depths, List<String> warnings) {}

    private final Device device;
    private final ScenePasses scene;
    private final FrameCache<Targets.Size, Targets> targets = own(new FrameCache<>());
    private @Nullable Drawn last;

    /** The view whose samples are in the sum, and their number. */
    private @Nullable View summedView;

    private int summed;

    public FramePasses(Device device) {
        this.device = device;
        scene = own(new ScenePasses(device));
    }

    /** Returns how many samples of a view there are so far. The central one counts, since every frame draws it last. */
    public int samplesOf(View view) {
        View known = summedView;
        return 1 + (known != null && known.hasSamePicture(view.upTo(1)) ? summed : 0);
    }

    /** Adds the sample that comes next to the view's sum, and returns how many there are then. */
    public int add(View view, int index, Sample sample, FrameInputs inputs) {
        requireSamples(view, index);
        requireFits(view);
        resetState();
        Picture picture = picture(sample, inputs, Targets::sampleDepth);
        scene.draw(picture);
        // From here on it is not given up, since the sum must hold whole samples.
        device.abandonWhen(() -> false);
        summedView = null;
        scene.finishing(picture).addToSum(index == 1);
        // Samples that queued up in the driver could no longer be cancelled.
        GL41C.glFinish();
        device.checkErrors();
        summedView = view.upTo(1);
        summed = index;
        return index + 1;
    }

    /** Returns a frame of the view's central sample, and of the others that have been added. */
    public Frame draw(View view, FrameInputs inputs) {
        long start = System.nanoTime();
        long triangles = device.triangles();
        long uploaded = device.uploadedBytes();
        requireSamples(view, view.take().wanted());
        requireFits(view);
        resetState();
        Drawn drawn = last;
        last = null;
        Pixels pixels;
        if (drawn == null
                || !drawn.picture.view().hasSamePicture(view)
                || !drawn.picture.inputs().showsSameAs(inputs)) {
            Picture picture = picture(Sample.of(view, 0), inputs, Targets::depth);
            device.takeNotices();
            scene.draw(picture);
            if (!DebugViews.shows(view.mode())) {
                scene.finishing(picture).draw(view.take().wanted() > 1 ? samplesOf(view) - 1 : 0);
            }
            List<String> warnings = Stream.concat(inputs.warnings().stream(), device.takeNotices().stream())
                    .toList();
            // The pixels go first, because their array is made while the GPU still works.
            OverlayPasses overlays = new OverlayPasses(picture, scene);
            pixels = overlays.draw(view.overlays(), view.pixelsPerPoint()).readPixels();
            drawn = new Drawn(picture, overlays, picture.readDepths(), warnings);
        } else {
            pixels = drawn.overlays.draw(view.overlays(), view.pixelsPerPoint()).readPixels();
        }
        device.checkErrors();
        last = drawn;
        var work = new Frame.Work(
                System.nanoTime() - start, device.triangles() - triangles, device.uploadedBytes() - uploaded);
        return new Frame(view, pixels, drawn.depths, work, drawn.warnings);
    }

    /** Reads back the last frame's light in linear floats. */
    public HdrImage readLinear() {
        return scene.finishing(lastPicture()).readLinear();
    }

    /** Reads back the frame that has just been drawn, in floats. */
    public DeepFrame readDeep(Frame frame, DeepFrame.Encoding encoding) {
        if (encoding == DeepFrame.Encoding.NONE) {
            return new DeepFrame(frame, new float[0], new float[0]);
        }
        Picture picture = lastPicture();
        int width = picture.view().width();
        int height = picture.view().height();
        requireMemory(picture.view(), DEEP_BYTES);
        float[] depths = new float[encoding == DeepFrame.Encoding.LINEAR ? width * height : 0];
        if (depths.length > 0) {
            float[] bottomUp = picture.readDepths(picture.depth()).metres();
            for (int i = 0; i < depths.length; i++) {
                depths[i] = Math.min(DeepFrame.NO_DEPTH, bottomUp[(height - 1 - i / width) * width + i % width]);
            }
        }
        float[] rgba = scene.finishing(picture).read(encoding);
        device.checkErrors();
        return new DeepFrame(frame, rgba, depths);
    }

    private Picture lastPicture() {
        Drawn drawn = last;
        if (drawn == null) {
            throw new GlFailure("No frame has been drawn.");
        }
        return drawn.picture;
    }

    private Picture picture(Sample sample, FrameInputs inputs, Function<Targets, Target> depth) {
        View view = sample.view();
        PassCamera camera = camera(view, inputs)
                .shifted(sample.shiftX(), sample.shiftY())
                .seeing(view.height() * inputs.scene().illumination().settings().detail(), view.time());
        Targets used = targets.get(Targets.Size.of(view), size -> {
            // The old targets go, with all that they hold.
            last = null;
            summedView = null;
            return new Targets(size);
        });
        targets.sweep();
        return new Picture(device, sample, inputs, camera, used, depth.apply(used));
    }

    private void requireSamples(View view, int count) {
        if (samplesOf(view) < count) {
            throw new GlFailure("The graphics driver was reset, and lost the samples of the picture.");
        }
    }

    private void requireFits(View view) {
        long pixels = (long) view.width() * view.height();
        if (Math.max(view.width(), view.height()) > device.largestSide() || pixels > MOST_PIXELS) {
            throw new GlFailure(describe(view) + "is too large. The limits are " + Numbers.count(device.largestSide())
                    + " a side and " + Numbers.count(MOST_PIXELS) + " in all.");
        }
        requireMemory(view, 4);
    }

    private static void requireMemory(View view, int bytesAPixel) {
        long bytes = (long) bytesAPixel * view.width() * view.height();
        if (!Limits.fitsInMemory(bytes)) {
            throw new GlFailure(describe(view) + Limits.memoryAdvice(bytes) + ".");
        }
    }

    private static String describe(View view) {
        return "A picture of " + view.width() + " by " + view.height() + " pixels ";
    }

    /** Resets OpenGL's switches. Passes switch off what they switch on, unless one fails on the way. */
    private static void resetState() {
        GL41C.glDisable(GL41C.GL_BLEND);
        GL41C.glDisable(GL41C.GL_CULL_FACE);
        GL41C.glDisable(GL41C.GL_DEPTH_TEST);
        GL41C.glDisable(GL41C.GL_CLIP_DISTANCE0);
        GL41C.glDisable(GL41C.GL_POLYGON_OFFSET_FILL);
    }

    private static PassCamera camera(View view, FrameInputs inputs) {
        double aspect = (double) view.width() / view.height();
        return view.viewpoint().isParallel()
                ? PassCamera.orthographic(view.viewpoint(), aspect, farPlane(view, inputs))
                : PassCamera.of(view.viewpoint(), aspect, nearPlane(view, inputs));
    }

    /** Returns a far plane beyond all that is drawn, and beyond its mirror image in water. */
    private static double farPlane(View view, FrameInputs inputs) {
        Bounds all = Stream.of(
                        inputs.batches().stream().map(Batch::bounds),
                        inputs.grounds().stream().map(ground -> ground.object().bounds()),
                        WaterBody.all(inputs.grounds()).stream().map(WaterBody::bounds))
                .flatMap(boxes -> boxes)
                .reduce(Bounds.EMPTY, Bounds::union);
        return all.isEmpty()
                ? 1
                : 1
                        + all.centre().distance(view.viewpoint().position())
                        + 2 * all.size().length();
    }

    /** Returns a near plane as far out as is safe, which keeps depths apart where they cannot be stored exactly. */
    private static double nearPlane(View view, FrameInputs inputs) {
        Vector3dc eye = view.viewpoint().position();
        double nearest = 1e4;
        for (Batch batch : inputs.batchesAndCover()) {
            nearest = Math.min(nearest, PassCamera.distance(eye, batch.bounds()));
        }
        for (PreparedTerrain ground : inputs.grounds()) {
            nearest = Math.min(nearest, ground.distanceFrom(eye));
        }
        return Math.max(NEAREST_PLANE, nearest / 50);
    }
}
