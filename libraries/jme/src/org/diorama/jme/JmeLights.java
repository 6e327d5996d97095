package org.diorama.jme;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.scene.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.drawing.Daylight;
import org.diorama.drawing.Lamp;
import org.diorama.level.LevelNode;
import org.joml.Vector3d;

/** Lights the game's own geometries with the level's sun and lamps, and the level with the game's lamps. */
final class JmeLights {
    /** The engine's lamps fade evenly and ours with the square. They are matched at this share of their range. */
    private static final double MATCHED_AT = 0.3;

    private final Node scene;
    private final DirectionalLight sun = new DirectionalLight();
    private final AmbientLight ambient = new AmbientLight();
    private final Map<LevelNode, Light> lamps = new HashMap<>();

    JmeLights(Node scene) {
        this.scene = scene;
        scene.addLight(sun);
        scene.addLight(ambient);
    }

    /** @param now the level's lamps by their nodes */
    void update(Daylight daylight, Map<LevelNode, Lamp> now) {
        sun.setDirection(Conversions.toJme(daylight.toSun().negate()));
        sun.setColor(Conversions.colour(daylight.sunLight()));
        ambient.setColor(Conversions.colour(daylight.ambientLight()));
        keepOnly(now.keySet());
        now.forEach((node, lamp) -> follow(lamp, lamps.computeIfAbsent(node, absent -> add(node, lamp))));
        List<Lamp> all = new ArrayList<>(now.values());
        for (Light light : scene.getLocalLightList()) {
            if (light.isEnabled() && !lamps.containsValue(light)) {
                lampOf(light).ifPresent(all::add);
            }
        }
        daylight.setLamps(all);
    }

    void remove() {
        keepOnly(Set.of());
        scene.removeLight(sun);
        scene.removeLight(ambient);
    }

    private void keepOnly(Set<LevelNode> nodes) {
        lamps.forEach((node, light) -> {
            if (!nodes.contains(node)) {
                scene.removeLight(light);
            }
        });
        lamps.keySet().retainAll(nodes);
    }

    private Light add(LevelNode node, Lamp lamp) {
        Light light = lamp.isSpot() && lamp.outer() < Math.PI / 2 ? new SpotLight() : new PointLight();
        light.setName(node.name());
        scene.addLight(light);
        return light;
    }

    private static void follow(Lamp lamp, Light light) {
        light.setColor(Conversions.colour(lamp.light().div(falloff(lamp.range()), new Vector3d())));
        if (light instanceof SpotLight spot) {
            spot.setPosition(Conversions.toJme(lamp.position()));
            spot.setDirection(Conversions.toJme(lamp.direction()));
            spot.setSpotRange((float) lamp.range());
            spot.setSpotOuterAngle((float) Math.min(lamp.outer(), 0.499 * Math.PI));
            spot.setSpotInnerAngle((float) Math.min(lamp.inner(), 0.99 * spot.getSpotOuterAngle()));
        } else if (light instanceof PointLight point) {
            point.setPosition(Conversions.toJme(lamp.position()));
            point.setRadius((float) lamp.range());
        }
    }

    private static Optional<Lamp> lampOf(Light light) {
        Vector3d colour = new Vector3d(light.getColor().r, light.getColor().g, light.getColor().b);
        if (light instanceof SpotLight spot) {
            return Optional.of(new Lamp(
                    Conversions.toJoml(spot.getPosition()),
                    Conversions.toJoml(spot.getDirection()),
                    colour.mul(falloff(spot.getSpotRange())),
                    spot.getSpotRange(),
                    spot.getSpotInnerAngle(),
                    spot.getSpotOuterAngle()));
        }
        return light instanceof PointLight point
                ? Optional.of(Lamp.point(
                        Conversions.toJoml(point.getPosition()),
                        colour.mul(falloff(point.getRadius())),
                        point.getRadius()))
                : Optional.empty();
    }

    private static double falloff(double range) {
        return Math.max(1e-6, Math.pow(MATCHED_AT * range, 2) * (1 - MATCHED_AT));
    }
}
