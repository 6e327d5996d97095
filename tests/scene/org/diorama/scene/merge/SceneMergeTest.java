package org.diorama.scene.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.diorama.animation.formation.HelixGenerator;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.Colliding;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PlantStroke;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeMesh;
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
            for (Conflicts merged : List.of(merge(ours, theirs), merge(theirs, ours))) {
                assertEquals(List.of(), merged.open(), "seed " + seed);
                assertEquals(text(all), text(merged.document(Progress.NONE)), "seed " + seed);
            }
        }
    }

    @Test
    void anUnchangedSideGivesTheOtherWhateverThatDid() throws IOException {
        for (int seed = 0; seed < 80; seed++) {
            Scene edited = scrambled(seed);
            assertEquals(text(edited), text(merge(base(), edited).document(Progress.NONE)), "seed " + seed);
            assertEquals(text(edited), text(merge(edited, base()).document(Progress.NONE)), "seed " + seed);
            assertEquals(text(edited), text(merge(edited, scrambled(seed)).document(Progress.NONE)), "seed " + seed);
        }
    }

    @Test
    void anyTwoSidesGiveAFileThatOpensAndSettlesToEither() throws IOException {
        int conflicts = 0;
        for (int seed = 0; seed < 80; seed++) {
            Conflicts merged = merge(scrambled(seed), scrambled(1000 + seed));
            Conflicts reread = reread(merged);
            assertEquals(texts(merged.open()), texts(reread.open()), "seed " + seed);
            assertEquals(text(merge(scrambled(1000 + seed), scrambled(seed)).ours()), text(reread.theirs()));
            Marks all = Marks.of(reread.open());
            assertEquals(text(merged.ours()), text(reread.settling(all, false, Progress.NONE)), "seed " + seed);
            Document taken = reread.settling(all, true, Progress.NONE);
            assertEquals(List.of(), taken.changesTo(reread.theirs()), "seed " + seed);
            assertEquals(Optional.empty(), taken.unsettled());

            // One at a time, with either side by chance, the conflicts run out.
            Random random = new Random(seed);
            for (Conflicts left = reread; !left.open().isEmpty(); ) {
                Document next = left.settling(Marks.of(left.open().subList(0, 1)), random.nextBoolean(), Progress.NONE);
                int before = left.open().size();
                left = reread(next);
                assertTrue(left.open().size() < before, "seed " + seed);
            }
            conflicts += merged.open().size();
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
        Scene merged = ((SceneContent) merge(sides.get(0), sides.get(1)).document(Progress.NONE)).scene();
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
        Conflicts merged = merge(ours, theirs);
        assertEquals(text(ours), text(merged.ours()));
        assertEquals(List.of("Ball: added (mesh)"), texts(merged.open()));
        assertEquals(text(theirs), text(reread(merged).settling(Marks.of(merged.open()), true, Progress.NONE)));
    }

    @Test
    void editsAfterAMergeAreNoConflictsAndOutlastSettling() throws IOException {
        List<Scene> sides = List.of(base(), base());
        for (int side = 0; side < 2; side++) {
            named(sides.get(side), "Ball").setGroundOffset(side + 1);
            leg(sides.get(side), "Funnel").setHold(side + 3);
        }
        Scene edited = ((SceneContent) merge(sides.get(0), sides.get(1)).document(Progress.NONE)).scene();
        named(edited, "Ball").setLocked(true);
        leg(edited, "Funnel").setSpins(9);
        edited.getNodes().add(empty("later"));

        Conflicts both = reread(document(edited));
        assertEquals(
                Set.of(
                        "Ball: ground offset changed from 1.0 to 2.0",
                        "Word > Leg Funnel: hold changed from 3.0 to 4.0"),
                Set.copyOf(texts(both.open())));
        Marks ball = Marks.of(
                both.open().stream().filter(each -> each.name().equals("Ball")).toList());
        Conflicts one = reread(both.settling(ball, false, Progress.NONE));
        Document settled = one.settling(Marks.of(one.open()), true, Progress.NONE);
        edited.setOtherSide("");
        leg(edited, "Funnel").setHold(4);
        assertEquals(text(edited), text(settled));
    }

    @Test
    void aThreeWayComparisonSortsTheChangesAndTakesOneOfTheirs() throws IOException {
        Scene ours = base();
        Scene theirs = base();
        named(ours, "Ball").setLocked(true);
        ours.getNodes().add(Scenes.named(MAKE.createEmpty(), "Inn"));
        named(theirs, "Tree").setLocked(true);
        named(theirs, "Wide").setLocked(true);
        named(ours, "Tree").setGroundOffset(1);
        named(theirs, "Tree").setGroundOffset(2);
        Comparison three = Comparison.threeWay(document(base()), document(ours), document(theirs), Progress.NONE);
        assertEquals(
                List.of("Tree: ground offset changed from 1.0 to 2.0"),
                texts(three.conflicts().open()));
        assertEquals(
                List.of("Tree", "Wide shot > Wide"),
                three.incoming().stream().map(Change::name).toList());
        assertEquals(
                List.of("Ball", "Inn"),
                three.outgoing().stream().map(Change::name).toList());

        Document taken = three.taking(Marks.of(three.incoming().subList(0, 1)), Progress.NONE);
        named(ours, "Tree").setLocked(true);
        assertEquals(text(ours), text(taken));
    }

    @Test
    void aSideWithUnsettledConflictsIsRefused() throws IOException {
        Scene unsettled = base();
        unsettled.setOtherSide("0\n" + text(base()));
        assertThrows(InputException.class, () -> merge(unsettled, base()));
        assertThrows(InputException.class, () -> merge(base(), unsettled));
    }

    @Test
    void differentElementsThatShareACountedIdBothSurviveWithTheirOwnMeshes() throws IOException {
        String added = """
                <meshes xsi:type="diorama:ShapeMesh" id="m1" name="Mesh" shape="%s"/>
                <nodes xsi:type="diorama:MeshNode" id="n1" name="House" mesh="m1"/>
                <nodes xsi:type="diorama:Empty" id="n2" name="Same"/>""";
        Scene merged = cleanly("", added.formatted("sphere"), added.formatted("arch"));
        assertEquals(
                List.of("arch", "sphere"),
                Scenes.all(merged, MeshNode.class).stream()
                        .map(node -> ((ShapeMesh) node.getMesh()).getShape().getLiteral())
                        .sorted()
                        .toList());
        assertEquals(1, Scenes.all(merged, Empty.class).size());
    }

    @Test
    void oneElementThatBothSidesPickedAndOneThenMovedIsAConflictAndNoCopy() throws IOException {
        String picked = "<nodes xsi:type='diorama:Empty' id='0123456789ab' name='Spawn' position='%d 0 0'/>";
        assertEquals(
                List.of("Spawn: position changed from 1 0 0 to 2 0 0"),
                conflicts("", picked.formatted(1), picked.formatted(2)));
    }

    @Test
    void overridesMergeByPartAndProperty() throws IOException {
        UnaryOperator<String> house =
                "<nodes xsi:type='diorama:PrefabInstance' id='h' name='House' file='none.diorama'>%s</nodes>"
                        ::formatted;
        String name = "<overrides part='door' property='name' value='Gate'/>";
        String scale = "<overrides part='door' property='scale' value='2 2 2'/>";
        String turn = "<overrides part='door' property='rotation' value='0 9 0'/>";
        Scene merged = cleanly(house.apply(name), house.apply(scale), house.apply(turn));
        assertEquals(
                List.of("rotation", "scale"),
                Scenes.all(merged, PartOverride.class).stream()
                        .map(PartOverride::getProperty)
                        .toList());
        assertEquals(
                List.of("House > Override of part door, name: value changed from Gate to Hatch"),
                conflicts(house.apply(""), house.apply(name), house.apply(name.replace("Gate", "Hatch"))));
    }

    @Test
    void strokesThatLookAlikeAreNotTakenForEachOther() throws IOException {
        UnaryOperator<String> woods =
                "<nodes xsi:type='diorama:PropLayer' id='w' name='Woods'><strokes radius='3' places='%s'/></nodes>"
                        ::formatted;
        Scene merged = cleanly(woods.apply("1 1"), woods.apply("2 2"), woods.apply("3 3"));
        assertEquals(
                List.of("2 2", "3 3"),
                Scenes.all(merged, PlantStroke.class).stream()
                        .map(PlantStroke::getPlaces)
                        .sorted()
                        .toList());
    }

    @Test
    void bothSidesSetTheirFirstRenderSettings() throws IOException {
        Scene merged = cleanly("", "<render width='100'/>", "<render height='50'/>");
        assertEquals(
                List.of(100, 50),
                List.of(merged.getRender().getWidth(), merged.getRender().getHeight()));
    }

    @Test
    void aKeyMovedOntoOneThatTheOtherSideAddedIsAConflict() throws IOException {
        UnaryOperator<String> track = """
                <nodes xsi:type='diorama:Empty' id='e' name='Cart'/>
                <conductor><tracks target='e' property='position'>%s</tracks></conductor>"""::formatted;
        String first = "<keys time='1' value='5'/>";
        assertEquals(
                List.of("Timeline > Keys of Cart, position X > Key at 2 s: value changed from 5.0 to 7.0"),
                conflicts(
                        track.apply(first),
                        track.apply("<keys time='2' value='5'/>"),
                        track.apply(first + "<keys time='2' value='7'/>")));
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
                        "Ball: scale changed from 1 1 1 to 2 2 2",
                        "Close shots > Close: looks at changed from Subject to Ball",
                        "Word: legs reordered",
                        "Studio: removed (environment)"),
                document(base()).changesTo(document(later)).stream()
                        .map(Change::text)
                        .collect(Collectors.toSet()));
    }

    private static List<Consumer<Scene>> independentEdits() {
        return List.of(
                scene -> named(scene, "Ball").setScale(new Vec3(2, 2, 2)),
                scene -> named(scene, "Ball").setLocked(true),
                scene -> ((Colliding) named(scene, "Ball")).setCollider(ColliderKind.HULL),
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

    private static Conflicts merge(Scene ours, Scene theirs) throws IOException {
        return merge(base(), ours, theirs);
    }

    private static Conflicts merge(Scene base, Scene ours, Scene theirs) throws IOException {
        return Conflicts.merge(Optional.of(document(base)), document(ours), document(theirs), Progress.NONE);
    }

    private static List<String> conflicts(String base, String ours, String theirs) throws IOException {
        return texts(merge(parsed(base), parsed(ours), parsed(theirs)).open());
    }

    /** Merges the elements of three files, which must give one result in either order. */
    private static Scene cleanly(String base, String ours, String theirs) throws IOException {
        assertEquals(List.of(), conflicts(base, ours, theirs));
        Document merged = merge(parsed(base), parsed(ours), parsed(theirs)).ours();
        assertEquals(
                text(merged),
                text(merge(parsed(base), parsed(theirs), parsed(ours)).ours()));
        return ((SceneContent) merged).scene();
    }

    private static Scene parsed(String elements) throws IOException {
        String file = """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="2">%s</diorama:Scene>""";
        return SceneFile.read(HOME, file.formatted(elements).getBytes(UTF_8));
    }

    private static Conflicts reread(Conflicts merged) throws IOException {
        return reread(merged.document(Progress.NONE));
    }

    private static Conflicts reread(Document saved) throws IOException {
        Document read = document(SceneFile.read(HOME, text(saved).getBytes(UTF_8)));
        return read.unsettled().isPresent()
                ? Conflicts.heldBy(read, Progress.NONE)
                : new Conflicts(read, read, List.of());
    }

    private static Document document(Scene scene) {
        return new SceneContent(scene, HOME);
    }

    private static List<String> texts(List<Change> changes) {
        return changes.stream().map(Change::text).toList();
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
