package org.diorama.runtime.terrain;

/**
 * Converts samples to metres: sample (x, y) lies at (x * spacingX, height * stretch, y * spacingZ).
 *
 * @param stretch metres for each unit of stored height
 */
public record GridScale(double spacingX, double spacingZ, double stretch) {
    public static final GridScale UNIT = new GridScale(1, 1, 1);

    public GridScale {
        if (!(spacingX > 0 && spacingZ > 0 && stretch > 0 && Double.isFinite(spacingX + spacingZ + stretch))) {
            throw new IllegalArgumentException("spacing and stretch must be above zero");
        }
    }

    /** Returns the longer side of a cell. */
    public double cell() {
        return Math.max(spacingX, spacingZ);
    }
}
