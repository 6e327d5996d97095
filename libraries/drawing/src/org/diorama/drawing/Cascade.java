package org.diorama.drawing;

import java.util.Arrays;
import java.util.List;
import org.diorama.drawing.figures.Sight;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The box of the world that one of the sun's shadow maps covers.
 *
 * @param toView from the world to a camera that looks away from the sun
 * @param reach half the side of the map, in metres
 * @param depth from that camera to the end of the box
 */
public record Cascade(Matrix4fc toView, float reach, float depth) {
    /** The side of each map, in texels. */
    public static final int SIDE = 2048;

    /** What a map is drawn with as its polygon offset. */
    public static final float SLOPE_BIAS = 1.5f;

    public static final float BIAS = 16;

    /** The names of the maps in shadows.glsl, from the finest. */
    public static final List<String> MAPS = List.of("nearShadows", "middleShadows", "farShadows");

    /** The reach of each map in metres, for a camera on the ground. */
    private static final double[] REACHES = {12, 48, 256};

    /**
     * Returns a cascade for each map.
     *
     * @param clearance roughly the distance to the nearest thing in sight
     * @param across the width of all that casts shadows
     */
    static List<Cascade> around(Vector3dc eye, Vector3dc ahead, Vector3dc toSun, double clearance, double across) {
        // Sizes go in steps and places in whole texels, so that the edges of shadows do not crawl.
        double growth = Math.scalb(1.0, Math.max(0, Math.getExponent(clearance / REACHES[0])));
        Vector3d up = Math.abs(toSun.y()) > 0.99 ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
        Matrix4d turn = new Matrix4d().lookAlong(toSun.negate(new Vector3d()), up);
        return Arrays.stream(REACHES)
                .mapToObj(usual -> {
                    double reach = usual * (usual == REACHES[REACHES.length - 1] ? Math.max(1, growth / 4) : growth);
                    double texel = 2 * reach / SIDE;
                    Vector3d middle = turn.transformPosition(eye.fma(0.7 * reach, ahead, new Vector3d()));
                    middle.div(texel).round().mul(texel);
                    double before = reach + across;
                    Matrix4d toView = new Matrix4d()
                            .translation(-middle.x, -middle.y, -middle.z - before)
                            .mul(turn);
                    return new Cascade(new Matrix4f(toView), (float) reach, (float) (2 * before));
                })
                .toList();
    }

    public Matrix4f projection() {
        return new Matrix4f().ortho(-reach, reach, -reach, reach, 0, depth);
    }

    public Sight sight() {
        // A shadow is blurred over some texels, so coarser forms serve than for a picture of this size.
        return Sight.of(toView, projection(), SIDE / 4);
    }
}
