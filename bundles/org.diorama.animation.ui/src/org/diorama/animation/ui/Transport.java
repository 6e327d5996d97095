package org.diorama.animation.ui;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import org.diorama.animation.ui.film.FilmWizard;
import org.diorama.scene.ui.document.BakeQueue;
import org.diorama.scene.ui.document.Playback;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.ui.IWorkbenchPart;

/**
 * The actions of the Timeline's buttons and keys. Each is also a command, such as {@code
 * org.diorama.animation.ui.next-key}, and its button's icon is named like the end of that id.
 */
enum Transport {
    START,
    PREVIOUS_KEY,
    BACK,
    PLAY,
    FORWARD,
    NEXT_KEY,
    END,
    LOOP,
    LOOP_FROM,
    LOOP_TO,
    KEY,
    AUTO_KEY,
    KEY_CAMERA,
    MARKER,
    CUT,
    BAKE,
    AUTO_BAKE,
    FILM;

    static Transport ofCommand(String id) {
        return valueOf(
                id.substring(id.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Runs the action on an editor's scene. It does nothing if the part is not a scene's editor. */
    void applyTo(IWorkbenchPart editor) {
        SceneDocument document = editor.getAdapter(SceneDocument.class);
        if (document == null || !document.isLoaded()) {
            return;
        }
        Playback playback = document.playback();
        PlayheadActions actions = new PlayheadActions(document);
        if (EnumSet.of(PREVIOUS_KEY, BACK, FORWARD, NEXT_KEY, END).contains(this)) {
            playback.pause();
        }
        switch (this) {
            case START -> playback.seek(playback.range().start());
            case PREVIOUS_KEY, NEXT_KEY -> actions.jump(this == NEXT_KEY);
            case BACK -> playback.seekFrame(playback.frame() - 1);
            case FORWARD -> playback.seekFrame(playback.frame() + 1);
            case END -> playback.seek(playback.range().end());
            case PLAY -> playOrPause(playback);
            case LOOP -> playback.setLooping(!playback.isLooping());
            case LOOP_FROM -> actions.startLoop();
            case LOOP_TO -> actions.endLoop();
            case KEY -> actions.keySelection();
            case AUTO_KEY -> playback.setAutoKeying(!playback.isAutoKeying());
            case KEY_CAMERA ->
                Optional.ofNullable(editor.getAdapter(Viewport.class))
                        .ifPresent(viewer -> actions.keyCamera(viewer.perspective()));
            case MARKER -> actions.addMarker();
            case CUT -> actions.cut();
            case BAKE -> bakeOrCancel(document.bakes());
            case AUTO_BAKE -> document.bakes().setAutomatic(!document.bakes().isAutomatic());
            case FILM -> FilmWizard.open(editor.getSite().getWorkbenchWindow());
        }
    }

    private static void playOrPause(Playback playback) {
        if (playback.isPlaying()) {
            playback.pause();
        } else {
            playback.play();
        }
    }

    private static void bakeOrCancel(BakeQueue bakes) {
        if (bakes.isActive()) {
            bakes.cancel();
        } else {
            bakes.start();
        }
    }
}
