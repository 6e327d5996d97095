package org.diorama.graph;

/**
 * What holds for all the light of a scene.
 *
 * @param exposure in steps that each double the brightness
 * @param bloom the share of the light above 1 that spreads
 * @param detail multiplies the distances at which meshes give way to simpler ones
 */
public record LightOptions(
        String id,
        double exposure,
        double bloom,
        boolean ambientOcclusion,
        Shadows shadows,
        Quality shadowQuality,
        double detail,
        Fog fog)
        implements Content {
    public static final LightOptions DEFAULT = new LightOptions("", 0, 0.15, true, Shadows.MAPS, Quality.MEDIUM, 1);

    /** Makes options without fog. */
    public LightOptions(
            String id,
            double exposure,
            double bloom,
            boolean ambientOcclusion,
            Shadows shadows,
            Quality shadowQuality,
            double detail) {
        this(id, exposure, bloom, ambientOcclusion, shadows, shadowQuality, detail, Fog.NONE);
    }

    public enum Shadows {
        MAPS,
        FIELDS,
        NONE
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.lightOptions(this);
    }
}
