package org.diorama.animation.ui;

import java.util.Collection;
import java.util.function.IntConsumer;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.widgets.Widget;

/** The state that the parts of one scene's Timeline share: its rows and selection, kept in step with the document. */
final class Timeline {
    private static final String IN_FRAMES = "rulerInFrames";

    private final SceneDocument document;
    private final TimelineModel model = new TimelineModel();
    private Runnable changed = () -> {};
    private IntConsumer reveal = row -> {};
    private boolean selecting;

    Timeline(SceneDocument document, Widget owner) {
        this.document = document;
        model.update(document.scene());
        model.follow(document.selection());
        document.modelChanged().add(owner, this::update);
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

    Ruler ruler() {
        return new Ruler(
                preferences().getBoolean(IN_FRAMES, false), document.playback().frameRate());
    }

    HitTest hitTest(TimelineLayout layout) {
        return new HitTest(
                layout, model.rows(), model.markers(), document.playback().range());
    }

    void countInFrames(boolean frames) {
        preferences().putBoolean(IN_FRAMES, frames);
        changed.run();
    }

    void fold(Collection<Element> elements, boolean folded) {
        elements.forEach(element -> model.setFolded(element, folded));
        update();
    }

    /** Selects clips, keys and markers, and in the rest of the IDE their elements. */
    void select(Collection<? extends EObject> items) {
        preview(items);
        if (!items.isEmpty() && model.selectedElements().isEmpty()) {
            return;
        }
        selecting = true;
        try {
            document.select(model.selectedElements());
        } finally {
            selecting = false;
        }
    }

    /** Selects in the Timeline alone, which is cheap enough for each move of a rubber band. */
    void preview(Collection<? extends EObject> items) {
        model.select(items);
        changed.run();
    }

    private void update() {
        model.update(document.scene());
        changed.run();
    }

    private void followSelection() {
        if (!selecting) {
            int row = model.follow(document.selection());
            if (row >= 0) {
                reveal.accept(row);
            }
        }
        changed.run();
    }

    private static IEclipsePreferences preferences() {
        return InstanceScope.INSTANCE.getNode("org.diorama.animation.ui");
    }
}
