package org.diorama.scene.ui.editor;

import java.util.Optional;
import java.util.Set;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.editor.NearColliders.Picked;
import org.diorama.scene.ui.editor.NearColliders.Wanted;
import org.diorama.scene.ui.handles.Searches;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shows in a viewport the colliders of the selection, or all that are near the eye. */
final class ColliderView {
    private final SceneDocument document;
    private final Viewport viewer;
    private final Searches searches;
    private final NearColliders near = new NearColliders();
    private Set<String> selected = Set.of();
    private Picked shown = Picked.NONE;
    private boolean showsAll;

    ColliderView(SceneDocument document, Viewport viewer) {
        this.document = document;
        this.viewer = viewer;
        Control canvas = viewer.getControl();
        searches = new Searches(canvas);
        document.compilation().changed().add(canvas, this::update);
        document.playback().changed().add(canvas, this::update);
        Preference.follow(canvas, this::update);
        viewer.addFrameListener(frame -> {
            if (viewer.viewpoint().position().distance(shown.eye()) > shown.slack()) {
                update();
            }
        });
    }

    boolean showsAll() {
        return showsAll;
    }

    void toggleAll() {
        showsAll = !showsAll;
        update();
    }

    void select(Set<String> ids) {
        if (!ids.equals(selected)) {
            selected = ids;
            update();
        }
    }

    private void update() {
        if (isOff()) {
            show(Picked.NONE);
            return;
        }
        Wanted wanted = new Wanted(
                document.compiled().runtime(),
                document.playback().time(),
                showsAll ? Optional.empty() : Optional.of(selected));
        Vector3dc eye = new Vector3d(viewer.viewpoint().position());
        searches.latest(() -> near.pick(wanted, eye), picked -> show(isOff() ? Picked.NONE : picked));
    }

    /** What plays is there to be watched. */
    private boolean isOff() {
        return !showsAll
                && (selected.isEmpty()
                        || !Preference.SELECTED_COLLIDERS.isOn()
                        || document.playback().isPlaying());
    }

    private void show(Picked picked) {
        shown = picked;
        viewer.setWashes(this, picked.washes());
    }
}
