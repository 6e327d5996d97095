package org.diorama.animation.ui.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.animation.ui.rows.TimelineHit.Kind;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.PlayRange;
import org.diorama.scene.sound.SoundClips;
import org.diorama.testing.TestSounds;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A clip from 1 to 7 s, whose last 2 s are a hold, and a group with keys at 2 and 5 s. */
class TimelineModelTest {
    private final Scene scene = SceneParts.newScene();
    private final Animator cubes =
            SceneParts.animator("Cubes", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
    private final Group rig = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Rig");
    private final TimelineModel model = new TimelineModel();
    private final TimelineLayout layout = new TimelineLayout(1000, 20, true, 0, 50, 0);
    private Clip clip;
    private List<Key> scaled;
    private List<Key> first;
    private List<Key> second;

    @BeforeEach
    void build() {
        scene.getNodes().addAll(List.of(cubes, rig));
        Scenes.complete(scene);
        clip = scene.getConductor().getClips().get(0);
        clip.setDelay(1);
        cubes.getLegs().get(0).setHold(2);
        scaled = KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__SCALE), 2, Vec3.ONE);
        first = KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__POSITION), 2, Vec3.ZERO);
        second = KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__POSITION), 5, Vec3.ONE);
        Marker marker = SceneFactory.eINSTANCE.createMarker();
        marker.setTime(9);
        scene.getConductor().getMarkers().add(marker);
        model.update(scene);
    }

    @Test
    void tracksStandUnderTheirElementUntilItIsFolded() {
        assertEquals(List.of("Scene", "Cubes", "Rig", " Position", " Scale"), labels());
        model.setFolded(rig, true);
        model.update(scene);
        assertEquals(List.of("Scene", "Cubes", "Rig"), labels());
        assertEquals(9, model.end());
    }

    @Test
    void aSoundsBeatsHaveARowAndDragsSnapToThem(@TempDir Path folder) throws IOException {
        Path file = TestSounds.wav(folder.resolve("a.wav"), 30, 8000, TestSounds.clicks(0.21, 0.5, 1000));
        SoundClip sound = SoundClips.add(scene, folder, file, 1);
        model.update(scene);
        assertEquals(List.of("Scene", "a.wav", "Cubes"), labels().subList(0, 3));
        model.hear(new SceneCompiler().compile(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of()));
        assertEquals(List.of("Scene", "a.wav", " Beats"), labels().subList(0, 3));
        assertEquals(9, model.end());

        HitTest test = new HitTest(layout, model, new PlayRange(0, 9), false);
        TimelineHit beat = test.at(layout.x(3.25), layout.top(2) + 5);
        assertEquals(TimelineHit.Kind.BEAT, beat.kind());
        assertEquals(3.21, beat.time(), 0.006);
        assertEquals(
                TimelineHit.Kind.BETWEEN_BEATS,
                test.at(layout.x(3.45), layout.top(2) + 5).kind());
        assertEquals(List.of(sound), test.at(layout.x(3.45), layout.top(1) + 5).items());
        Snapper snapper = new Snapper(new Ruler(false, 30), Snapper.times(model.rows(), List.of(), item -> true));
        assertEquals(beat.time() - 2, snapper.snap(List.of(2.0), 1.28, 50).shift(), 1e-9);
    }

    @Test
    void rowsFollowTheGroupsWhoseBarsSpanAllInThem() {
        Group set = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Set");
        set.getChildren().addAll(List.of(rig, cubes, Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Still")));
        scene.getNodes().add(set);
        PieceEdits.keepPlaces(cubes).setDuration(1);
        model.update(scene);
        assertEquals(List.of("Scene", "Set", " Rig", "  Position", "  Scale", " Cubes", "  Legs"), labels());
        Bar summary = model.rows().get(1).bars().get(0);
        assertEquals(List.of(1.0, 8.0, 10.0), List.of(summary.start(), summary.end(), (double)
                summary.items().size()));
        model.setFolded(set, true);
        model.update(scene);
        assertEquals(1, model.follow(List.of(cubes)));
        model.setFilter(" SCAL");
        model.update(scene);
        assertEquals(List.of("Set", " Rig", "  Scale"), labels());
        assertEquals(scaled, model.rows().get(0).items());
    }

    @Test
    void aLegIsDroppedOnAnotherOrBetweenTwo() {
        List<Leg> legs = List.of(cubes.getLegs().get(0), PieceEdits.keepPlaces(cubes), PieceEdits.keepPlaces(cubes));
        List<Bar.LegBlock> blocks = List.of(
                new Bar.LegBlock(legs.get(0), 1), new Bar.LegBlock(legs.get(1), 7), new Bar.LegBlock(legs.get(2), 9));
        legs.subList(1, 3).forEach(leg -> leg.setDuration(2));
        List<Leg> moved = List.of(legs.get(0));
        assertEquals(Optional.empty(), LegDrop.at(blocks, moved, 7.1));
        LegDrop.at(blocks, moved, 10).orElseThrow().apply(cubes, moved);
        assertEquals(List.of(legs.get(2), legs.get(1), legs.get(0)), cubes.getLegs());
        LegDrop.at(blocks, moved, 9.1).orElseThrow().apply(cubes, List.of(legs.get(2)));
        assertEquals(List.of(legs.get(1), legs.get(2), legs.get(0)), cubes.getLegs());
    }

    @Test
    void aPreviewPaintsAClipWhereRetimingWouldPutIt() {
        TimelineRow row = model.rows().get(1);
        Bar bar = row.bars().get(0);
        Preview done = new Preview(Set.of(clip), Retiming.Grip.WHOLE, 9, 0.5, 0, 0);
        Retiming scaling = new Retiming(scene, Set.of(clip));
        scaling.scale(9, 0.5);
        TimelineLayout scaled = new Preview(Set.of(clip), Retiming.Grip.WHOLE, 9, 0.75, 0, 0)
                .after(done)
                .layoutOf(bar, row, layout);
        assertEquals(List.of(layout.x(3), layout.x(7.5)), List.of(scaled.x(bar.start()), scaled.x(bar.end())));
        TimelineLayout resized = new Preview(Set.of(clip), Retiming.Grip.START, 0, 1, -2, 0).layoutOf(bar, row, layout);
        assertEquals(List.of(layout.x(3), layout.x(8)), List.of(resized.x(bar.start()), resized.x(bar.end())));
    }

    @Test
    void aSelectionOfSeveralThingsHasABoxAndOneOfEverythingIsTheScene() {
        model.select(all(first, second));
        assertEquals(Optional.of(new TimelineModel.Box(2, 5, 2, 3)), model.box());
        assertEquals(Kind.BOX, hits().at(476 + HitTest.BOX_MARGIN, 115).kind());
        model.select(model.rows().get(0).items());
        assertEquals(Set.of(scene), model.retimed());
    }

    @Test
    void anActorsClipsShareARowAndStretchOneByOne() {
        MeshNode actor = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Actor");
        rig.getChildren().add(actor);
        ActorClip walk = SceneFactory.eINSTANCE.createActorClip();
        ActorClip wave = SceneFactory.eINSTANCE.createActorClip();
        wave.setStart(8);
        actor.getClips().addAll(List.of(walk, wave));
        model.update(scene);
        assertEquals(List.of(walk, wave), model.rows().get(5).lanes());
        assertEquals(12, model.end());

        assertEquals(5, model.follow(List.of(wave)));
        new Retiming(scene, model.selected()).resize(Retiming.Grip.START, -1.5);
        assertEquals(
                List.of(6.5, 5.5, 1.0, 4.0),
                List.of(wave.getStart(), wave.getLength(), wave.getSpeed(), walk.getLength()));
    }

    @Test
    void findsWhatIsUnderThePointer() {
        assertEquals(
                List.of("SPACE WHOLE", "BAR START", "BAR WHOLE", "BAR END", "SPACE WHOLE"),
                Stream.of(260, 277, 400, 575, 590).map(x -> part(x, 75)).toList());
        assertEquals(
                List.of(Kind.FOLD, Kind.NAME, Kind.MUTE, Kind.SOLO),
                Stream.of(8, 60, 175, 195).map(x -> hits().at(x, 95).kind()).toList());
        assertEquals(
                List.of("LOOP START", "LOOP WHOLE", "LOOP END", "RULER WHOLE"),
                Stream.of(226, 300, 428, 500).map(x -> part(x, 24)).toList());
        assertEquals(Kind.MARKER, hits().at(676, 36).kind());
        assertEquals(all(first, scaled), hits().at(329, 95).items());
        assertEquals(first, hits().at(329, 115).items());
    }

    @Test
    void aBandTakesTheBarsItTouchesAndTheKeysInside() {
        assertEquals(Set.copyOf(all(List.of(clip), second)), hits().within(6, 4, 3, -5));
        assertEquals(Set.copyOf(scaled), hits().within(0, 20, 4, 99));
    }

    @Test
    void theKeysOfAVectorCountAsOne() {
        model.select(hits().within(0, 20, 0, 99));
        assertEquals(1 + 3, model.selectedCount());
    }

    @Test
    void aVectorKeyThatIsDroppedOnAnotherReplacesItWhole() {
        Retiming move = new Retiming(scene, hits().at(329, 115).items());
        move.shift(3);
        move.drop();
        model.update(scene);
        assertEquals(first, model.rows().get(3).keys());
        assertEquals(first, hits().at(476, 115).items());
    }

    @Test
    void theSelectionFollowsTheRestOfTheIdeAndTheModel() {
        model.select(all(first, second));
        assertEquals(List.of(rig), model.subjects());
        second.forEach(KeyTracks::remove);
        model.update(scene);
        assertEquals(2, model.follow(List.of(rig)));
        assertEquals(Set.copyOf(first), model.selected());
        assertEquals(1, model.follow(cubes.getLegs()));
        assertEquals(Set.copyOf(cubes.getLegs()), model.selected());
        model.follow(List.of(cubes));
        assertEquals(Set.of(clip), model.selected());
    }

    private static List<EObject> all(List<? extends EObject> some, List<Key> more) {
        return Stream.<EObject>concat(some.stream(), more.stream()).toList();
    }

    private List<String> labels() {
        return model.rows().stream()
                .map(row -> " ".repeat(row.depth()) + row.label())
                .toList();
    }

    private String part(int x, int y) {
        return hits().at(x, y).kind() + " " + hits().at(x, y).grip();
    }

    private HitTest hits() {
        return new HitTest(layout, model, new PlayRange(0, 4), false);
    }
}
