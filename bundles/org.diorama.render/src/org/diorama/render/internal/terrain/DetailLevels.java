package org.diorama.render.internal.terrain;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Region;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Chooses the patches for one camera (Strugar, "Continuous distance-dependent level of detail", 2009). Distance here
 * ignores each vertex's own height, so neighbours meet without cracks however steep the ground is. An orthographic
 * view sees all of the ground from one distance: that at which the default lens would show it as large.
 */
final class DetailLevels {
    /** The share of a level's range at which its vertices start to slide onto the next level's. */
    static final double MORPH_START = 0.78;

    /**
     * The least range of the finest level, in cells. Any shorter, and a split patch could reach to where its neighbour
     * is already sliding.
     */
    private static final double SHORTEST_RANGE = 84;

    private static final double LONGEST_RANGE = 320;
    /** A cell's width on the screen at the end of its level's range. */
    private static final double CELL_PIXELS = 4;

    private static final double DEFAULT_FOCAL_LENGTH =
            0.5 / Math.tan(Math.toRadians(Viewpoint.DEFAULT_FIELD_OF_VIEW) / 2);

    /** The camera in the terrain's own space. */
    final Vector3d eye;
    /** Roughly the camera's distance from the ground. */
    final double clearance;

    private final TerrainObject object;
    private final HeightField field;
    private final PassCamera camera;
    private final double firstRange;
    private final double base;

    /**
     * Works out the levels' ranges for a camera.
     *
     * @param base the height down to which the terrain's sides reach
     */
    DetailLevels(TerrainObject object, PassCamera camera, int pictureHeight, double base) {
        this.object = object;
        this.camera = camera;
        this.base = base;
        field = object.terrain().heights();
        eye = camera.relative(object.transform()).invertAffine().getTranslation(new Vector3d());
        double focalLength = camera.isParallel() ? DEFAULT_FOCAL_LENGTH : camera.focalLength();
        Vector3d scale = object.transform().getScale(new Vector3d());
        clearance = camera.isParallel()
                ? camera.focus() * focalLength / camera.focalLength() / Math.max(scale.x, scale.z)
                : clearance(field, eye);
        double cells = focalLength * pictureHeight / CELL_PIXELS;
        firstRange = Numbers.clamp(cells, SHORTEST_RANGE, LONGEST_RANGE)
                * Math.max(field.scale().spacingX(), field.scale().spacingZ());
    }

    /** Returns the height above the nearest of some points around the eye. It changes continuously as the eye moves. */
    static double clearance(HeightField field, Vector3dc eye) {
        Bounds box = field.bounds();
        double below = Math.abs(eye.y() - field.heightAt(eye.x(), eye.z()));
        double least = below;
        for (int i = 1; i <= 24; i++) {
            double out = below * i / 32;
            double x = Numbers.clamp(eye.x() + out * Math.cos(2.4 * i), 0, box.maxX());
            double z = Numbers.clamp(eye.z() + out * Math.sin(2.4 * i), 0, box.maxZ());
            least = Math.min(least, Math.hypot(out, eye.y() - field.heightAt(x, z)));
        }
        return least;
    }

    /** Returns the distance at which a level has become the next. */
    double range(int level) {
        return firstRange * (1 << level);
    }

    /** Returns the patches in view, nearest first. */
    List<Patch> select() {
        int level = 0;
        while (Patch.CELLS << level < Math.max(field.width(), field.depth()) - 1) {
            level++;
        }
        List<Patch> patches = new ArrayList<>();
        visit(new Patch(0, 0, level), patches);
        return patches;
    }

    private void visit(Patch patch, List<Patch> patches) {
        if (patch.x() >= field.width() - 1 || patch.y() >= field.depth() - 1) {
            return;
        }
        Bounds box = bounds(patch);
        if (!camera.sees(box.transformed(object.transform()))) {
            return;
        }
        double across = camera.isParallel() ? 0 : PassCamera.distance(new Vector3d(eye.x, box.minY(), eye.z), box);
        if (patch.level() == 0 || Math.hypot(across, clearance) >= range(patch.level() - 1)) {
            patches.add(patch);
            return;
        }
        int half = patch.span() / 2;
        int nearest = (eye.x > (patch.x() + half) * field.scale().spacingX() ? 1 : 0)
                | (eye.z > (patch.y() + half) * field.scale().spacingZ() ? 2 : 0);
        for (int i = 0; i < 4; i++) {
            int child = i ^ nearest;
            visit(new Patch(patch.x() + child % 2 * half, patch.y() + child / 2 * half, patch.level() - 1), patches);
        }
    }

    private Bounds bounds(Patch patch) {
        Region samples = patch.samples().intersection(field.tiling().all());
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int index : field.tiling().touching(samples)) {
            HeightTile tile = field.tile(index);
            low = Math.min(low, tile.min());
            high = Math.max(high, tile.max());
        }
        GridScale scale = field.scale();
        boolean hasSides = samples.x0() == 0
                || samples.y0() == 0
                || samples.x1() == field.width()
                || samples.y1() == field.depth();
        return new Bounds(
                samples.x0() * scale.spacingX(),
                hasSides ? base : low * scale.stretch(),
                samples.y0() * scale.spacingZ(),
                (samples.x1() - 1) * scale.spacingX(),
                high * scale.stretch(),
                (samples.y1() - 1) * scale.spacingZ());
    }
}
