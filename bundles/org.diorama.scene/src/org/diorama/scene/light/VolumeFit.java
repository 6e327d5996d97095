package org.diorama.scene.light;

import java.util.List;
import org.diorama.base.Bounds;

/** Finds where a new voxel volume goes. The tighter it is, the finer its light. */
public final class VolumeFit {
    /** A floor is at most this share of its shorter side high. */
    private static final double FLAT = 0.05;
    /** Floors count as far beyond the things on them as this share of those things' longest side. */
    private static final double APRON = 0.25;

    private VolumeFit() {}

    /** Returns a box a little larger than the objects, with only the near part of a wide ground. It may be empty. */
    public static Bounds around(List<Bounds> objects) {
        Bounds all = objects.stream().reduce(Bounds.EMPTY, Bounds::union);
        Bounds standing = objects.stream().filter(box -> !isFloor(box)).reduce(Bounds.EMPTY, Bounds::union);
        if (all.isEmpty()) {
            return all;
        }
        Bounds near = standing.isEmpty() ? all : standing.grown(APRON * longest(standing));
        Bounds kept = new Bounds(
                Math.max(all.minX(), near.minX()),
                all.minY(),
                Math.max(all.minZ(), near.minZ()),
                Math.min(all.maxX(), near.maxX()),
                all.maxY(),
                Math.min(all.maxZ(), near.maxZ()));
        return kept.grown(0.1 + 0.025 * longest(kept));
    }

    private static boolean isFloor(Bounds box) {
        return box.size().y <= FLAT * Math.min(box.size().x, box.size().z);
    }

    private static double longest(Bounds box) {
        return box.size().get(box.size().maxComponent());
    }
}
