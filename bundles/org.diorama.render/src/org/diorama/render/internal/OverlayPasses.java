package org.diorama.render.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.render.frame.BrushRing;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.Wash;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.gl.VertexArray;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL41C;

/** Draws overlays on copies of one finished picture. */
final class OverlayPasses {
    private static final Shader GRID = Shader.screen("grid.frag");
    private static final Shader BRUSH_RING = Shader.screen("brush_ring.frag");
    private static final Shader WASH = new Shader("wash.vert", "wash.frag", "");
    private static final Shader COLLIDER = new Shader("wash.vert", "collider.frag", "");
    private static final Shader OUTLINE = Shader.screen("outline.frag");
    private static final Shader AXES = Shader.screen("axes.frag");
    private static final int AXES_POINTS = 92;

    private final Picture picture;
    private final ScenePasses scene;
    private final Device device;
    private Set<String> masked = Set.of();

    OverlayPasses(Picture picture, ScenePasses scene) {
        this.picture = picture;
        this.scene = scene;
        device = picture.device();
    }

    /** Draws the overlays, and returns the target that holds the result. */
    Target draw(Overlays overlays, double pixelsPerPoint) {
        Targets targets = picture.targets();
        targets.washes().sweep();
        if (overlays.equals(Overlays.NONE)) {
            return targets.picture();
        }
        mask(overlays.selection());
        targets.picture().copyTo(targets.overlaid(), Format.COLOUR);
        GL41C.glEnable(GL41C.GL_BLEND);
        GL41C.glBlendFuncSeparate(GL41C.GL_ONE, GL41C.GL_ONE_MINUS_SRC_ALPHA, GL41C.GL_ZERO, GL41C.GL_ONE);
        double lineWidth = Math.max(0.7, pixelsPerPoint);
        if (overlays.grid()) {
            drawGrid(lineWidth);
        }
        if (!overlays.washes().isEmpty()) {
            drawWashes(overlays.washes(), lineWidth);
        }
        BrushRing ring = overlays.ring();
        if (ring != null) {
            use(BRUSH_RING, lineWidth)
                    .set("centre", ring.centre().sub(picture.camera().position(), new Vector3d()))
                    .set("radius", ring.radius())
                    .set("falloff", ring.falloff())
                    .set("square", ring.square());
            device.drawCorners(3);
        }
        if (!overlays.selection().isEmpty()) {
            use(OUTLINE, lineWidth).set("selected", targets.selection().texture(Format.MASK));
            device.drawCorners(3);
        }
        if (overlays.grid()) {
            drawAxes(pixelsPerPoint);
        }
        GL41C.glDisable(GL41C.GL_BLEND);
        return targets.overlaid();
    }

    private void mask(Set<String> selection) {
        if (!selection.isEmpty() && !selection.equals(masked)) {
            Target target = picture.targets().selection();
            target.texture(Format.MASK).smooth();
            target.bind();
            GL41C.glClear(GL41C.GL_COLOR_BUFFER_BIT);
            scene.drawSilhouettes(picture, selection);
            masked = selection;
        }
    }

    /**
     * Draws the ground grid. Its spacing is a power of ten that suits the camera's height; finer lines fade as it
     * rises.
     */
    private void drawGrid(double lineWidth) {
        Vector3dc eye = picture.camera().position();
        double steepness = Math.abs(picture.view().viewpoint().forward().y);
        double height = Math.abs(eye.y()) * Math.min(1, 1.25 / picture.camera().focalLength());
        double level = Math.log10(Math.max(0.02, height / Math.max(0.35, steepness))) - 1.3;
        double spacing = Math.pow(10, Math.floor(level));
        double period = 100 * spacing;
        use(GRID, lineWidth)
                .set("spacing", spacing)
                .set("fade", level - Math.floor(level))
                .set("eyeInGrid", eye.x() % period, eye.z() % period);
        device.drawCorners(3);
    }

    private void drawWashes(List<Wash> washes, double lineWidth) {
        Vector3dc eye = picture.camera().position();
        Program program = null;
        Wash.Look look = null;
        for (Wash wash : washes) {
            if (program == null || wash.look() != look) {
                look = wash.look();
                program = look == Wash.Look.FILM
                        ? use(WASH, lineWidth)
                        : use(COLLIDER, lineWidth).set("isTinted", look == Wash.Look.TINTED_WIRES);
            }
            int count = wash.corners().length / 4;
            VertexArray triangles = picture.targets()
                    .washes()
                    .get(
                            wash.corners(),
                            absent -> new VertexArray(
                                            device, IntStream.range(0, count).toArray())
                                    .with(4, wash.corners()));
            if (picture.camera().sees(wash.bounds())) {
                program.set("place", wash.transform().translateLocal(-eye.x(), -eye.y(), -eye.z(), new Matrix4d()));
                triangles.bind();
                triangles.draw(0, count, 1);
            }
        }
    }

    private void drawAxes(double pixelsPerPoint) {
        int side = (int) Math.round(AXES_POINTS * pixelsPerPoint);
        GL41C.glViewport(picture.view().width() - side, picture.view().height() - side, side, side);
        device.use(AXES)
                .set(
                        "toView",
                        new Matrix3d()
                                .rotation(picture.view().viewpoint().orientation())
                                .transpose())
                .set("pixel", 2.0 / side);
        device.drawCorners(3);
    }

    private Program use(Shader shader, double lineWidth) {
        return picture.applyDepth(device.use(shader)).set("lineWidth", lineWidth);
    }
}
