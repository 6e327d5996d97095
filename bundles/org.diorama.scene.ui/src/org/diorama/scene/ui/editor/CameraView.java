package org.diorama.scene.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.graph.Cuts;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Rendering;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Has a viewport look through a scene's camera, or through whichever its cuts choose, until the user moves away. */
final class CameraView {
    private final SceneDocument document;
    private final Viewport viewer;

    /** The scene's cameras as they were at the last change of the scene or the time. */
    private List<SceneCamera> cameras = List.of();

    private Cuts cuts = Cuts.NONE;
    private String chosenId = "";
    private boolean followsCuts = true;

    CameraView(SceneDocument document, Viewport viewer) {
        this.document = document;
        this.viewer = viewer;
        Control canvas = viewer.getControl();
        viewer.addMarks(view -> lookedThrough().isEmpty()
                ? List.of()
                : FrameGuides.marks(canvas.getSize(), Rendering.aspect(document.scene()), Preference.GUIDES.isOn()));
        document.compilation().changed().add(canvas, () -> follow(true));
        document.playback().changed().add(canvas, () -> follow(false));
        document.modelChanged().add(canvas, () -> follow(false));
        canvas.addListener(SWT.Resize, event -> follow(false));
    }

    void fillMenu(IMenuManager menu) {
        if (!document.atPlayhead().cuts().shots().isEmpty()) {
            menu.add(Menus.action("Follow the &Cuts", "camera", this::followCuts));
        }
        for (SceneCamera camera : document.atPlayhead().cameras()) {
            menu.add(Menus.action(Menus.plain(camera.name()), "camera", () -> choose(camera.id())));
        }
    }

    /** Another camera that stayed selected would be the one that is moved or keyed next. */
    private void choose(String id) {
        if (!document.selected(Camera.class).isEmpty()) {
            document.select(Scenes.find(document.scene(), id).stream().toList());
        }
        lookThrough(id);
    }

    /** Without cuts, it looks through the first camera, if there is one. */
    void followCuts() {
        followsCuts = true;
        cameras = document.atPlayhead().cameras();
        cuts = document.atPlayhead().cuts();
        liveCamera().ifPresent(this::show);
    }

    void lookThrough(String id) {
        followsCuts = false;
        find(id).ifPresent(this::show);
    }

    void next() {
        if (!cameras.isEmpty()) {
            int now = lookedThrough().map(cameras::indexOf).orElse(-1);
            choose(cameras.get((now + 1) % cameras.size()).id());
        }
    }

    /** Of several cameras in one place, it is the one that was chosen. */
    private Optional<SceneCamera> lookedThrough() {
        Viewpoint view = viewer.viewpoint();
        return cameras.stream()
                .filter(camera -> camera.isSeenThrough(view))
                .max(Comparator.comparing(camera -> camera.id().equals(chosenId)));
    }

    /** Says what the view looks through, or nothing if that is no camera. */
    Optional<String> label() {
        return lookedThrough().map(camera -> (isOnCuts() ? "Cuts, through " : "Through ") + camera.name());
    }

    private boolean isOnCuts() {
        return followsCuts && !cuts.shots().isEmpty();
    }

    /** Moves the view with the camera that it looks through, if there is one. */
    private void follow(boolean isEdited) {
        Optional<SceneCamera> old = lookedThrough();
        Optional<SceneCamera> arrived = isEdited ? justArrived() : Optional.empty();
        cameras = document.atPlayhead().cameras();
        if (arrived.isPresent()) {
            followsCuts &= arrived.equals(liveCamera());
            show(arrived.get());
            return;
        }
        // Whoever edits the cuts wants to see them.
        followsCuts |= !cuts.equals(document.atPlayhead().cuts());
        cuts = document.atPlayhead().cuts();
        old.flatMap(camera -> isOnCuts() ? liveCamera() : find(camera.id())).ifPresent(this::show);
    }

    /** Finds a camera that has just been added or moved at the view. What it looks at may turn it another way. */
    private Optional<SceneCamera> justArrived() {
        return document.atPlayhead().cameras().stream()
                .filter(camera ->
                        isHere(camera) && find(camera.id()).filter(this::isHere).isEmpty())
                .findFirst();
    }

    private boolean isHere(SceneCamera camera) {
        return camera.viewpoint().position().distance(viewer.viewpoint().position()) < 1e-3;
    }

    private void show(SceneCamera camera) {
        chosenId = camera.id();
        document.setViewedCamera(chosenId);
        viewer.lookThrough(camera.viewpoint(), Rendering.aspect(document.scene()));
    }

    private Optional<SceneCamera> liveCamera() {
        return document.compiled().runtime().cameraAt(document.playback().time());
    }

    private Optional<SceneCamera> find(String id) {
        return cameras.stream().filter(camera -> camera.id().equals(id)).findFirst();
    }
}
