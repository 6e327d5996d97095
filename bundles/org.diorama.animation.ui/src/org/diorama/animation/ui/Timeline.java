package org.diorama.animation.ui;

import java.util.Collection;
import java.util.function.IntConsumer;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Sheet;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.widgets.Widget;

/** What the parts of one scene's Timeline share: its rows and selection, kept in step with the document. */
final class Timeline {
    private static final String IN_FRAMES = "rulerInFrames";

    private final SceneDocument document;
    private final Sheet sheet = new Sheet();
    private Runnable changed = () -> {};
    private IntConsumer reveal = row -> {};
    private boolean selecting;

    Timeline(SceneDocument document, Widget owner) {
        this.document = document;
        sheet.update(document.scene());
        sheet.follow(document.selection());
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

    Sheet sheet() {
        return sheet;
    }

    Ruler ruler() {
        return new Ruler(
                preferences().getBoolean(IN_FRAMES, false), document.playback().frameRate());
    }

    HitTest hitTest(TimelineLayout layout) {
        return new HitTest(
                layout, sheet.rows(), sheet.markers(), document.playback().range());
    }

    void countInFrames(boolean frames) {
        preferences().putBoolean(IN_FRAMES, frames);
        changed.run();
    }

    void fold(Collection<Element> elements, boolean folded) {
        elements.forEach(element -> sheet.setFolded(element, folded));
        update();
    }

    /** Selects clips, keys and markers, and in the rest of the IDE their elements. */
    void select(Collection<? extends EObject> items) {
        preview(items);
        if (!items.isEmpty() && sheet.selectedElements().isEmpty()) {
            return;
        }
        selecting = true;
        try {
            document.select(sheet.selectedElements());
        } finally {
            selecting = false;
        }
    }

    /** Selects only here, which is cheap enough for each move of a rubber band. */
    void preview(Collection<? extends EObject> items) {
        sheet.select(items);
        changed.run();
    }

    private void update() {
        sheet.update(document.scene());
        changed.run();
    }

    private void followSelection() {
        if (!selecting) {
            int row = sheet.follow(document.selection());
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
