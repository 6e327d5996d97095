package org.diorama.graph;

/**
 * What holds for all the light of a scene.
 *
 * @param exposure in steps that each double the brightness
 * @param bloom the share of the light above 1 that spreads
 */
public record LightOptions(
        String id, double exposure, double bloom, boolean ambientOcclusion, Shadows shadows, Quality shadowQuality) {
    public static final LightOptions DEFAULT = new LightOptions("", 0, 0.15, true, Shadows.MAPS, Quality.MEDIUM);

    public enum Shadows {
        MAPS,
        FIELDS,
        NONE
    }

    public LightOptions with(Change change) {
        return new LightOptions(
                id,
                change.of("exposure", exposure),
                change.of("bloom", bloom),
                ambientOcclusion,
                shadows,
                shadowQuality);
    }
}
