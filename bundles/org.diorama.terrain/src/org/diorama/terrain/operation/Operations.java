package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.terrain.field.GradientNoise;

/** The operations of the terrain editor. */
public final class Operations {
    public static final Operation FRACTAL_NOISE =
            new NoiseOperation("fractal-noise", "Fractal Noise", "Adds rolling hills.", GradientNoise::fractal);
    public static final Operation RIDGED_NOISE = new NoiseOperation(
            "ridged-noise", "Ridged Noise", "Adds mountain ranges with sharp crests.", GradientNoise::ridged);
    public static final Operation HYDRAULIC_EROSION = new HydraulicErosion(
            "hydraulic-erosion", "Hydraulic Erosion", "Lets rain cut gullies and silt up the valleys.");
    public static final Operation THERMAL_EROSION =
            new ThermalErosion("thermal-erosion", "Thermal Erosion", "Crumbles steep ground into even scree.");
    public static final Operation PAINT_BY_RULE = new PaintByRule(
            "paint-by-rule", "Paint by Rule", "Paints the selected template wherever height and slope fit.");
    public static final Operation REMAP =
            new Remap("remap", "Remap Heights", "Moves the lowest and the highest point, and all between.");
    public static final Operation RESIZE =
            new Resize("resize", "Resize", "Changes the number of samples. The ground keeps its size in metres.");
    public static final Operation CROP =
            new Crop("crop", "Crop", "Keeps a rectangle of samples. Drag it out on a map.");

    /** All operations, in the order of the menu. */
    public static final List<Operation> ALL = List.of(
            FRACTAL_NOISE, RIDGED_NOISE, HYDRAULIC_EROSION, THERMAL_EROSION, PAINT_BY_RULE, REMAP, RESIZE, CROP);

    private Operations() {}
}
