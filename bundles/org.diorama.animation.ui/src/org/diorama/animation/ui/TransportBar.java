package org.diorama.animation.ui;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.base.FrameRate;
import org.diorama.base.Numbers;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.Playback;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Actions;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IWorkbenchPart;

/** The buttons that play and set keys, the time, and the buttons that bake and render. */
final class TransportBar {
    private static final int TIME_WIDTH = 140;
    private static final int SHORT_TIME_WIDTH = 62;
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private final IWorkbenchPart editor;
    private final SceneDocument document;
    private final Composite bar;
    private final ToolItem play;
    private final ToolItem loop;
    private final ToolItem speed;
    private final ToolItem rate;
    private final ToolItem autoKey;
    private final ToolItem bake;
    private final CLabel time;
    private final CLabel updating;
    private boolean showsFrame = true;
    private boolean hasRoomToSayUpdating;

    TransportBar(Composite parent, IWorkbenchPart editor, Timeline timeline, TimelineActions actions) {
        this.editor = editor;
        document = timeline.document();
        Playback playback = document.playback();
        bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(2, 0).applyTo(bar);

        ToolBar left = new ToolBar(bar, SWT.FLAT | SWT.RIGHT);
        button(left, SWT.PUSH, Transport.START, "Go to the start (Home)");
        button(left, SWT.PUSH, Transport.PREVIOUS_KEY, "Previous key (Up). Left goes back a frame");
        play = button(left, SWT.PUSH, Transport.PLAY, "Play or pause (Space)");
        button(left, SWT.PUSH, Transport.NEXT_KEY, "Next key (Down). Right goes on a frame");
        button(left, SWT.PUSH, Transport.END, "Go to the end (End)");
        loop = button(left, SWT.CHECK, Transport.LOOP, "Loop (Shift+L)");
        speed = menu(
                left,
                "Speed",
                menu -> SPEEDS.forEach(factor -> menu.add(
                        Menus.checkBox(times(factor), factor == playback.speed(), () -> playback.setSpeed(factor)))));
        rate = menu(left, "Seconds or frames, and the frame rate", menu -> TimelineMenu.fillRuler(menu, timeline));
        new ToolItem(left, SWT.SEPARATOR);
        button(left, SWT.PUSH, Transport.KEY, "Key the selection (K)");
        autoKey = button(left, SWT.CHECK, Transport.AUTO_KEY, "Auto-key: every edit sets a key (Shift+K)");
        button(left, SWT.PUSH, Transport.KEY_CAMERA, Texts.keys("Key the camera at this view (Ctrl+Alt+K)"));
        button(left, SWT.PUSH, Transport.MARKER, "Mark this time (M)");
        button(left, SWT.PUSH, Transport.CUT, "Cut to the selected camera, or to the next (C)");
        new ToolItem(left, SWT.SEPARATOR);
        addCurveSwitches(left, timeline);

        time = new CLabel(bar, SWT.LEFT);
        time.setToolTipText("Click to type a time");
        time.addListener(SWT.MouseUp, event -> actions.timing().goToTime());
        GridDataFactory.fillDefaults().hint(TIME_WIDTH, SWT.DEFAULT).applyTo(time);
        updating = new CLabel(bar, SWT.RIGHT);
        updating.setText("Updating…");
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(updating);

        ToolBar right = new ToolBar(bar, SWT.FLAT | SWT.RIGHT);
        bake = button(right, SWT.PUSH, Transport.BAKE, "Simulate the falls that have changed (B)");
        button(right, SWT.PUSH, Transport.FILM, "Render frames or a video");

        bar.addListener(SWT.Resize, event -> shareRoom());
        playback.changed().add(bar, this::showPlayback);
        document.modelChanged().add(bar, this::showPlayback);
        document.bakes().changed().add(bar, this::showBakes);
        document.compilation().changed().add(bar, this::showBakes);
        document.compilation().slowed().add(bar, this::showBakes);
        showPlayback();
        showBakes();
    }

