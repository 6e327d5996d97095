package org.diorama.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.drawing.Daylight;
import org.diorama.drawing.Lamp;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Lights the game's own models with the level's sun and lamps, and the level with the game's point lights. */
final class GdxLights {
    /** The engine's point lights have no range. They end where their light has fallen to this. */
    private static final double FAINTEST = 0.005;

    final Environment environment = new Environment();

    private final DirectionalLight sun = new DirectionalLight();
    private final ColorAttribute ambient = ColorAttribute.createAmbientLight(Color.BLACK);
    private final List<PointLight> own = new ArrayList<>();

    GdxLights() {
        environment.add(sun).set(ambient);
    }

    void update(Daylight daylight, Collection<Lamp> lamps) {
        // The engine's shaders add light in sRGB, so the sun gets what it adds to the ambient light there.
        Vector3d around = encoded(daylight.ambientLight());
        ambient.color.set(colour(around));
        sun.set(
                colour(encoded(daylight.ambientLight().add(daylight.sunLight())).sub(around)),
                vector(daylight.toSun().negate()));
        own.forEach(environment::remove);
        own.clear();
        List<Lamp> all = new ArrayList<>(lamps);
        PointLightsAttribute others = environment.get(PointLightsAttribute.class, PointLightsAttribute.Type);
        if (others != null) {
            others.lights.forEach(light -> all.add(Lamp.point(
                    new Vector3d(light.position.x, light.position.y, light.position.z),
                    new Vector3d(light.color.r, light.color.g, light.color.b).mul(light.intensity),
                    Math.sqrt(light.intensity / FAINTEST))));
        }
        daylight.setLamps(all);
        for (Lamp lamp : lamps) {
            double intensity = lamp.light().get(lamp.light().maxComponent());
            if (intensity > 0) {
                own.add(new PointLight()
                        .set(colour(lamp.light().div(intensity, new Vector3d())), vector(lamp.position()), (float)
                                intensity));
            }
        }
        own.forEach(environment::add);
    }

    private static Vector3d encoded(Vector3dc light) {
        return new Vector3d(light)
                .set(IntStream.range(0, 3)
                        .mapToDouble(i -> Math.pow(light.get(i), 1 / 2.2))
                        .toArray());
    }

    private static Color colour(Vector3dc light) {
        return new Color((float) light.x(), (float) light.y(), (float) light.z(), 1);
    }

    private static Vector3 vector(Vector3dc vector) {
        return new Vector3((float) vector.x(), (float) vector.y(), (float) vector.z());
    }
}
