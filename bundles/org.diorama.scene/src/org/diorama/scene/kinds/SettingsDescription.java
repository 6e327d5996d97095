package org.diorama.scene.kinds;

import org.diorama.graph.Fog;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Quality;
import org.diorama.model.scene.LightSettings;
import org.diorama.scene.keys.ElementValues;

/** The settings for all the light of a scene. */
record SettingsDescription(ElementValues<LightSettings> values) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return CompiledContent.of(
                values,
                tree.context(),
                settings -> new LightOptions(
                        settings.getId(),
                        settings.getExposure(),
                        settings.getBloom(),
                        settings.isAmbientOcclusion(),
                        LightOptions.Shadows.valueOf(settings.getShadows().name()),
                        Quality.valueOf(settings.getShadowQuality().name()),
                        settings.getDetail(),
                        new Fog(
                                settings.getFogDensity(),
                                settings.getFogLevel(),
                                settings.getFogHeight(),
                                settings.getFogColour())));
    }
}
