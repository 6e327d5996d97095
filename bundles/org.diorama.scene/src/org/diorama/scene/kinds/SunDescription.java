package org.diorama.scene.kinds;

import org.diorama.graph.LightRole;
import org.diorama.graph.Sunlight;
import org.diorama.model.scene.Sun;
import org.diorama.scene.keys.ElementValues;

/** The sun and its sky. */
record SunDescription(ElementValues<Sun> values) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return CompiledContent.of(
                values,
                tree.context(),
                sun -> new Sunlight(
                        sun.getId(),
                        sun.getTimeOfDay(),
                        sun.getInclination(),
                        sun.getColour(),
                        sun.getIntensity(),
                        sun.getSkyIntensity(),
                        sun.getSize(),
                        LightRole.valueOf(sun.getGives().name()),
                        sun.getHeading(),
                        false));
    }
}
