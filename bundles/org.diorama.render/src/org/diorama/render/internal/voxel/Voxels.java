package org.diorama.render.internal.voxel;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Vector3d;
import org.joml.Vector3ic;
import org.lwjgl.opengl.GL43C;

/** The voxels of one size of grid, and the light that leaves them. All of it is worked out anew from each pose. */
public final class Voxels extends CompoundResource {
    private static final Shader LIST = Shader.compute("voxel_cells.comp");
    private static final Shader CLEAR = LIST.with("CLEAR");
    private static final Shader MARK = LIST.with("MARK");
    private static final Shader SPREAD = LIST.with("SPREAD");
    private static final Shader WIDEN = Shader.compute("voxel_faces.comp");
    private static final Shader DIRECT = WIDEN.with("DIRECT");
    private static final Shader BOUNCE = WIDEN.with("BOUNCE");

    private static final int BYTES_A_FACE = 12;
    private static final int CELL_GROUP_SIDE = 4;
    private static final int FACE_GROUP = 64;
    private static final int FACES_A_ROW = 1024;

    /**
     * What lights the voxels.
     *
     * @param inputs equal ones give equal light
     * @param direct the sun and the lamps, with their shadow maps
     * @param far the environment
     */
    public record Lights(List<Object> inputs, Supplier<Lighting> direct, Lighting far, int bounces, int cones) {}

    private final Device device;
    private final Vector3ic counts;
    private final Target viewport;
    private final Texture surfaces;
    private final Texture emission;
    private final Texture[] light = new Texture[2];
    private final Texture[] clearance = new Texture[2];
    private final int list = GL43C.glGenBuffers();
    private final int capacity;
    private List<Object> inputs = List.of();
    /** The index of the light texture that holds the light; the other holds it widened. */
    private int sharp;

    public Voxels(Device device, Vector3ic counts) {
        this.device = device;
        this.counts = counts;
        int side = counts.get(new Vector3d(counts).maxComponent());
        viewport = own(new Target(side, side, 1, Format.MASK));
        surfaces = own(faces(Format.BITS));
        emission = own(faces(Format.BITS));
        for (int i = 0; i < 2; i++) {
            light[i] = own(faces(Format.LIGHT).smooth());
            clearance[i] = own(Texture.solid(Format.BYTE, counts.x(), counts.y(), counts.z()));
        }
        // Random noise has 1.5 open faces a voxel.
        capacity = (int) (2 * VoxelGrid.cells(counts));
        GL43C.glBindBuffer(GL43C.GL_SHADER_STORAGE_BUFFER, list);
        GL43C.glBufferData(
                GL43C.GL_SHADER_STORAGE_BUFFER, Integer.BYTES + (long) BYTES_A_FACE * capacity, GL43C.GL_DYNAMIC_COPY);
    }

    /**
     * Brings the voxels up to date, and returns the lighting that sets the uniforms of voxel_cones.glsl.
     *
     * @param draw draws the opaque surfaces
     */
    public Lighting update(VoxelGrid grid, Lights lights, double strength, BiConsumer<PassCamera, Lighting> draw) {
        if (!lights.inputs.equals(inputs)) {
            inputs = List.of();
            PassCamera centre = voxelise(grid, draw);
            findOpenFaces(grid, centre);
            bounce(grid, centre, lights.direct.get(), lights);
            inputs = lights.inputs;
        }
        return reading(grid, strength);
    }

    /**
     * Draws the scene into the voxels along each axis. The three views' pixel centres mark a shell that no walk from
     * face to face can pass (Laine, 2013).
     */
    private PassCamera voxelise(VoxelGrid grid, BiConsumer<PassCamera, Lighting> draw) {
        surfaces.bindImage(0);
        emission.bindImage(1);
        light[0].bindImage(2);
        light[1].bindImage(3);
        viewport.bind();
        PassCamera centre = grid.lookDown(0);
        GL43C.glBindBufferBase(GL43C.GL_SHADER_STORAGE_BUFFER, 0, list);
        overCells(grid.apply(device.use(CLEAR), centre));
        for (int axis = 0; axis < 3; axis++) {
            int seen = axis;
            draw.accept(
                    grid.lookDown(axis),
                    Lighting.NONE.with(
                            "VOXEL_PASS",
                            (program, camera) -> grid.apply(program, camera).setInt("voxelAxis", seen)));
        }
        GL43C.glMemoryBarrier(GL43C.GL_ALL_BARRIER_BITS);
        return centre;
    }

    /** Lists the faces that border empty space, and leaves the clearance in the first of its two textures. */
    private void findOpenFaces(VoxelGrid grid, PassCamera centre) {
        clearance[1].bindImage(4);
        overCells(grid.apply(device.use(MARK), centre));
        for (int axis = 0; axis < 3; axis++) {
            clearance[axis % 2].bindImage(4);
            overCells(grid.apply(device.use(SPREAD), centre)
                    .setInt("axis", axis)
                    .set("voxelClearance", clearance[1 - axis % 2]));
        }

        overCells(grid.apply(device.use(LIST), centre).set("voxelClearance", clearance[0]));
    }

    private void bounce(VoxelGrid grid, PassCamera centre, Lighting direct, Lights lights) {
        // A GPU skips the empty end of the list sooner than it could report the list's length.
        int[] found = {capacity};
        if (device.isSoftware()) {
            GL43C.glGetBufferSubData(GL43C.GL_SHADER_STORAGE_BUFFER, 0, found);
        }
        int listed = Math.min(capacity, found[0]);
        overFaces(direct.and(reading(grid, 1)).use(device, DIRECT, centre), listed);
        sharp = 1 - sharp;
        // The last bounce is the one that reaches the pixels.
        for (int bounce = 1; bounce < lights.bounces; bounce++) {
            Program program = lights.far.and(reading(grid, 1)).use(device, BOUNCE, centre);
            // A later bounce averages the noise of an earlier one away.
            int cones = bounce + 1 < lights.bounces ? lights.cones / 2 : lights.cones;
            overFaces(program.setInt("bounce", bounce).setInt("cones", cones), listed);
            sharp = 1 - sharp;
        }
        overFaces(reading(grid, 1).use(device, WIDEN, centre), listed);
    }

    private Lighting reading(VoxelGrid grid, double strength) {
        return Lighting.NONE.with(
                "",
                (program, camera) -> grid.apply(program, camera)
                        .set("voxelClearance", clearance[0])
                        .set("voxelLight", light[sharp])
                        .set("wideVoxelLight", light[1 - sharp])
                        .set("bounceStrength", strength));
    }

    private void overCells(Program program) {
        device.dispatch(
                program,
                Program.groups(counts.x(), CELL_GROUP_SIDE),
                Program.groups(counts.y(), CELL_GROUP_SIDE),
                Program.groups(counts.z(), CELL_GROUP_SIDE));
    }

    private void overFaces(Program program, int listed) {
        light[1 - sharp].bindImage(2);
        device.dispatch(program, FACES_A_ROW / FACE_GROUP, Program.groups(listed, FACES_A_ROW), 1);
    }

    private Texture faces(Format texel) {
        return Texture.solid(texel, counts.x(), 3 * counts.y(), 2 * counts.z());
    }

    @Override
    public void free() {
        super.free();
        GL43C.glDeleteBuffers(list);
    }
}
