package org.diorama.render.internal.voxel;

import org.diorama.base.Bounds;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Quality;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.lwjgl.opengl.GL41C;

/**
 * Cubes that fill a volume and a margin around it.
 *
 * @param toWorld from the space in which each is a unit cube
 * @param voxelSize in metres
 */
public record VoxelGrid(Matrix4dc toWorld, Vector3ic counts, double voxelSize) {
    /** The number of voxels around the volume, which is enough that walls on the volume's sides lie within the grid. */
    private static final int MARGIN = 2;
    /** A voxel's coordinates must fit into the nine bits that voxel_list.glsl gives each. */
    private static final int MOST_A_SIDE = 500;
    /**
     * The grid is shifted by this share of a voxel, which keeps walls at round numbers off the voxels' middles and
     * sides, where rounding would decide.
     */
    private static final double OFFSET = 0.137;

    /** Returns the grid for a volume. The number of voxels depends on the quality, and not on the volume's shape. */
    public static VoxelGrid of(BounceVolume volume, Quality quality) {
        Quaterniond turn = new Quaterniond();
        Vector3d size = new Vector3d();
        Transforms.decompose(volume.transform(), turn, size);
        size.mul(volume.size().x(), volume.size().y(), volume.size().z())
                .absolute()
                .max(new Vector3d(1e-3));
        int side = quality.pick(32, 64, 100);
        double voxel =
                Math.max(Math.cbrt(size.x * size.y * size.z) / side, size.get(size.maxComponent()) / MOST_A_SIDE);
        while (cells(counts(size, voxel)) > Math.pow(side + 2 * MARGIN + 2, 3)) {
            voxel *= 1.02;
        }
        Vector3i counts = counts(size, voxel);
        Matrix4d toWorld = new Matrix4d()
                .translation(volume.transform().getTranslation(new Vector3d()))
                .rotate(turn)
                .scale(voxel)
                .translate(OFFSET - counts.x / 2.0, OFFSET - counts.y / 2.0, OFFSET - counts.z / 2.0);
        return new VoxelGrid(toWorld, counts, voxel);
    }

    private static Vector3i counts(Vector3d size, double voxel) {
        return new Vector3i(size.div(voxel, new Vector3d()), org.joml.RoundingMode.CEILING)
                .add(2 * MARGIN, 2 * MARGIN, 2 * MARGIN);
    }

    static long cells(Vector3ic counts) {
        return (long) counts.x() * counts.y() * counts.z();
    }

    public Bounds bounds() {
        return new Bounds(0, 0, 0, counts.x(), counts.y(), counts.z()).transformed(toWorld);
    }

    /** Looks down an axis, with a pixel on each row of voxels, and sets the viewport to that. */
    PassCamera lookDown(int axis) {
        int across = (axis + 1) % 3;
        int up = (axis + 2) % 3;

        GL41C.glViewport(0, 0, counts.get(across), counts.get(up));
        // Depths run from 0 to 1, which is inside the view with either kind of clipping.
        Matrix4d toClip = new Matrix4d()
                .zero()
                .set(across, 0, 2.0 / counts.get(across))
                .set(3, 0, -1)
                .set(up, 1, 2.0 / counts.get(up))
                .set(3, 1, -1)
                .set(axis, 2, 1.0 / counts.get(axis))
                .set(3, 3, 1)
                .determineProperties();
        Vector3d centre = bounds().centre();
        return PassCamera.parallel(centre, toClip.mul(fromCamera(centre)));
    }

    /** Sets the uniforms of voxel_grid.glsl. */
    Program apply(Program program, PassCamera camera) {
        Matrix4d toVoxels = fromCamera(camera.position());
        return program.set("toVoxels", toVoxels)
                .set("fromVoxels", camera.relative(toWorld))
                .set("voxelCounts", counts.x(), counts.y(), counts.z())
                .set("voxelSize", voxelSize);
    }

    private Matrix4d fromCamera(Vector3dc position) {
        return toWorld.invertAffine(new Matrix4d()).translate(position);
    }
}