    Control control() {
        return bar;
    }

    private void addCurveSwitches(ToolBar parent, Timeline timeline) {
        ToolItem curves = item(parent, SWT.CHECK, "Curves (G)", timeline::toggleCurves);
        curves.setImage(icon("curves"));
        ToolItem normalised =
                item(parent, SWT.CHECK, "Normalise: give each curve the whole height (N)", timeline::toggleNormalised);
        normalised.setImage(icon("normalise"));
        normalised.setEnabled(false);
        timeline.faceChanged().add(bar, () -> {
            check(curves, timeline.curves().isPresent());
            normalised.setEnabled(timeline.curves().isPresent());
            check(normalised, timeline.curves().filter(CurveSheet::isNormalised).isPresent());
        });
    }

    /** In a narrow window the texts give way whole, before any button does. The playhead shows the time too. */
    private void shareRoom() {
        int spare = bar.getSize().x
                - 6
                - Stream.of(bar.getChildren())
                        .filter(ToolBar.class::isInstance)
                        .mapToInt(buttons -> buttons.computeSize(SWT.DEFAULT, SWT.DEFAULT).x)
                        .sum();
        showsFrame = spare >= TIME_WIDTH;
        ((GridData) time.getLayoutData()).widthHint =
                showsFrame ? TIME_WIDTH : spare < SHORT_TIME_WIDTH ? 0 : SHORT_TIME_WIDTH;
        hasRoomToSayUpdating = spare >= TIME_WIDTH + updating.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
        showTime();
        bar.layout(true, true);
    }

    private void showTime() {
        Playback playback = document.playback();
        time.setText(String.format(Locale.ROOT, "%.2f s", playback.time())
                + (showsFrame ? "   Frame " + playback.frame() : ""));
    }

    private void showPlayback() {
        Playback playback = document.playback();
        show(play, "", playback.isPlaying() ? "pause" : "play");
        show(speed, times(playback.speed()), "");
        show(rate, FrameRate.label(playback.frameRate()) + " fps", "");
        show(autoKey, "", playback.isAutoKeying() ? "recording" : "auto-key");
        check(loop, playback.isLooping());
        check(autoKey, playback.isAutoKeying());
        showTime();
    }

    private void showBakes() {
        CompiledScene scene = document.compiled();
        boolean active = document.bakes().isActive();
        bake.setEnabled(
                active || !scene.bakes().isEmpty() || document.compilation().isSlow());
        show(bake, active ? "Cancel" : "Bake", active ? "stop" : "bake");
        updating.setVisible(hasRoomToSayUpdating && document.compilation().isSlow());
    }

    /** Touches the item only when it changes, since this runs at every step of playback. */
    private void show(ToolItem item, String text, String icon) {
        if (!icon.isEmpty() && item.getImage() != icon(icon)) {
            item.setImage(icon(icon));
        }
        if (!item.getText().equals(text)) {
            item.setText(text);
            shareRoom();
        }
    }

    private static void check(ToolItem item, boolean on) {
        if (item.getSelection() != on) {
            item.setSelection(on);
        }
    }

    private ToolItem button(ToolBar parent, int style, Transport action, String tip) {
        ToolItem item = item(parent, style, tip, () -> action.applyTo(editor));
        item.setImage(icon(action.id()));
        return item;
    }

    private static ToolItem menu(ToolBar parent, String tip, Consumer<IMenuManager> fill) {
        ToolItem item = new ToolItem(parent, SWT.PUSH);
        item.setToolTipText(tip);
        Actions.attachDropDown(item, fill);
        return item;
    }

    private static ToolItem item(ToolBar parent, int style, String tip, Runnable work) {
        ToolItem item = new ToolItem(parent, style);
        item.setToolTipText(tip);
        item.addListener(SWT.Selection, event -> work.run());
        return item;
    }

    private static String times(double factor) {
        return Numbers.exact(factor) + "×";
    }

    private static Image icon(String name) {
        return Icons.image(TransportBar.class, name);
    }
}
