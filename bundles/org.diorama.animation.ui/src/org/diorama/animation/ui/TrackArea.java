package org.diorama.animation.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.curves.ValueAxis;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.paint.TimelinePainter;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.assets.sound.SoundFiles;
import org.diorama.base.SafeFiles;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.FileDropTarget;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** The canvas that shows the ruler and the rows, and the handling of its mouse and keys. */
final class TrackArea {
    private static final int DRAG_THRESHOLD = 4;
    private static final int MILLIS_BETWEEN_SCROLLS = 40;

    private final Timeline timeline;
    private final Canvas canvas;
    private final TimelineScroller scroller;
    private final ClickHandler clicks;
    private final TimelineMenu contextMenu;
    private final TimelineActions actions;
    private final FilterBox filter;
    private final Runnable edgeScroller = this::scrollAtEdge;
    private @Nullable TimelineDrag drag;
    private TimelineDrag.MouseState pressed = new TimelineDrag.MouseState(0, 0, 0);
    private TimelineDrag.MouseState pointer = pressed;
    private boolean moved;
    private boolean panning;
    private DragFeedback feedback = DragFeedback.NONE;
    private double shownTime;

    /** What was under the pointer when the context menu was asked for. */
    private TimelineHit menuHit = TimelineHit.of(TimelineHit.Kind.NOTHING, 0);

