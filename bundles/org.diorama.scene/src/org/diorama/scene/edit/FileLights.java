package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.gltf.tree.GltfCamera;
import org.diorama.gltf.tree.GltfLight;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Sun;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EAttribute;
import org.joml.Vector3d;

/** Makes a scene's lamps, suns and cameras from those of a mesh file. */
final class FileLights {
    /** Blender writes lumens and lux by default, which are this many times the numbers that other programs write. */
    private static final double LUMENS_PER_WATT = 683;

    /** A lamp without a range gets one at which it lights white by this much. */
    private static final double FAINTEST = 0.002;

    private final double scale;

    /**
     * Works out the file's unit of light, which glTF files do not agree on. Of the two in use, it takes the one in
     * which the brightest light makes the model nearer to white.
     */
    FileLights(GltfTree tree, Bounds model) {
        double brightest = 0;
        for (GltfTree.PlacedNode placed : tree.placedNodes()) {
            GltfLight light = placed.node().light;
            if (light != null) {
                double away = Math.max(
                        model.size().length() / 4,
                        placed.transform().getTranslation(new Vector3d()).distance(model.centre()));
                brightest = Math.max(
                        brightest,
                        light.intensity() / Math.PI / (light.type() == GltfLight.Type.DIRECTIONAL ? 1 : away * away));
            }
        }
        scale = 1 / Math.PI / (brightest > Math.sqrt(LUMENS_PER_WATT) ? LUMENS_PER_WATT : 1);
    }

    /** Returns new nodes without names for the light and the camera of a file's node. */
    List<Node> of(GltfNode source, Scene scene) {
        List<Node> nodes = new ArrayList<>();
        GltfLight light = source.light;
        if (light != null) {
            nodes.add(light.type() == GltfLight.Type.DIRECTIONAL ? sun(light, scene) : lamp(light));
        }
        GltfCamera lens = source.camera;
        if (lens != null) {
            Camera camera = SceneFactory.eINSTANCE.createCamera();
            set(camera, ScenePackage.Literals.CAMERA__FIELD_OF_VIEW, Math.toDegrees(lens.fieldOfView()));
            nodes.add(camera);
        }
        return nodes;
    }

    /**
     * Sets a sun's time and inclination so that it shines along its node's -Z. It must be in its place in the scene.
     */
    static void aim(Sun sun) {
        Vector3d toSun = NodeSpace.UNKEYED
                .toWorld(sun)
                .transformDirection(new Vector3d(0, 0, 1))
                .rotateY(Math.toRadians(sun.getHeading()))
                .normalize();
        if (toSun.isFinite()) {
            set(sun, ScenePackage.Literals.SUN__INCLINATION, Math.toDegrees(Math.acos(Numbers.clamp(toSun.z, -1, 1))));
            set(
                    sun,
                    ScenePackage.Literals.SUN__TIME_OF_DAY,
                    (Math.toDegrees(Math.atan2(toSun.y, toSun.x)) / 15 + 30) % 24);
        }
    }

    /** A scene has one sun, so this one is not included if there is another. */
    private Sun sun(GltfLight light, Scene scene) {
        Sun sun = SceneFactory.eINSTANCE.createSun();
        sun.setVisible(Scenes.all(scene, Sun.class).stream().noneMatch(Scenes::isShown));
        sun.setColour(Rgb.ofLinear(light.colour()));
        set(sun, ScenePackage.Literals.SUN__INTENSITY, scale * light.intensity());
        return sun;
    }

    private Lamp lamp(GltfLight light) {
        Lamp lamp = SceneFactory.eINSTANCE.createLamp();
        lamp.setColour(Rgb.ofLinear(light.colour()));
        set(lamp, ScenePackage.Literals.LAMP__INTENSITY, scale * light.intensity());
        set(
                lamp,
                ScenePackage.Literals.LAMP__RANGE,
                light.range() > 0 ? light.range() : Math.ceil(Math.sqrt(lamp.getIntensity() / FAINTEST)));
        if (light.type() == GltfLight.Type.SPOT && light.outerCone() > 0) {
            lamp.setKind(LampKind.SPOT);
            set(lamp, ScenePackage.Literals.LAMP__ANGLE, 2 * Math.toDegrees(light.outerCone()));
            set(lamp, ScenePackage.Literals.LAMP__SOFTNESS, 1 - light.innerCone() / light.outerCone());
        }
        return lamp;
    }

    private static void set(Node node, EAttribute attribute, double value) {
        FileMaterials.setTidily(Property.of(node, attribute), value);
    }
}
