package org.diorama.examples;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.examples.mannequin.Mannequin;
import org.diorama.model.Overrides;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.NodeSpace;

/** The island's prefabs and kinds of entity, and the village that is made of them. */
final class Village {
    private static final String FOLDER = "prefabs/";
    private static final double DURATION = 60;
    private static final String KINDS = """
            <?xml version="1.0" encoding="UTF-8"?>
            <kinds version="1">
              <kind name="Spawn" icon="person" colour="#3fb950" description="Where somebody starts.">
                <choice name="role" default="villager">
                  <option name="player"/>
                  <option name="villager"/>
                </choice>
                <whole name="health" default="100" min="1" max="100"/>
                <node name="goal" description="Where they walk to."/>
              </kind>
              <kind name="Trigger" icon="bolt" colour="#e3a008" shape="box" description="Acts when the player enters.">
                <text name="message"/>
                <switch name="once" default="true"/>
                <node name="opens" kind="Door"/>
              </kind>
              <kind name="Door" icon="door" colour="#b0713a">
                <switch name="locked"/>
              </kind>
            </kinds>
            """;

    /** Places as x, z and a turn. */
    private static final double[] HOUSES = {
        441, 430, 0, 454, 430, 0, 468, 429, 90, 494, 430, 0, 508, 431, 90, 498, 412, 130, 471, 414, -35
    };

    private final Scene cottage = cottage();

    /** Writes the prefabs and the kinds. */
    Village(Path folder) throws IOException {
        Path prefabs = Files.createDirectories(folder.resolve(FOLDER));
        GenerateExamples.write(prefabs.resolve("bench.diorama"), bench());
        GenerateExamples.write(prefabs.resolve("cottage.diorama"), cottage);
        GenerateExamples.write(prefabs.resolve("windmill.diorama"), windmill());
        SafeFiles.write(folder.resolve(KindsFile.NAME), KINDS.getBytes(StandardCharsets.UTF_8));
    }

    void addTo(SceneSketch island) {
        Group village = SceneSketch.group("Village", List.of());
        island.scene().getNodes().add(village);
        List<PrefabInstance> houses = new ArrayList<>();
        for (int i = 0; i < HOUSES.length; i += 3) {
            PrefabInstance house = instance(
                    "House " + (i / 3 + 1), FOLDER + "cottage", new Vec3(HOUSES[i], 2, HOUSES[i + 1]), HOUSES[i + 2]);
            house.setOnGround(true);
            house.setGroundOffset(-0.5);
            houses.add(house);
        }
        PrefabInstance mill = instance("Windmill", FOLDER + "windmill", new Vec3(517, 5, 410), 35);
        mill.setOnGround(true);
        mill.setGroundOffset(-1.5);
        village.getChildren().addAll(houses);
        village.getChildren().add(mill);
        Overrides.put(houses.get(1), part("Slates"), "colour", StoredValue.text("#55606e"));
        Overrides.put(houses.get(3), part("Whitewash"), "colour", StoredValue.text("#e2bf7c"));
        Overrides.put(houses.get(3), part("Door"), Overrides.FIELD + "locked", StoredValue.text("true"));
        Overrides.put(houses.get(5), part("Bench"), "visible", StoredValue.text("false"));
        addEntities(island, village, houses.get(3));
    }

    private void addEntities(SceneSketch island, Group village, PrefabInstance inn) {
        Node square = entity(village, "Square", "Trigger", new Vec3(481, 2, 440));
        square.setScale(new Vec3(18, 4, 14));
        square.setGroundOffset(2);
        StoredValue.text("Welcome to the village").storeIn(square, "message");
        Node step = entity(village, "Inn step", "Trigger", new Vec3(494, 2, 434.6));
        step.setScale(new Vec3(3, 2.5, 2.5));
        step.setGroundOffset(1.25);
        StoredValue.text("The inn is open").storeIn(step, "message");
        link(inn.getId() + Overrides.SEPARATOR + part("Door")).storeIn(step, "opens");
        Node player = entity(village, "Player start", "Spawn", new Vec3(485.2, 5, 394));
        player.setRotation(new Vec3(0, 172, 0));
        StoredValue.text("player").storeIn(player, "role");
        Node shepherd = entity(village, "Shepherd", "Spawn", new Vec3(392, 10, 488));
        link(square.getId()).storeIn(shepherd, "goal");
        shepherd.getChildren().add(body(island));
    }

    /** Returns a figure that walks on the spot, for a game to move. */
    private static Node body(SceneSketch island) {
        MeshNode body = island.prop(
                island.file("Mannequin", Mannequin.STEM + ".glb"),
                island.material("Wool", 0xb5532f, Pattern.NONE, 1),
                Vec3.ZERO);
        body.setName("Shepherd's body");
        body.setCollider(ColliderKind.NONE);
        ActorClip walk = SceneFactory.eINSTANCE.createActorClip();
        walk.setAction("Walk");
        walk.setLength(DURATION);
        body.getClips().add(walk);
        return body;
    }

