package org.diorama.scene.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.diorama.animation.formation.HelixGenerator;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.merge.Change;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.testing.TestData;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;

/** Merges of edits to the example title, held against making all the edits in one scene. */
class SceneMergeTest {
    private static final Path HOME = Path.of("a.diorama");
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    @Test
    void editsToDifferentThingsGiveWhatMakingThemAllGivesInEitherOrder() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            List<Consumer<Scene>> edits = new ArrayList<>(independentEdits());
            Random random = new Random(seed);
            Scene ours = base();
            Scene theirs = base();
            Scene all = base();
            for (Consumer<Scene> edit : edits) {
                int side = random.nextInt(3);
                if (side < 2) {
                    edit.accept(side == 0 ? ours : theirs);
                    edit.accept(all);
                }
            }
            for (Document.Merged merged : List.of(merge(ours, theirs), merge(theirs, ours))) {
                assertEquals(List.of(), merged.conflicts(), "seed " + seed);
                assertEquals(text(all), text(merged.document()), "seed " + seed);
            }
        }
    }

    @Test
    void anUnchangedSideGivesTheOtherWhateverThatDid() throws IOException {
        for (int seed = 0; seed < 80; seed++) {
            Scene edited = scrambled(seed);
            assertEquals(text(edited), text(merge(base(), edited).document()), "seed " + seed);
            assertEquals(text(edited), text(merge(edited, base()).document()), "seed " + seed);
            assertEquals(text(edited), text(merge(edited, scrambled(seed)).document()), "seed " + seed);
        }
    }

    @Test
    void anyTwoSidesGiveAFileThatOpensAndSettlesToEither() throws IOException {
        int conflicts = 0;
        for (int seed = 0; seed < 80; seed++) {
            Document.Merged merged = merge(scrambled(seed), scrambled(1000 + seed));
            Document reread = new SceneContent(
                    SceneFile.read(HOME, text(merged.document()).getBytes(UTF_8)));
            String mirrored = text(
                    merge(scrambled(1000 + seed), scrambled(seed)).document().settled());
            Document theirs = reread.otherSide(HOME, Progress.NONE).orElse(reread);
            assertEquals(mirrored, text(theirs), "seed " + seed);
            Document taken = reread.taking(theirs, reread.changesTo(theirs), Progress.NONE);
            assertEquals(List.of(), taken.changesTo(theirs), "seed " + seed);
            conflicts += merged.conflicts().size();
        }
        assertTrue(conflicts > 30);
    }

    @Test
    void bothSidesAddNodesKeysAndPlants() throws IOException {
        List<Scene> sides = List.of(base(), base());
        for (Scene side : sides) {
            int number = sides.indexOf(side) + 1;
            side.getNodes().add(empty("new" + number));
            KeyTracks.setKey(
                    Property.of(named(side, "Ball"), ScenePackage.Literals.NODE__POSITION), 5 + number, Vec3.ONE);
            ((Prop) named(side, "Tree")).getPatches().get(0).setPlaces(number == 1 ? "1 1, 2 2, 5 5" : "2 2, 7 7");
        }
        Scene merged = ((SceneContent) merge(sides.get(0), sides.get(1)).document()).scene();
        assertEquals("", merged.getOtherSide());
        assertTrue(Scenes.find(merged, "new1").isPresent()
                && Scenes.find(merged, "new2").isPresent());
        assertEquals(
                List.of(5.0, 6.0, 7.0, 13.0),
                KeyTracks.under(merged, List.of(named(merged, "Ball"))).get(0).getKeys().stream()
                        .map(Key::getTime)
                        .toList());
        assertEquals(
                List.of("2 2", "5 5", "7 7"),
                ((Prop) named(merged, "Tree"))
                        .getPatches().stream().map(PropPatch::getPlaces).toList());
    }

    @Test
    void aNodeThatOneSideDeletedAndTheOtherChangedComesBackWithItsKeys() throws IOException {
        Scene ours = base();
        Scene theirs = base();
        SceneEdits.delete(ours, List.of(named(ours, "Ball")));
        named(theirs, "Push").setName("Shove");
        Document.Merged merged = merge(ours, theirs);
        assertEquals(text(ours), text(merged.document().settled()));
        Change ball = merged.conflicts().stream()
                .filter(each -> each.text().equals("Ball: added"))
                .findFirst()
                .orElseThrow();
        Document other = merged.document().otherSide(HOME, Progress.NONE).orElseThrow();
        assertEquals(text(theirs), text(merged.document().taking(other, List.of(ball), Progress.NONE)));
    }

    @Test
    void changesGoByNames() throws IOException {
        Scene later = base();
        named(later, "Ball").setScale(new Vec3(2, 2, 2));
        named(later, "Close").setLooksAt(named(later, "Ball"));
        ((Animator) named(later, "Word")).getLegs().move(0, 1);
        SceneEdits.delete(later, List.of(named(later, "Studio")));
        assertEquals(
                Set.of(
                        "Ball: scale changed from the default to 2 2 2",
                        "Close: looksAt changed from Subject to Ball",
                        "Word: legs reordered",
                        "Studio: removed"),
                new SceneContent(base())
                        .changesTo(new SceneContent(later)).stream()
                                .map(Change::text)
                                .collect(Collectors.toSet()));
    }

    private static List<Consumer<Scene>> independentEdits() {
        return List.of(
                scene -> named(scene, "Ball").setScale(new Vec3(2, 2, 2)),
                scene -> named(scene, "Ball").setLocked(true),
                scene -> named(scene, "Close shots").getChildren().add(named(scene, "Ball")),
                scene -> named(scene, "Ball").getChildren().add(0, empty("first")),
                scene -> named(scene, "Ball").getChildren().add(empty("last")),
                scene -> SceneEdits.delete(scene, List.of(named(scene, "Ripple"))),
                scene -> SceneEdits.delete(scene, List.of(named(scene, "Studio"))),
                scene -> leg(scene, "Funnel").setDuration(7),
                scene -> leg(scene, "Funnel").setSpins(4),
                scene -> ((Animator) named(scene, "Word")).getLegs().move(0, leg(scene, "Gather")),
                scene -> leg(scene, "Gather").setHold(1),
                scene -> EcoreUtil.remove(leg(scene, "Stand")),
                scene -> scene.getConductor().getCuts().get(2).setTime(4.5),
                scene -> SceneParts.set((Generator) named(scene, "Funnel"), RingGenerator.RADIUS, 2.0),
                scene -> SceneParts.set((Generator) named(scene, "Funnel"), HelixGenerator.TURNS, 2.0),
                scene -> KeyTracks.setKey(Property.of(named(scene, "Wide"), ScenePackage.Literals.NODE__ALONG), 3, 9.0),
                scene -> KeyTracks.setKey(Property.of(named(scene, "Wide"), ScenePackage.Literals.NODE__ALONG), 0, 1.0),
                scene -> scene.getRender().setWidth(100));
    }

    /** Returns the base after a few random edits of any kind. */
    private static Scene scrambled(int seed) throws IOException {
        Scene scene = base();
        Random random = new Random(seed);
        for (int step = 0; step < 6; step++) {
            List<Node> nodes = Scenes.all(scene, Node.class);
            Node node = nodes.get(random.nextInt(nodes.size()));
            Node other = nodes.get(random.nextInt(nodes.size()));
            List<Leg> legs = Scenes.all(scene, Leg.class);
            List<Key> keys = Scenes.all(scene, Key.class);
            switch (random.nextInt(8)) {
                case 0 -> SceneEdits.delete(scene, List.of(node));
                case 1 -> node.getChildren().add(empty("new" + seed + "-" + step));
                case 2 -> node.setLooksAt(other);
                case 3 -> node.setName("Name " + seed);
                case 4 -> {
                    if (!EcoreUtil.isAncestor(node, other) && node.eContainer() != other) {
                        other.getChildren().add(node);
                    }
                }
                case 5 ->
                    legs.stream()
                            .findFirst()
                            .ifPresent(leg ->
                                    ((Animator) leg.eContainer()).getLegs().move(random.nextInt(legs.size()), leg));
                case 6 -> keys.stream().skip(random.nextInt(20)).findFirst().ifPresent(KeyTracks::remove);
                default -> keys.stream().skip(random.nextInt(20)).findFirst().ifPresent(key -> key.setValue(seed));
            }
        }
        return scene;
    }

    private static Scene base() throws IOException {
        Scene scene = SceneFile.read(TestData.checkout().resolve("examples/title.diorama"));
        Prop tree = Scenes.named(MAKE.createProp(), "Tree");
        tree.setId("tree");
        tree.getPatches().add(MAKE.createPropPatch());
        tree.getPatches().get(0).setPlaces("1 1, 2 2");
        scene.getNodes().add(0, tree);
        return scene;
    }

    private static Document.Merged merge(Scene ours, Scene theirs) throws IOException {
        return Document.merge(
                Optional.of(new SceneContent(base())),
                new SceneContent(ours),
                new SceneContent(theirs),
                HOME,
                Progress.NONE);
    }

    private static Empty empty(String id) {
        Empty empty = MAKE.createEmpty();
        empty.setId(id);
        return empty;
    }

    private static Node named(Scene scene, String name) {
        return Scenes.all(scene, Node.class).stream()
                .filter(node -> node.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Leg leg(Scene scene, String name) {
        return Scenes.all(scene, Leg.class).stream()
                .filter(leg -> leg.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static String text(Document document) {
        return text(((SceneContent) document).scene());
    }

    private static String text(Scene scene) {
        return new String(SceneFile.toBytes(scene), UTF_8);
    }
}
