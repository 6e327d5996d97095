package org.diorama.render.internal;

import java.util.List;
import java.util.function.Consumer;
import org.diorama.render.frame.ViewMode;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.mesh.MeshPass;
import org.diorama.render.internal.terrain.PreparedTerrain;
import org.diorama.render.internal.terrain.TerrainPass;
import org.lwjgl.opengl.GL41C;

/** Draws the views that show geometry and need no light. */
record DebugViews(Picture picture, MeshPass meshes, TerrainPass terrains) {
    private static final Shader MESH = new Shader("mesh.vert", "debug_mesh.frag", "CELLS");
    private static final Shader TERRAIN = new Shader("terrain.vert", "debug_terrain.frag", "");
    private static final float[] BACKGROUND = {0.11f, 0.12f, 0.13f, 1};
    private static final int FACES = 0;

    /** The modes in the order in which debug_aspects.glsl numbers them, counting from 1. */
    private static final List<ViewMode> ASPECTS = List.of(
            ViewMode.WIREFRAME,
            ViewMode.NORMALS,
            ViewMode.TANGENTS,
            ViewMode.FIRST_UV,
            ViewMode.SECOND_UV,
            ViewMode.GRID_COORDINATES);

    static boolean shows(ViewMode mode) {
        return ASPECTS.contains(mode);
    }

    /** Fills the picture's depth and picture targets. */
    void draw() {
        Targets targets = picture.targets();
        ViewMode mode = picture.view().mode();
        targets.scene().bind();
        picture.device().reverseDepth(true);
        GL41C.glClearBufferfv(GL41C.GL_COLOR, 0, BACKGROUND);
        GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
        GL41C.glEnable(GL41C.GL_DEPTH_TEST);
        try {
            if (mode == ViewMode.WIREFRAME) {
                // The faces hide the edges behind them, and step back from their own.
                GL41C.glEnable(GL41C.GL_POLYGON_OFFSET_FILL);
                GL41C.glPolygonOffset(-1.5f, -4);
                drawAll(FACES);
                GL41C.glPolygonMode(GL41C.GL_FRONT_AND_BACK, GL41C.GL_LINE);
            }
            drawAll(ASPECTS.indexOf(mode) + 1);
        } finally {
            GL41C.glPolygonMode(GL41C.GL_FRONT_AND_BACK, GL41C.GL_FILL);
            GL41C.glDisable(GL41C.GL_POLYGON_OFFSET_FILL);
            GL41C.glDisable(GL41C.GL_DEPTH_TEST);
        }
        targets.scene().copyTo(picture.depth(), Format.DEPTH);
        targets.scene().copyTo(targets.resolved(), Format.LIGHT);
        targets.resolved().copyTo(targets.picture(), Format.COLOUR);
    }

    private void drawAll(int aspect) {
        Consumer<Program> setUp = program -> picture.camera().apply(program).setInt("aspect", aspect);
        boolean needsTangents = picture.view().mode() == ViewMode.TANGENTS;
        meshes.drawAspect(picture.inputs().batchesAndCover(), picture.camera(), MESH, setUp, needsTangents);
        for (PreparedTerrain ground : picture.inputs().grounds()) {
            terrains.drawWith(ground, picture.camera(), picture.view().height(), TERRAIN, setUp);
        }
    }
}
