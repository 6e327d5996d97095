package org.diorama.render.internal.mesh;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.assets.Assortment;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.InstanceCells;
import org.diorama.runtime.motion.InstanceRange;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An animator's instances at one time. The next pose takes over its arrays, so only the newest may be read.
 *
 * @param bounds in the object's own space
 * @param hasMirrored whether any instance is turned inside out by its scale
 * @param cells of instances that never move. Moving ones share a single cell if their mesh has levels of detail.
 * @param byMesh the instances of each mesh, if there are several
 */
public record InstancePose(
        Motion motion,
        double time,
        Bounds mesh,
        Transforms transforms,
        Bounds bounds,
        boolean hasMirrored,
        boolean glows,
        Optional<InstanceCells> cells,
        Assortment assortment,
        List<int[]> byMesh) {
    private static final int CELL_SIZE = 32;

    private record Measured(Bounds bounds, boolean hasMirrored, boolean glows) {}

    /** Poses an animator's instances, or returns the previous pose itself if nothing has changed. */
    public static InstancePose of(AnimatedObject object, double sceneTime, @Nullable InstancePose previous) {
        Motion motion = object.motion();
        double time = object.localTime(sceneTime);
        Bounds mesh = object.mesh().bounds();
        boolean isStill = !object.plays() || motion.duration() == 0;
        Assortment assortment = object.assortment();
        boolean hasCells =
                !assortment.isMixed() && (isStill || !object.mesh().levels().isEmpty());
        if (previous != null
                && previous.motion == motion
                && previous.time == time
                && previous.mesh.equals(mesh)
                && previous.assortment == assortment
                && previous.cells.isPresent() == hasCells) {
            return previous;
        }
        InstancePose spare = previous != null && previous.transforms.count() == motion.count() ? previous : null;
        Transforms transforms =
                spare != null && spare.motion.isPainted() == motion.isPainted() ? spare.transforms : motion.blankPose();
        object.poseInParallel(sceneTime, transforms);
        List<Measured> shares = InstanceRange.inParallel(transforms.count())
                .map(share -> measure(transforms, mesh, share.first(), share.end()))
                .toList();
        Bounds bounds = shares.stream().map(Measured::bounds).reduce(Bounds.EMPTY, Bounds::union);
        return new InstancePose(
                motion,
                time,
                mesh,
                transforms,
                bounds,
                shares.stream().anyMatch(Measured::hasMirrored),
                shares.stream().anyMatch(Measured::glows),
                hasCells
                        ? Optional.of(new InstanceCells(transforms, mesh, isStill ? CELL_SIZE : Integer.MAX_VALUE))
                        : Optional.empty(),
                assortment,
                spare != null && spare.assortment == assortment
                        ? spare.byMesh
                        : assortment.isMixed() ? assortment.instancesByMesh(motion.count()) : List.of());
    }

    boolean isStill() {
        return motion.duration() == 0;
    }

    private static Measured measure(Transforms transforms, Bounds mesh, int first, int end) {
        return new Measured(
                transforms.bounds(mesh, first, end),
                hasMirrored(transforms, first, end),
                transforms.paint().length > 0
                        && IntStream.range(first, end).anyMatch(i -> transforms.paint()[Paint.GLOW][i] > 0));
    }

    private static boolean hasMirrored(Transforms transforms, int first, int end) {
        float[] x = transforms.plane(Transforms.SCALE);
        float[] y = transforms.plane(Transforms.SCALE + 1);
        float[] z = transforms.plane(Transforms.SCALE + 2);
        for (int i = first; i < end; i++) {
            if (x[i] * y[i] * z[i] < 0) {
                return true;
            }
        }
        return false;
    }
}
