package org.diorama.examples;

import static org.diorama.examples.SceneSketch.at;
import static org.diorama.examples.SceneSketch.grid;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Presets;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Vector3d;

/** A street of plain boxes with interior-mapped materials, from afternoon into night. It runs along X. */
final class CityScene {
    private static final double KERB = 0.15;
    private static final double SHOP_HEIGHT = 4;
    private static final double FRONT = 9;
    private static final double SECONDS = 20;

    private final SceneSketch sketch = new SceneSketch();
    private final MeshSource block = sketch.box("Block", 1, 1, 1);
    private final InteriorMaterial shops = preset("Shops");

    private final StandardMaterial stone = sketch.material("Stone", 0xffffff, Pattern.CONCRETE, 1);

    Scene create() {
        EStructuralFeature hour = ScenePackage.Literals.SUN__TIME_OF_DAY;
        sketch.sun().setTimeOfDay(15);
        sketch.sun().setInclination(68);
        KeyTracks.setKey(Property.of(sketch.sun(), hour), 0, 15.0)
                .forEach(added -> added.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(sketch.sun(), hour), SECONDS, 20.0);
        Camera walk = sketch.camera("Walk", new Vector3d(30, 5, 5), new Vector3d(0, 10, -7), 52);
        KeyTracks.keyView(walk, Viewpoint.lookingAt(new Vector3d(30, 5, 5), new Vector3d(0, 10, -7), 52), 0);
        KeyTracks.keyView(walk, Viewpoint.lookingAt(new Vector3d(15, 3.5, 4), new Vector3d(-20, 10, -6), 52), SECONDS);
        sketch.camera("Corner", new Vector3d(27, 9, -3), new Vector3d(20, 8.5, -11), 45);
        street();
        buildings();
        lamps();
        return sketch.scene();
    }

    private void street() {
        sketch.prop(
                SceneParts.addShape(sketch.scene(), "Road", ShapeKind.PLANE, at(3000, 1, 3000)),
                sketch.material("Asphalt", 0x6c6c72, Pattern.CONCRETE, 0.3),
                Vec3.ZERO);
        sketch.copies(
                "Pavements",
                sketch.box("Pavement", 120, KERB, 24),
                sketch.material("Paving", 0xffffff, Pattern.COBBLES, 0.8),
                grid("Sides", 1, 2, 1, at(0, 0, 10), at(-34, 0, 0)));
        sketch.copies(
                "Markings",
                sketch.box("Marking", 2.5, 0.01, 0.15),
                sketch.material("Paint", 0xf0f0e8, Pattern.NONE, 1),
                grid("Line", 26, 1, 1, at(2.5, 0, 0), at(-30, 0, 0)));
    }

    private void buildings() {
        InteriorMaterial brick = preset("Brick flats");
        InteriorMaterial town = preset("Town house");
        InteriorMaterial offices = preset("Concrete offices");
        InteriorMaterial glass = preset("Glass tower");
        offices.setFlicker(0.04);
        List<InteriorMaterial> kinds = List.of(brick, town, offices, brick, town, glass, brick);
        int[] floors = {5, 4, 7, 6, 3, 13, 5};
        for (int side = -1; side <= 1; side += 2) {
            double x = 22;
            for (int i = 0; i < kinds.size(); i++) {
                int choice = side < 0 ? i : (i + 4) % kinds.size();
                InteriorMaterial kind = kinds.get(choice);
                double width = 15;
                double height = (side < 0 ? floors[choice] : Math.min(floors[choice], 3 + i))
                        * kind.getRoomSize().y();
                String name = (side < 0 ? "North " : "South ") + (i + 1);
                Vec3 foot = at(x - width / 2, KERB, side * (FRONT + 7.5));
                sketch.scene().getNodes().add(building(name, kind, foot, at(width, height, 15)));
                x -= width + (i % 3 == 1 ? 4 : 0);
            }
        }
        Generator towers = grid("Blocks", 3, 5, 1, at(24, 0, 22), at(-230, -25, 10));
        towers.setJitter(at(8, 0, 8));
        towers.setSizeJitter(0.45);
        towers.setTurnJitter(at(0, 20, 0));

        sketch.copies("Towers", sketch.box("Tower", 28, 110, 28), glass, towers);
    }

    private Group building(String name, InteriorMaterial kind, Vec3 foot, Vec3 size) {
        Group building = SceneSketch.group(
                name,
                List.of(
                        part("Shops", shops, 0, at(size.x() - 0.3, SHOP_HEIGHT, size.z() - 0.3)),
                        part("Floors", kind, SHOP_HEIGHT, size),
                        part("Cornice", stone, SHOP_HEIGHT + size.y(), at(size.x() + 0.5, 0.45, size.z() + 0.5))));
        building.setPosition(foot);
        return building;
    }

    private MeshNode part(String name, SceneMaterial material, double bottom, Vec3 size) {
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), name);
        node.setMesh(block);
        node.setMaterial(material);
        node.setPosition(at(0, bottom + size.y() / 2, 0));
        node.setScale(size);
        return node;
    }

    /** They come on at dusk. */
    private void lamps() {
        StandardMaterial globe = sketch.material("Globe", 0xffffff, Pattern.NONE, 1);
        globe.setEmissive(Rgb.of(0xffd8a0));
        fadeIn(globe, ScenePackage.Literals.STANDARD_MATERIAL__EMISSIVE_STRENGTH, 12);
        MeshSource post = SceneParts.addShape(sketch.scene(), "Post", ShapeKind.CYLINDER, at(0.12, 4.4, 0.12));
        sketch.copies(
                "Posts",
                post,
                sketch.material("Iron", 0x24282c, Pattern.NONE, 1),
                grid("Rows", 6, 2, 1, at(15.88, 0, 11.08), at(-24, KERB, 0)));
        MeshSource ball = SceneParts.addShape(sketch.scene(), "Globe", ShapeKind.SPHERE, at(0.4, 0.4, 0.4));
        sketch.copies("Globes", ball, globe, grid("Rows", 6, 2, 1, at(15.6, 0, 10.8), at(-24, 4.5, 0)));
        List<Lamp> lamps = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Lamp lamp = Scenes.named(SceneFactory.eINSTANCE.createLamp(), "Lamp " + (i + 1));
            lamp.setPosition(at(16 - 16 * (i / 2), 4.7, i % 2 == 0 ? -5.6 : 5.6));
            lamp.setColour(Rgb.of(0xffd8a0));
            lamp.setRange(22);
            lamp.setShadows(false);
            lamps.add(lamp);
        }
        sketch.scene().getNodes().add(SceneSketch.group("Lamps", lamps));
        lamps.forEach(lamp -> fadeIn(lamp, ScenePackage.Literals.LAMP__INTENSITY, 9));
    }

    private static void fadeIn(Element element, EStructuralFeature feature, double value) {
        KeyTracks.setKey(Property.of(element, feature), 11.5, 0.0);
        KeyTracks.setKey(Property.of(element, feature), 13, value);
    }

    private InteriorMaterial preset(String name) {
        InteriorMaterial material = Scenes.named(SceneFactory.eINSTANCE.createInteriorMaterial(), name);
        Presets.apply(material, name);
        sketch.scene().getMaterials().add(material);
        return material;
    }
}
