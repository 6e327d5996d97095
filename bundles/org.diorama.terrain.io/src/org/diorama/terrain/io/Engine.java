package org.diorama.terrain.io;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;

/** A game engine's demands on the maps that it imports. */
public enum Engine {
    ANY("Any program"),
    UNITY("Unity"),
    UNREAL("Unreal Engine"),
    GODOT("Godot with Terrain3D");

    private static final int[] UNITY_SIDES = {33, 65, 129, 257, 513, 1025, 2049, 4097};
    private static final int[] UNREAL_SIDES = {127, 253, 505, 1009, 2017, 4033, 8129};
    private static final double UNITY_WIDEST = 100_000;
    private static final double UNITY_HIGHEST = 10_000;
    private static final int GODOT_REGION = 256;

    /** With its default region size, Terrain3D reaches this far from the origin, where an import starts. */
    private static final int GODOT_LARGEST_SIDE = 4096;

    private static final double GODOT_FINEST = 0.25;
    private static final double GODOT_COARSEST = 100;
    /** The metres that 16 bits span at a Z scale of 100. */
    private static final double UNREAL_SPAN = 512;

    private final String label;

    Engine(String label) {
        this.label = label;
    }

    /** Returns the size, of those that the engine accepts, which is nearest to the field's. */
    GridSize sizeFor(HeightField heights) {
        int longer = Math.max(heights.width(), heights.depth());
        return switch (this) {
            case ANY -> new GridSize(heights.width(), heights.depth());
            case UNITY -> new GridSize(nearest(UNITY_SIDES, longer), nearest(UNITY_SIDES, longer));
            case UNREAL -> new GridSize(nearest(UNREAL_SIDES, heights.width()), nearest(UNREAL_SIDES, heights.depth()));
            case GODOT -> {
                // Cells are square.
                Bounds ground = heights.bounds();
                double extent = Math.max(ground.maxX(), ground.maxZ());
                double spacing = extent / (godotSide(longer, extent) - 1);
                yield new GridSize(samples(ground.maxX() / spacing), samples(ground.maxZ() / spacing));
            }
        };
    }

    /**
     * Returns the samples along a side for Terrain3D: whole regions, as far as the spacing stays within what Terrain3D
     * takes.
     */
    private static int godotSide(int samples, double extent) {
        double fewestRegions = Math.ceil((extent / GODOT_COARSEST + 1) / GODOT_REGION);
        double side = Math.max(fewestRegions, Math.round((double) samples / GODOT_REGION)) * GODOT_REGION;
        return (int) Math.min(Math.min(side, GODOT_LARGEST_SIDE), Math.floor(extent / GODOT_FINEST) + 1);
    }

    /** Returns why the engine has no use for a format, as a clause, or nothing if it accepts the format. */
    public Optional<String> objectionTo(ExportFormat format) {
        if (format == ExportFormat.PNG && (this == UNITY || this == GODOT)) {
            return Optional.of(
                    this == UNITY
                            ? "Unity imports heights only from raw files. End the name in .raw"
                            : "Terrain3D reads a PNG at 8 bits and without its range. End the name in .r16");
        }
        return format == ExportFormat.SPLAT_MAPS && this == GODOT
                ? Optional.of("Terrain3D imports no splat maps. Write them for any program, to use in a shader")
                : Optional.empty();
    }

    /** Returns why the engine cannot hold this ground at its true size, as a clause, or nothing if it can. */
    Optional<String> objectionTo(Bounds ground, double heightSpan) {
        double longer = Math.max(ground.maxX(), ground.maxZ());
        double widest = this == UNITY ? UNITY_WIDEST : GODOT_COARSEST * (GODOT_LARGEST_SIDE - 1);
        if ((this == UNITY || this == GODOT) && longer > widest) {
            return beyond("is " + text(longer) + " m wide", "at most " + text(widest));
        } else if (this == UNITY && heightSpan > UNITY_HIGHEST) {
            return beyond("has a height range of " + text(heightSpan) + " m", "at most " + text(UNITY_HIGHEST));
        } else if (this == GODOT && longer < GODOT_FINEST) {
            return beyond("is " + text(longer) + " m wide", "at least " + text(GODOT_FINEST));
        }
        return Optional.empty();
    }

    private Optional<String> beyond(String fact, String limit) {
        return Optional.of("the terrain " + fact + ", and " + label + " takes " + limit + " m");
    }

    private static int samples(double cells) {
        return (int) Math.max(1, Math.round(cells)) + 1;
    }

    private static int nearest(int[] sides, int wanted) {
        return IntStream.of(sides)
                .boxed()
                .min(Comparator.comparingDouble(side -> Math.abs(Math.log((double) side / wanted))))
                .orElseThrow();
    }

    /** Returns what to enter in the engine for 16-bit heights of this size and range. */
    String settings(HeightField heights, HeightRange range) {
        double spacingX = heights.scale().spacingX();
        double spacingZ = heights.scale().spacingZ();
        return switch (this) {
            case ANY -> "Samples lie " + text(spacingX) + " m apart across and " + text(spacingZ) + " m down.";
            case UNITY ->
                "In Unity, set the terrain size to X " + text(heights.bounds().maxX()) + ", Y " + text(range.span())
                        + ", Z " + text(heights.bounds().maxZ()) + " and its position to Y " + text(range.min()) + ".";
            case UNREAL ->
                "In Unreal, set the scale to X " + text(100 * spacingX) + ", Y " + text(100 * spacingZ) + ", Z "
                        + text(100 * range.span() / UNREAL_SPAN) + " and the location to Z " + text(100 * range.at(0.5))
                        + ".";
            case GODOT ->
                "In Terrain3D, set the R16 size to " + heights.width() + " by " + heights.depth()
                        + ", the R16 range to "
                        + text(range.min()) + " and " + text(range.max()) + ", and the vertex spacing to "
                        + text(heights.width() >= heights.depth() ? spacingX : spacingZ) + ".";
        };
    }

    private static String text(double value) {
        return Numbers.rounded(value, 4);
    }

    @Override
    public String toString() {
        return label;
    }
}