    private String part(String name) {
        return Scenes.all(cottage, Element.class).stream()
                .filter(each -> each.getName().equals(name) && !(each instanceof MeshSource))
                .findFirst()
                .orElseThrow()
                .getId();
    }

    private static StoredValue link(String path) {
        return new StoredValue(StoredValue.Form.LINK, path);
    }

    private static Node entity(Node parent, String name, String kind, Vec3 position) {
        Node node = Scenes.named(SceneFactory.eINSTANCE.createEmpty(), name);
        node.setEntityKind(kind);
        node.setPosition(position);
        node.setOnGround(true);
        parent.getChildren().add(node);
        return node;
    }

    private static PrefabInstance instance(String name, String stem, Vec3 position, double turn) {
        PrefabInstance instance = Scenes.named(SceneFactory.eINSTANCE.createPrefabInstance(), name);
        instance.setFile(stem + "." + SceneFile.EXTENSION);
        instance.setPosition(position);
        instance.setRotation(new Vec3(0, turn, 0));
        return instance;
    }

    private static Scene bench() {
        SceneSketch sketch = new SceneSketch();
        SceneMaterial timber = sketch.material("Timber", 0x957959, Pattern.NONE, 1);
        sketch.prop(sketch.box("Seat", 1.8, 0.07, 0.42), timber, new Vec3(0, 0.46, 0));
        sketch.prop(sketch.box("Back", 1.8, 0.3, 0.05), timber, new Vec3(0, 0.78, -0.2));
        MeshSource leg = sketch.box("Leg", 0.08, 0.9, 0.38);
        sketch.prop(leg, timber, new Vec3(-0.75, 0, 0)).setName("Left leg");
        sketch.prop(leg, timber, new Vec3(0.75, 0, 0)).setName("Right leg");
        return sketch.scene();
    }

    /** Its origin is at the level of the ground, and the half metre below that is for slopes. */
    private static Scene cottage() {
        SceneSketch sketch = new SceneSketch();
        SceneMaterial timber = sketch.material("Timber", 0x7a5636, Pattern.NONE, 1);
        SceneMaterial glass = sketch.material("Glass", 0x30383f, Pattern.NONE, 1);
        sketch.prop(
                sketch.file("Walls", "../" + PropMeshes.WALLS),
                sketch.material("Whitewash", 0xdfdace, Pattern.NONE, 1),
                Vec3.ZERO);
        sketch.prop(
                sketch.file("Roof", "../" + PropMeshes.ROOF),
                sketch.material("Slates", 0xad593f, Pattern.NONE, 1),
                Vec3.ZERO);
        sketch.prop(
                sketch.box("Chimney", 0.8, 2.5, 0.8),
                sketch.material("Stone", 0x8e8b89, Pattern.NONE, 1),
                new Vec3(2.6, 5.75, -0.8));
        sketch.prop(sketch.box("Door", 1, 2.2, 0.16), timber, new Vec3(0, 1.6, 2.98))
                .setEntityKind("Door");
        MeshSource pane = sketch.box("Window", 1.1, 1.2, 0.1);
        double[] windows = {-2.6, 3, 0, 2.6, 3, 0, -2.6, -3, 0, 2.6, -3, 0, -4.5, 0, 90, 4.5, 0, 90};
        List<Node> panes = new ArrayList<>();
        for (int i = 0; i < windows.length; i += 3) {
            Node window = sketch.prop(pane, glass, new Vec3(windows[i], 2.2, windows[i + 1]));
            window.setRotation(new Vec3(0, windows[i + 2], 0));
            panes.add(Scenes.named(window, "Window " + (i / 3 + 1)));
        }
        sketch.scene().getNodes().add(SceneSketch.group("Windows", panes));
        sketch.scene().getNodes().add(instance("Bench", "bench", new Vec3(-2.6, 0.5, 3.35), 0));
        sketch.scene().getNodes().stream()
                .filter(NodeSpace::hasPlace)
                .forEach(part -> part.setPosition(NodeSpace.rounded(
                        part.getPosition().with(1, part.getPosition().y() - 0.5))));
        return sketch.scene();
    }

    private static Scene windmill() {
        SceneSketch sketch = new SceneSketch();
        sketch.prop(sketch.file("Tower", "../" + PropMeshes.TOWER), null, Vec3.ZERO);
        Node sails = sketch.prop(sketch.file("Sails", "../" + PropMeshes.SAILS), null, new Vec3(0, 8.4, 3.4));
        Property<Object> turn = Property.of(sails, ScenePackage.Literals.NODE__ROTATION);
        KeyTracks.setKey(turn, 0, new Vec3(0, 0, 20)).forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(turn, DURATION, new Vec3(0, 0, 20 + 6 * 360));
        return sketch.scene();
    }
}
