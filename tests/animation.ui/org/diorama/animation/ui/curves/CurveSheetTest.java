package org.diorama.animation.ui.curves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.ui.rows.TimelineHit.Kind;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyHandles;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.Revaluing;
import org.diorama.scene.keys.SceneKeys;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A position with keys at 1, 3 and 5 s, on an axis from row 35 to row 285 with 50 pixels a second. */
class CurveSheetTest {
    private final Scene scene = Scenes.empty();
    private final Group rig = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Rig");
    private final TimelineModel model = new TimelineModel();
    private final CurveSheet sheet = new CurveSheet(model);
    private final TimelineLayout layout = new TimelineLayout(1000, 20, false, 0, 50, 0);
    private List<Track> tracks;
    private Key middle;

    @BeforeEach
    void build() {
        scene.getNodes().add(rig);
        Property<Object> position = Property.of(rig, ScenePackage.Literals.NODE__POSITION);
        KeyTracks.setKey(position, 1, new Vec3(0, 1, 50));
        middle = KeyTracks.setKey(position, 3, new Vec3(40, 3, 50)).get(0);
        KeyTracks.setKey(position, 5, new Vec3(100, 2, 50));
        tracks = KeyTracks.of(position);
        update();
    }

    @Test
    void framesAllCurvesOrTheChosenOrEachByItself() {
        assertEquals(List.of(260, 180, 60), rows(0));
        sheet.choose(List.of(tracks.get(1)));
        update();
        assertEquals(List.of(260, 60, 160), rows(1));
        sheet.toggle(List.of(tracks.get(0)));
        sheet.setNormalised(true);
        update();
        assertEquals(List.of(List.of(260, 180, 60), List.of(260, 60, 160)), List.of(rows(0), rows(1)));
    }

    @Test
    void findsKeysHandlesCurvesAndTheSidesOfTheBox() {
        assertEquals(List.of(middle), sheet.at(layout, 378, 182).items());
        assertEquals(List.of(tracks.get(2)), sheet.at(layout, 700, 161).items());
        assertEquals(Set.of(middle), sheet.within(4, 2, 10, 45));
        model.select(List.of(middle));
        // The automatic slope is that from the first key to the last: 25 a second, over a third of 2 s.
        assertEquals(Kind.HANDLE, sheet.at(layout, 376 + 33, 180 - 33).kind());
        model.select(tracks.get(0).getKeys());
        assertEquals(
                List.of(Kind.BOX, Kind.VALUE_BOX),
                List.of(
                        sheet.at(layout, 488, 120).kind(),
                        sheet.at(layout, 300, 48).kind()));
    }

    @Test
    void anAlignedHandleTurnsItsTwinAndAFreeOneDoesNot() {
        KeyHandles.moveTip(middle, true, new KeyHandles.Tip(4, 30));
        assertEquals(Handles.ALIGNED, middle.getHandles());
        assertArrayEquals(new double[] {-10, -10}, slopes(), 0.1);
        KeyHandles.setKind(middle, Handles.FREE);
        KeyHandles.moveTip(middle, false, new KeyHandles.Tip(2.5, 20));
        assertArrayEquals(new double[] {40, -10}, slopes(), 0.1);
        new Revaluing(tracks.get(0).getKeys()).apply(-2, track -> 0);
        assertArrayEquals(new double[] {-80, 20}, slopes(), 0.2);
        KeyHandles.setKind(middle, Handles.AUTOMATIC);
        assertArrayEquals(new double[] {-50, -50}, slopes(), 0.1);
    }

    /** Measures the slopes before and after the middle key on the curve that plays. */
    private double[] slopes() {
        Curve curve = SceneKeys.of(rig)
                .curves(Property.of(rig, ScenePackage.Literals.NODE__POSITION))
                .get(0);
        return new double[] {(curve.at(3) - curve.at(3 - 1e-4)) / 1e-4, (curve.at(3 + 1e-4) - curve.at(3)) / 1e-4};
    }

    private List<Integer> rows(int component) {
        TrackPlot plot = sheet.plotOf(tracks.get(component)).orElseThrow();
        return plot.track().getKeys().stream()
                .map(key -> sheet.axis().y(plot.height(key.getValue())))
                .toList();
    }

    private void update() {
        model.update(scene);
        sheet.update(35, 285, false);
    }
}
