package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.motion.InstanceCells;
import org.diorama.runtime.motion.InstanceCells.Cell;
import org.diorama.runtime.shading.Thinning;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Lists the instances of a batch that a camera may see, from near to far, by the level of detail that each needs. Near
 * a change of level an instance is listed at both, and fades from one to the other. All this follows from the camera
 * alone.
 *
 * <p>An entry of a list has the instance's index in its low 24 bits. Its high byte is 0 for a whole instance. From 1
 * to 127 it is the 128ths that show; with 128 added, it is the 128ths that do not, which makes up the rest.
 */
final class SeenInstances {
    private static final int INDEX_BITS = 24;
    private static final int FADE_STEPS = 128;

    /** A level fades in over this factor of distance. */
    private static final double FADE = 1.18;

    /** A cell of at most so many instances that needs one level is listed in one go, in whatever order it has. */
    private static final int MOST_UNSORTED = 256;

    private final Batch batch;
    private final InstanceCells cells;
    private final List<List<MeshAsset.Part>> forms = new ArrayList<>();
    private final boolean endsInImpostor;

    /** For each form, the least size of a pixel at which it serves, in the mesh's own units. */
    private final double[] thresholds;

    /** What the camera sees in the batch's own space: planes whose normals point inwards. */
    private final List<Vector4d> planes = new ArrayList<>();

    private final Vector3d eye;
    private final boolean isPerspective;
    private final double pixelsPerUnit;
    private final double radius;
    private final double fade;
    private final int[][] lists;
    private final int[] counts;
    private final boolean[] fades;

    SeenInstances(Batch batch, InstanceCells cells, PassCamera camera, boolean takesImpostors) {
        this.batch = batch;
        this.cells = cells;
        OptionalDouble impostor = takesImpostors ? Impostor.threshold(batch) : OptionalDouble.empty();
        endsInImpostor = impostor.isPresent();
        DoubleStream.Builder errors = DoubleStream.builder().add(0);
        forms.add(batch.asset().parts());
        for (MeshAsset.Level level : batch.asset().levels()) {
            if (level.error() * FADE < impostor.orElse(Double.POSITIVE_INFINITY)) {
                forms.add(level.parts());
                errors.add(level.error());
            }
        }
        impostor.ifPresent(error -> {
            forms.add(List.of(Impostor.card(batch.asset())));
            errors.add(error);
        });
        thresholds = errors.build().toArray();
        lists = new int[forms.size()][0];
        counts = new int[forms.size()];
        fades = new boolean[forms.size()];

        Matrix4d toCamera = camera.relative(batch.transform());
        Matrix4d toClip = camera.toClip().mul(toCamera, new Matrix4d());
        for (int side = 0; side < 4; side++) {
            planes.add(toClip.frustumPlane(side, new Vector4d()));
        }
        if (camera.isMirrored()) {
            Vector4d above = batch.transform().getRow(1, new Vector4d()).sub(0, 0, 0, camera.mirrorLevel());
            planes.add(above.div(Vector3d.length(above.x, above.y, above.z)));
        }
        Vector3d scale = toCamera.getScale(new Vector3d());
        // A parallel view has no eye, but one far out on its side still sorts the cells from near to far.
        Vector3d place = camera.commonWayToViewer().orElseGet(Vector3d::new).mul(1e7);
        eye = toCamera.invertAffine().transformPosition(place);
        isPerspective = camera.commonWayToViewer().isEmpty();
        pixelsPerUnit = camera.pixelsPerMetre()
                * scale.get(scale.maxComponent())
                / (isPerspective ? scale.get(scale.minComponent()) : 1);
        radius = cells.radius() * (1 + 2 * batch.liveliness().bend());
        fade = isPerspective ? FADE : 1;
        visit(cells.root(), false);
    }

    static int instanceOf(int entry) {
        return entry & (1 << INDEX_BITS) - 1;
    }

    List<BatchPart> parts() {
        List<BatchPart> parts = new ArrayList<>();
        for (int form = 0; form < forms.size(); form++) {
            int level = endsInImpostor && form == forms.size() - 1 ? BatchPart.IMPOSTOR : form;
            for (MeshAsset.Part part : counts[form] == 0 ? List.<MeshAsset.Part>of() : forms.get(form)) {
                parts.add(
                        new BatchPart(batch, part, level, lists[form], 0, counts[form], fades[form], Optional.empty()));
            }
        }
        return parts;
    }

