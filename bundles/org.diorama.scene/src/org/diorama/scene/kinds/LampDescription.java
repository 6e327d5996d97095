package org.diorama.scene.kinds;

import org.diorama.graph.LampLight;
import org.diorama.graph.LightRole;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.scene.keys.ElementValues;
import org.joml.Matrix4d;

/** A point light, a spot light or a rectangle. */
record LampDescription(ElementValues<Lamp> values) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return CompiledContent.of(values, tree.context(), LampDescription::light);
    }

    private static LampLight light(Lamp lamp) {
        LampLight light = new LampLight(
                lamp.getId(),
                new Matrix4d(),
                lamp.getColour(),
                lamp.getIntensity(),
                lamp.getRange(),
                lamp.getKind() == LampKind.SPOT ? lamp.getAngle() : LampLight.ALL_ROUND,
                lamp.getSoftness(),
                lamp.getRadius(),
                LightRole.valueOf(lamp.getGives().name()),
                lamp.isShadows());
        return lamp.getKind() == LampKind.RECTANGLE ? light.asRectangle(lamp.getWidth(), lamp.getHeight()) : light;
    }
}
