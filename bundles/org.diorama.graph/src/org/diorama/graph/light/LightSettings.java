package org.diorama.graph.light;

/**
 * What holds for all the light of a scene.
 *
 * @param exposure in steps that each double the brightness
 * @param bloom the share of the light above 1 that spreads
 */
public record LightSettings(
        String id, double exposure, double bloom, boolean ambientOcclusion, Shadows shadows, Quality shadowQuality) {
    public static final LightSettings DEFAULT = new LightSettings("", 0, 0.15, true, Shadows.MAPS, Quality.MEDIUM);

    public enum Shadows {
        MAPS,
        FIELDS,
        NONE
    }

    public LightSettings with(Change change) {
        return new LightSettings(
                id,
                change.of("exposure", exposure),
                change.of("bloom", bloom),
                ambientOcclusion,
                shadows,
                shadowQuality);
    }
}
