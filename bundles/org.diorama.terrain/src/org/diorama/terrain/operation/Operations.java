package org.diorama.terrain.operation;

import java.util.List;

/** The operations of the terrain editor. */
public final class Operations {
    public static final Operation FRACTAL_NOISE =
            new NoiseOperation("fractal-noise", "Fractal Noise", "Adds rolling hills.", GradientNoise::fractal);
    public static final Operation RIDGED_NOISE = new NoiseOperation(
            "ridged-noise", "Ridged Noise", "Adds mountain ranges with sharp crests.", GradientNoise::ridged);
    public static final Operation HYDRAULIC_EROSION = new HydraulicErosion();
    public static final Operation THERMAL_EROSION = new ThermalErosion();
    public static final Operation PAINT_BY_RULE = new PaintByRule();
    public static final Operation REMAP = new Remap();
    public static final Operation RESIZE = new Resize();
    public static final Operation CROP = new Crop();

    /** All operations, in the order of the menu. */
    public static final List<Operation> ALL = List.of(
            FRACTAL_NOISE, RIDGED_NOISE, HYDRAULIC_EROSION, THERMAL_EROSION, PAINT_BY_RULE, REMAP, RESIZE, CROP);

    private Operations() {}
}
