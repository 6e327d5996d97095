package org.diorama.render.internal;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.render.frame.DepthImage;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.GlFailure;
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

    private record Drawn(Picture picture, OverlayPasses overlays, DepthImage depths, List<String> warnings) {}

    private final Device device;
    private final ScenePasses scene;
    private final FrameCache<Targets.Size, Targets> targets = own(new FrameCache<>());
    private @Nullable Drawn last;

    public FramePasses(Device device) {
        this.device = device;
        scene = own(new ScenePasses(device));
    }

    public Frame draw(View view, FrameInputs inputs) {
        long start = System.nanoTime();
        long triangles = device.triangles();
        long uploaded = device.uploadedBytes();
        requireFits(view);
        resetState();
        Drawn drawn = last;
        last = null;
        Pixels pixels;
        if (drawn == null
                || !drawn.picture.view().hasSamePicture(view)
                || !drawn.picture.inputs().showsSameAs(inputs)) {
            PassCamera camera = camera(view, inputs)
                    .seeing(
                            view.height()
                                    * inputs.scene().illumination().settings().detail(),
                            view.time());
            Picture picture =
                    new Picture(device, view, inputs, camera, targets.get(Targets.Size.of(view), Targets::new));
            targets.sweep();
            device.takeNotices();
            scene.draw(picture);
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
        Drawn drawn = last;
        if (drawn == null) {
            throw new GlFailure("No frame has been drawn.");
        }
        return scene.finishing(drawn.picture).readLinear();
    }

    private void requireFits(View view) {
        long pixels = (long) view.width() * view.height();
        String picture = "A picture of " + view.width() + " by " + view.height() + " pixels ";
        if (Math.max(view.width(), view.height()) > device.largestSide() || pixels > MOST_PIXELS) {
            throw new GlFailure(picture + "is too large. The limits are " + Numbers.count(device.largestSide())
                    + " a side and " + Numbers.count(MOST_PIXELS) + " in all.");
        } else if (!Limits.fitsInMemory(4 * pixels)) {
            throw new GlFailure(picture + Limits.memoryAdvice(4 * pixels) + ".");
        }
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
