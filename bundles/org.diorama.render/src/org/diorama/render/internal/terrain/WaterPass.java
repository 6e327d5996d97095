package org.diorama.render.internal.terrain;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.VertexArray;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.WaterSheet;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.lwjgl.opengl.GL41C;

/**
 * Blends water over the opaque surfaces, and keeps the sheets of lakes and rivers on the GPU while they are in view.
 */
public final class WaterPass extends CompoundResource {
    private static final Shader PLANE = new Shader("water.vert", "water.frag", "");
    private static final Shader SEA = PLANE.with("SEA");
    private static final Shader LAKE = PLANE.with("SHEET");
    private static final Shader RIVER = PLANE.with("SHEET RIVER");

    /** The vertices in a plane's top and four sides, and in the sea's rings, as in water.vert. */
    private static final int PLANE_CORNERS = 30;

    private static final int SEA_CORNERS = 11 * 24;

    private final Device device;
    private final FrameCache<WaterSheet, VertexArray> sheets = own(new FrameCache<>());

    public WaterPass(Device device) {
        this.device = device;
    }

    /**
     * Draws into the target that is bound.
     *
     * @param setUp sets the images that water.frag reads for a body
     */
    public void draw(
            List<WaterBody> waters, PassCamera camera, Lighting lighting, BiConsumer<WaterBody, Program> setUp) {
        GL41C.glEnable(GL41C.GL_BLEND);
        GL41C.glEnable(GL41C.GL_CULL_FACE);
        GL41C.glBlendFunc(GL41C.GL_ONE, GL41C.GL_SRC1_COLOR);
        for (WaterBody body : waters) {
            Shader shader =
                    switch (body.form()) {
                        case PLANE -> PLANE;
                        case SEA -> SEA;
                        case LAKE -> LAKE;
                        case RIVER -> RIVER;
                    };
            Program program = lighting.use(device, shader, camera)
                    .set("waterColour", body.colour().linear())
                    .set("clarity", Math.max(1e-3, body.clarity()));
            setUp.accept(body, program);
            camera.setWinding(body.ground().object().transform().determinant3x3() < 0);
            draw(body, program, camera.relative(body.ground().object().transform()));
        }
        GL41C.glBlendFunc(GL41C.GL_ONE, GL41C.GL_ZERO);
        GL41C.glDisable(GL41C.GL_CULL_FACE);
        GL41C.glDisable(GL41C.GL_BLEND);
        sheets.sweep();
    }

    private void draw(WaterBody body, Program program, Matrix4d toWorld) {
        Bounds box = body.box();
        if (body.sheet().isPresent()) {
            program.set("toWorld", toWorld);
            VertexArray triangles = sheets.get(body.sheet().get(), this::upload);
            triangles.bind();
            triangles.draw(0, body.sheet().get().corners().length / WaterSheet.STRIDE, 1);
        } else if (body.form() == WaterBody.Form.SEA) {
            Matrix4d toOwn = toWorld.invertAffine(new Matrix4d());
            Vector3d eye = toOwn.getTranslation(new Vector3d());
            program.set("toLand", toOwn.scaleLocal(1 / box.maxX(), 1, 1 / box.maxZ()))
                    .set(
                            "toWorld",
                            toWorld.translate(eye.x, box.maxY(), eye.z)
                                    .scale(Math.max(1, Math.abs(eye.y - box.maxY()))));
            device.drawCorners(SEA_CORNERS);
        } else {
            program.set(
                    "toWorld",
                    toWorld.translate(box.minX(), box.minY(), box.minZ()).scale(box.size()));
            device.drawCorners(PLANE_CORNERS);
        }
    }

    private VertexArray upload(WaterSheet sheet) {
        float[] corners = sheet.corners();
        float[] streams = new float[corners.length / WaterSheet.STRIDE * 4];
        for (int i = 0; i < streams.length; i++) {
            streams[i] = corners[i / 4 * WaterSheet.STRIDE + 3 + i % 4];
        }
        return new VertexArray(device, IntStream.range(0, streams.length / 4).toArray())
                .with(3, sheet.positions())
                .with(4, streams);
    }
}
