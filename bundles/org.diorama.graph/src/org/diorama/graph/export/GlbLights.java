package org.diorama.graph.export;

import org.diorama.base.Numbers;
import org.diorama.gltf.tree.GltfLight;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.graph.LampLight;
import org.diorama.graph.Sunlight;
import org.joml.Vector3d;

/** Gives nodes their lights. A white surface under glTF's intensity of pi is as bright as under ours of 1. */
final class GlbLights {
    private GlbLights() {}

    static void addLamp(LampLight lamp, GltfNode node) {
        double outer = Numbers.clamp(Math.toRadians(lamp.angle() / 2), 1e-3, 1.5707);
        node.light = new GltfLight(
                lamp.isSpot() ? GltfLight.Type.SPOT : GltfLight.Type.POINT,
                lamp.colour().linear(),
                Math.PI * lamp.intensity(),
                lamp.range(),
                outer * Numbers.clamp(1 - lamp.softness(), 0, 0.999),
                outer);
    }

    /** Gives a node the sun, and turns it. The node must be a root, since the sun's direction is in world space. */
    static void addSun(Sunlight sun, GltfNode node) {
        double intensity = sun.direction().y > 0 ? Math.PI * sun.intensity() : 0;
        node.light = new GltfLight(GltfLight.Type.DIRECTIONAL, sun.colour().linear(), intensity, 0, 0, 0);
        node.pose.rotation.rotationTo(new Vector3d(0, 0, 1), sun.direction()).normalize();
    }
}