    private void visit(Cell cell, boolean isParentInside) {
        Bounds box = cell.bounds().grown((radius - cells.radius()) * cell.largest());
        boolean isInside = true;
        for (Vector4d plane : isParentInside ? List.<Vector4d>of() : planes) {
            if (reach(box, plane, 1) < 0) {
                return;
            }
            isInside &= reach(box, plane, -1) >= 0;
        }
        double nearest = PassCamera.distance(eye, box);
        int count = cell.end() - cell.first();
        if (count == 0 || batch.reach() > 0 && nearest > batch.reach()) {
            return;
        }
        double finest = pixelSize(nearest, cell.largest());
        int form = formAt(finest);
        if (isInside
                && batch.reach() == 0
                && count <= MOST_UNSORTED
                && finest >= fade * thresholds[form]
                && form == formAt(pixelSize(nearest + box.size().length(), cell.smallest()))) {
            System.arraycopy(cells.order(), cell.first(), listWithRoom(form, count), counts[form], count);
            counts[form] += count;
        } else if (cell.halves().isEmpty()) {
            for (int i = cell.first(); i < cell.end(); i++) {
                add(i, isInside);
            }
        } else {
            List<Cell> halves = cell.halves();
            int near = PassCamera.distance(eye, halves.get(1).bounds())
                            < PassCamera.distance(eye, halves.get(0).bounds())
                    ? 1
                    : 0;
            visit(halves.get(near), isInside);
            visit(halves.get(1 - near), isInside);
        }
    }

    /** Lists the instance at a place in the cells' order. */
    private void add(int place, boolean isInside) {
        float[] spheres = cells.spheres();
        int at = InstanceCells.SPHERE * place;
        double scale = spheres[at + 3];
        for (int i = 0; !isInside && i < planes.size(); i++) {
            if (planes.get(i).dot(spheres[at], spheres[at + 1], spheres[at + 2], 1) < -radius * scale) {
                return;
            }
        }
        int instance = cells.order()[place];
        double distance = eye.distance(spheres[at], spheres[at + 1], spheres[at + 2]);
        double pixel = pixelSize(Math.max(0, distance - radius * scale), scale);
        int form = formAt(pixel);
        if (batch.reach() > 0) {
            double gone = Thinning.goneAt(batch.reach(), SeededRandom.unit(0, instance));
            list(form, instance, (int) (FADE_STEPS * Thinning.shareLeft(gone, distance)), 0);
        } else if (pixel < fade * thresholds[form]) {
            int share =
                    Numbers.clamp((int) (FADE_STEPS * (pixel / thresholds[form] - 1) / (fade - 1)), 1, FADE_STEPS - 1);
            list(form, instance, share, 0);
            list(form - 1, instance, share, FADE_STEPS);
        } else {
            list(form, instance, FADE_STEPS, 0);
        }
    }

    private void list(int form, int instance, int share, int inversion) {
        if (share > 0) {
            listWithRoom(form, 1)[counts[form]++] =
                    instance | (share < FADE_STEPS ? share + inversion : 0) << INDEX_BITS;
            fades[form] |= share < FADE_STEPS;
        }
    }

    private int[] listWithRoom(int form, int more) {
        if (counts[form] + more > lists[form].length) {
            lists[form] = Arrays.copyOf(lists[form], Math.min(cells.order().length, 2 * (counts[form] + more) + 64));
        }
        return lists[form];
    }

    /** Returns the size of a pixel at a distance, in the units of a mesh that has a scale. */
    private double pixelSize(double distance, double scale) {
        return (isPerspective ? distance : 1) / (pixelsPerUnit * scale);
    }

    private int formAt(double pixel) {
        int form = thresholds.length - 1;
        while (form > 0 && !(pixel >= thresholds[form])) {
            form--;
        }
        return form;
    }

    /** Returns how far inside a plane a box's innermost corner lies, or with a sign of -1 its outermost. */
    private static double reach(Bounds box, Vector4d plane, int sign) {
        return plane.dot(
                plane.x * sign > 0 ? box.maxX() : box.minX(),
                plane.y * sign > 0 ? box.maxY() : box.minY(),
                plane.z * sign > 0 ? box.maxZ() : box.minZ(),
                1);
    }
}