    TrackArea(Composite parent, Timeline timeline, TimelineActions actions) {
        this.timeline = timeline;
        this.actions = actions;
        SceneDocument document = timeline.document();
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL | SWT.H_SCROLL) {
            /** A composite would hand the focus to the filter, which would then swallow the keys. */
            @Override
            public boolean setFocus() {
                return forceFocus();
            }
        };
        canvas.setData("label", "tracks");
        // An edit may have moved or deleted what the tooltip describes.
        timeline.document().modelChanged().add(canvas, () -> canvas.setToolTipText(null));
        scroller = new TimelineScroller(canvas, timeline);
        filter = new FilterBox(canvas, timeline, scroller.layout());
        canvas.setData("curves", (Supplier<Optional<CurveSheet>>) timeline::curves);
        canvas.setData("layout", (Supplier<TimelineLayout>) scroller::layout);
        clicks = new ClickHandler(timeline, actions);
        contextMenu = new TimelineMenu(timeline, actions, this::fit);
        canvas.addPaintListener(event -> new TimelinePainter(
                        event.gc, canvas, scroller.layout(), timeline.ruler(), timeline.model(), document)
                .paint(timeline.curves(), feedback, preview(), new Point(pointer.x(), pointer.y())));
        canvas.addListener(SWT.Resize, event -> update());
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.KeyDown, this::key);
        canvas.addListener(SWT.MenuDetect, event -> {
            Point at = canvas.toControl(event.x, event.y);
            menuHit = hitAt(at.x, at.y);
            canvas.setToolTipText(null);
            List<EObject> items = menuHit.items().stream()
                    .filter(item -> !(item instanceof Scene))
                    .<EObject>flatMap(item -> item instanceof Track track ? track.getKeys().stream() : Stream.of(item))
                    .toList();
            if (!timeline.model().selected().containsAll(items)) {
                timeline.select(items);
            }
        });
        FileDropTarget.ofFiles(canvas, this::drop);
        timeline.listen(this::update, scroller::reveal);
        document.playback().changed().add(canvas, this::followPlayhead);
        document.compilation().changed().add(canvas, canvas::redraw);
        document.bakes().changed().add(canvas, canvas::redraw);
    }

    Control control() {
        return canvas;
    }

    FilterBox filter() {
        return filter;
    }

    void fillContextMenu(IMenuManager menu) {
        contextMenu.fill(menu, menuHit);
    }

    /** Zooms to show the whole length of the scene, or in the curve editor the selected keys or else all. */
    void fit() {
        timeline.changeCurves(CurveSheet::frame);
        timeline.curves()
                .flatMap(CurveSheet::toFrame)
                .ifPresentOrElse(
                        box -> scroller.fit(box.start(), box.end()),
                        () -> scroller.fit(0, timeline.model().end()));
    }

    /** Adds sound files at the frame where they are dropped. One that lands near the left edge starts there. */
    private void drop(List<Path> files, Point place) {
        TimelineLayout layout = scroller.layout();
        boolean isAtEdge = place.x < TimelineLayout.NAMES_WIDTH + 2 * TimelineLayout.MARGIN;
        double start = timeline.ruler().nearestFrame(isAtEdge ? layout.firstSecond() : layout.timeAt(place.x));
        for (Path file : files) {
            if (SoundFiles.EXTENSIONS.contains(SafeFiles.extension(file))) {
                timeline.document().addSound(file, KeyTimes.tidyTime(start));
            } else {
                MessageDialog.openInformation(
                        canvas.getShell(),
                        "Cannot add " + file.getFileName(),
                        "The Timeline takes sounds (" + String.join(", ", SoundFiles.EXTENSIONS) + ").");
            }
        }
    }

    private Preview preview() {
        TimelineDrag dragging = drag;
        return dragging == null ? Preview.NONE : dragging.preview();
    }

    private void update() {
        scroller.update(drag != null);
    }

    private void followPlayhead() {
        double time = timeline.document().playback().time();
        if (drag == null && time != shownTime && scroller.layout().width() > TimelineLayout.NAMES_WIDTH) {
            scroller.show(scroller.layout().revealing(time));
        }
        shownTime = time;
        canvas.redraw();
    }

    private TimelineHit hitAt(int x, int y) {
        return timeline.hitAt(scroller.layout(), x, y);
    }

    private void press(Event event) {
        canvas.setFocus();
        end(dragging -> dragging.release(moved));
        pressed = new TimelineDrag.MouseState(event.x, event.y, event.stateMask);
        moved = false;
        panning = event.button == 2;
        TimelineLayout before = scroller.layout();
        if (panning) {
            Optional<ValueAxis> axis = timeline.curves().map(CurveSheet::axis);
            drag = (to, layout) -> {
                scroller.show(before.panned(pressed.x() - to.x()));
                axis.ifPresentOrElse(
                        from -> timeline.changeCurves(sheet -> sheet.show(from.panned(to.y() - pressed.y()))),
                        () -> scroller.scrollTo(before.scrolledRows() + (pressed.y() - to.y()) / before.rowHeight()));
                return DragFeedback.NONE;
            };
        } else if (event.button == 1) {
            drag = clicks.press(hitAt(event.x, event.y), pressed, before).orElse(null);
        }
    }

    private void move(Event event) {
        if (drag != null && event.type == SWT.MouseMove && (event.stateMask & SWT.BUTTON_MASK) == 0) {
            // GTK gives a late move the pointer's present state. The release follows, with the right place.
            return;
        }
        pointer = new TimelineDrag.MouseState(event.x, event.y, event.stateMask);
        if (drag == null) {
            TimelineHit hit = hitAt(event.x, event.y);
            HoverHints.show(canvas, hit, timeline);
        } else if (moved) {
            follow();
        } else if (Math.abs(event.x - pressed.x()) + Math.abs(event.y - pressed.y()) >= DRAG_THRESHOLD) {
            moved = true;
            canvas.setToolTipText(null);
            follow();
            canvas.getDisplay().timerExec(MILLIS_BETWEEN_SCROLLS, edgeScroller);
        }
    }

    private void follow() {
        TimelineDrag dragging = drag;
        if (dragging != null) {
            feedback = dragging.move(pointer, scroller.layout());
            canvas.redraw();
        }
    }

    private void scrollAtEdge() {
        if (drag != null && !panning && !canvas.isDisposed()) {
            if (scroller.approach(
                    pointer.x(),
                    pointer.y(),
                    drag instanceof BandDrag && timeline.curves().isEmpty())) {
                follow();
            }
            canvas.getDisplay().timerExec(MILLIS_BETWEEN_SCROLLS, edgeScroller);
        }
    }

    private void release(Event event) {
        if (drag != null) {
            // A busy window system may have held back the last move.
            move(event);
        }
        end(dragging -> dragging.release(moved));
        if (event.button == 1 && event.count == 2 && !moved) {
            clicks.doubleClick(hitAt(event.x, event.y), scroller.layout().timeAt(event.x));
        }
    }

    private void key(Event event) {
        if (event.keyCode == SWT.ESC) {
            end(TimelineDrag::cancel);
        } else if (event.character == '+' || event.character == '=' || event.character == '-') {
            scroller.zoom(
                    event.character == '-' ? 1 / 1.5 : 1.5,
                    timeline.document().playback().time());
        } else if (drag == null && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
            switch (event.keyCode) {
                case SWT.F2 -> actions.renameSelected();
                case 's' -> actions.split();
                case 'g' -> timeline.toggleCurves();
                case 'n' -> timeline.toggleNormalised();
                default -> {}
            }
        }
    }

    private void end(Consumer<TimelineDrag> how) {
        TimelineDrag dragging = drag;
        if (dragging != null) {
            drag = null;
            feedback = DragFeedback.NONE;
            how.accept(dragging);
            update();
        }
    }
}
