package org.diorama.animation.ui;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.document.Remembered;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.ChangeNotifier;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.widgets.Widget;

/**
 * The state that the parts of one scene's Timeline share: its rows, curves and selection, kept in step with the
 * document.
 */
final class Timeline {
    private static final String IN_FRAMES = "rulerInFrames";

    private final SceneDocument document;
    private final TimelineModel model = new TimelineModel();
    private final CurveSheet curves = new CurveSheet(model);
    private final ChangeNotifier faceChanged = new ChangeNotifier();
    private Runnable changed = () -> {};
    private IntConsumer reveal = row -> {};
    private boolean selecting;
    private boolean showsCurves;

    Timeline(SceneDocument document, Widget owner) {
        this.document = document;
        model.fold(Remembered.FOLDED_TIMELINE_ROWS.load(document.file()));
        model.hear(document.compiled());
        model.update(document.scene());
        model.follow(document.selection());
        document.modelChanged().add(owner, this::update);
        document.compilation().changed().add(owner, this::followSounds);
        document.selectionChanged().add(owner, this::followSelection);
    }

    /** @param rowToReveal is told the row of what was selected elsewhere */
    void listen(Runnable anyChange, IntConsumer rowToReveal) {
        changed = anyChange;
        reveal = rowToReveal;
    }

    SceneDocument document() {
        return document;
    }

    Conductor conductor() {
        return document.scene().getConductor();
    }

    TimelineModel model() {
        return model;
    }

    /** Returns the curves while the Timeline shows them. */
    Optional<CurveSheet> curves() {
        return showsCurves ? Optional.of(curves) : Optional.empty();
    }

    /** Fires when the Timeline turns from its rows to its curves or back, and when those are scaled another way. */
    ChangeNotifier faceChanged() {
        return faceChanged;
    }

    void toggleCurves() {
        showsCurves = !showsCurves;
        model.setOnlyKeys(showsCurves);
        model.update(document.scene());
        chooseCurves();
        faceChanged.fire();
        followSelection();
    }

    void toggleNormalised() {
        changeCurves(sheet -> sheet.setNormalised(!sheet.isNormalised()));
        faceChanged.fire();
    }

    /** Changes which curves show, or how, if any do. */
    void changeCurves(Consumer<CurveSheet> change) {
        curves().ifPresent(change);
        changed.run();
    }

    Ruler ruler() {
        return new Ruler(
                preferences().getBoolean(IN_FRAMES, false), document.playback().frameRate());
    }

    HitTest hitTest(TimelineLayout layout) {
        return new HitTest(layout, model, document.playback().range(), showsCurves);
    }

    TimelineHit hitAt(TimelineLayout layout, int x, int y) {
        return showsCurves && x >= TimelineLayout.NAMES_WIDTH && y >= layout.headerHeight()
                ? curves.at(layout, x, y)
                : hitTest(layout).at(x, y);
    }

    void countInFrames(boolean frames) {
        preferences().putBoolean(IN_FRAMES, frames);
        changed.run();
    }

    void fold(Collection<? extends Element> elements, boolean folded) {
        elements.forEach(element -> model.setFolded(element, folded));
        Remembered.FOLDED_TIMELINE_ROWS.save(document.file(), model.folded());
        update();
    }

    void filter(String text) {
        model.setFilter(text);
        update();
    }

    /**
     * Selects items, and in the rest of the IDE what they stand for. If that is nothing, the scene's own selection
     * stays, since new keys are set for it.
     */
    void select(Collection<? extends EObject> items) {
        preview(items);
        publish(model.subjects());
    }

    /** Selects all that is in a row, and in the rest of the IDE only its element. */
    void selectRow(TimelineRow row) {
        preview(row.items());
        publish(
                row.subject() instanceof Element && row.kind() != TimelineRow.Kind.LEGS
                        ? List.of(row.subject())
                        : model.subjects());
    }

    /** Selects in the Timeline alone, which is cheap enough for each move of a rubber band. */
    void preview(Collection<? extends EObject> items) {
        model.select(items);
        changed.run();
    }

    /** Selects in the rest of the IDE alone. */
    void selectInDocument(List<? extends EObject> objects) {
        selecting = true;
        try {
            document.select(objects);
        } finally {
            selecting = false;
        }
    }

    /** Properties gets the selection's times only if it can set them all. */
    private void publish(List<EObject> subjects) {
        if (!subjects.isEmpty()) {
            selectInDocument(subjects);
        }
        boolean areMoments = model.selected().stream()
                .allMatch(item -> item instanceof Key || item instanceof Marker || item instanceof Cut);
        document.selectMoments(areMoments ? List.copyOf(model.selected()) : List.of());
    }

    private void update() {
        model.update(document.scene());
        changed.run();
    }

    private void followSounds() {
        model.hear(document.compiled());
        if (!conductor().getSounds().isEmpty()) {
            changed.run();
        }
    }

    private void followSelection() {
        if (!selecting) {
            int row = model.follow(document.selection());
            chooseCurves();
            if (row >= 0) {
                reveal.accept(row);
            }
        }
        changed.run();
    }

    /** Chooses the curves that have selected keys, or else those of the selected elements. */
    private void chooseCurves() {
        if (showsCurves) {
            List<Track> keyed = model.selected(Key.class).stream()
                    .map(key -> (Track) key.eContainer())
                    .toList();
            curves.choose(keyed.isEmpty() ? KeyTracks.under(document.scene(), document.selection()) : keyed);
        }
    }

    private static IEclipsePreferences preferences() {
        return InstanceScope.INSTANCE.getNode("org.diorama.animation.ui");
    }
}
