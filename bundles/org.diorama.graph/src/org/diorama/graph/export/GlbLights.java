package org.diorama.graph.export;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.LampLight;
import org.diorama.graph.Sunlight;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Gives nodes their lights. A white surface under glTF's intensity of pi is as bright as under ours of 1. */
final class GlbLights {
    private GlbLights() {}

    static void addLamp(Glb glb, LampLight lamp, Json node) {
        Json light = light(lamp.isSpot() ? "spot" : "point", lamp.colour(), lamp.intensity())
                .putIf(lamp.range() > 0, "range", lamp.range());
        if (lamp.isSpot()) {
            double outer = Numbers.clamp(Math.toRadians(lamp.angle() / 2), 1e-3, 1.5707);
            light.put(
                    "spot",
                    new Json()
                            .put("innerConeAngle", outer * Numbers.clamp(1 - lamp.softness(), 0, 0.999))
                            .put("outerConeAngle", outer));
        }
        attach(glb, light, node);
    }

    /** Returns the pose that the node needs in world space. */
    static double[] addSun(Glb glb, Sunlight sun, Json node) {
        attach(glb, light("directional", sun.colour(), sun.direction().y > 0 ? sun.intensity() : 0), node);
        return ExportNode.pose(
                Vec3.ZERO,
                new Quaterniond()
                        .rotationTo(new Vector3d(0, 0, 1), sun.direction())
                        .normalize(),
                Vec3.ONE);
    }

    private static Json light(String type, Rgb colour, double intensity) {
        Vec3 linear = colour.linear();
        return new Json()
                .put("type", type)
                .put("color", List.of(linear.x(), linear.y(), linear.z()))
                .put("intensity", Math.PI * intensity);
    }

    private static void attach(Glb glb, Json light, Json node) {
        node.extension(glb.use("KHR_lights_punctual"), new Json().put("light", glb.add("lights", light)));
    }
}
