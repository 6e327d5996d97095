package org.diorama.animation.ui;

import static org.diorama.scene.ui.Menus.action;
import static org.diorama.scene.ui.Menus.checkBox;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.base.FrameRate;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.CurveEnds;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Extrapolation;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyHandles;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.BakeQueue;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Texts;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;

/** The Timeline's context menu. */
record TimelineMenu(Timeline timeline, TimelineActions actions, Runnable fit) {
    private static final List<Double> FRAME_RATES =
            List.of(12.0, 23.976, 24.0, 25.0, 29.97, 30.0, 50.0, 59.94, 60.0, 120.0);
    private static final List<Interpolation> USUAL =
            List.of(Interpolation.SMOOTH, Interpolation.EASED, Interpolation.LINEAR, Interpolation.STEP);

    void fill(IMenuManager menu, TimelineHit hit) {
        TimelineModel model = timeline.model();
        boolean any = !model.selected().isEmpty();
        if (!model.selected(Key.class).isEmpty()) {
            addKeyItems(menu, model.selected(Key.class));
        }
        if (hit.row().filter(row -> row.kind() == TimelineRow.Kind.CUTS).isPresent()) {
            addCutItems(menu, model.selected(Cut.class));
        }
        if (actions.renamable().isPresent()) {
            menu.add(action("&Rename...\tF2", true, actions::renameSelected));
        }
        if (!model.selected(Leg.class).isEmpty() || !model.selected(Clip.class).isEmpty() || actions.canSplit()) {
            menu.add(action("Spl&it at the Playhead\tS", actions.canSplit(), actions::split));
        }
        menu.add(action(Texts.keys("&Copy\tCtrl+C"), actions.canCopy(), actions::copy));
        menu.add(action(Texts.keys("&Paste\tCtrl+V"), actions.canPaste(), actions::paste));
        menu.add(action(Texts.keys("D&uplicate\tCtrl+D"), actions.canDuplicate(), actions::duplicate));
        menu.add(action("&Delete\tDelete", any, actions::delete));
        menu.add(new Separator());
        addTimingItems(menu, any && hit.bar(Bar.Whole.class).isEmpty());
        menu.add(new Separator());
        menu.add(checkBox("Cur&ves\tG", timeline.curves().isPresent(), timeline::toggleCurves));
        menu.add(action(
                timeline.curves().isPresent() && any ? "Frame the Selection\tF" : "Show Everything\tF", true, fit));
        BakeQueue bakes = timeline.document().bakes();
        menu.add(checkBox(
                "&Bake After Each Edit\tShift+B", bakes.isAutomatic(), () -> bakes.setAutomatic(!bakes.isAutomatic())));
        List<Element> elements = Scenes.all(timeline.document().scene(), Element.class);
        menu.add(action("&Fold All", true, () -> timeline.fold(elements, true)));
        menu.add(action("Unfold &All", true, () -> timeline.fold(elements, false)));
    }

    /** Fills in the choices of how the ruler counts, and of the scene's frame rate. */
    static void fillRuler(IMenuManager menu, Timeline timeline) {
        Ruler ruler = timeline.ruler();
        menu.add(checkBox("Count in &Seconds", !ruler.inFrames(), () -> timeline.countInFrames(false)));
        menu.add(checkBox("Count in &Frames", ruler.inFrames(), () -> timeline.countInFrames(true)));
        menu.add(new Separator());
        for (double rate : FRAME_RATES) {
            menu.add(checkBox(
                    FrameRate.label(rate) + " Frames a Second",
                    FrameRate.exact(rate) == ruler.frameRate(),
                    () -> timeline.document()
                            .edit("Set Frame Rate", () -> timeline.conductor().setFrameRate(rate))));
        }
    }

    private void addKeyItems(IMenuManager menu, List<Key> keys) {
        addChoices(menu, keys, USUAL, Key::getInterpolation, Key::setInterpolation, "Set Interpolation");
        IMenuManager easings = Menus.submenu(menu, "&Easing", "");
        addChoices(
                easings,
                keys,
                Interpolation.VALUES.stream()
                        .filter(kind -> !USUAL.contains(kind))
                        .toList(),
                Key::getInterpolation,
                Key::setInterpolation,
                "Set Easing");
        easings.add(new Separator());
        addChoices(easings, keys, CurveEnds.VALUES, Key::getEnds, Key::setEnds, "Set Easing");
        addChoices(
                Menus.submenu(menu, "&Handles", ""),
                keys,
                Handles.VALUES,
                Key::getHandles,
                KeyHandles::setKind,
                "Set Handles");
        List<Track> tracks =
                keys.stream().map(key -> (Track) key.eContainer()).distinct().toList();
        addChoices(
                Menus.submenu(menu, "After the Last &Key", ""),
                tracks,
                Extrapolation.VALUES,
                Track::getAfter,
                Track::setAfter,
                "Set Extrapolation");
        menu.add(new Separator());
    }

    private <O, T extends Enumerator> void addChoices(
            IMenuManager menu,
            List<O> objects,
            List<T> choices,
            Function<O, T> getter,
            BiConsumer<O, T> setter,
            String label) {
        for (T choice : choices) {
            menu.add(checkBox(
                    Features.capitalised(choice.getLiteral()),
                    objects.stream().map(getter).allMatch(choice::equals),
                    () -> timeline.document()
                            .edit(label, () -> objects.forEach(object -> setter.accept(object, choice)))));
        }
    }

    private void addCutItems(IMenuManager menu, List<Cut> cuts) {
        SceneDocument document = timeline.document();
        IMenuManager adding = Menus.submenu(menu, "Cut at the Playhead to", "camera");
        IMenuManager changing =
                cuts.isEmpty() ? new MenuManager() : Menus.submenu(menu, "Change the Camera to", "camera");
        for (Camera camera : Scenes.all(document.scene(), Camera.class)) {
            String name = Menus.plain(camera.getName());
            adding.add(action(name, true, () -> new PlayheadActions(document).cutTo(camera)));
            changing.add(checkBox(
                    name,
                    cuts.stream().allMatch(cut -> cut.getCamera() == camera),
                    () -> document.edit("Change Camera", () -> cuts.forEach(cut -> cut.setCamera(camera)))));
        }
        menu.add(new Separator());
    }

    /** @param ofSelection whether the items act on the selection, and not on the whole scene */
    private void addTimingItems(IMenuManager menu, boolean ofSelection) {
        TimingActions timing = actions.timing();
        menu.add(action(
                ofSelection ? "Change &Speed..." : "Change the Scene's &Speed...",
                true,
                () -> timing.changeSpeed(
                        ofSelection
                                ? timeline.model().retimed()
                                : Set.of(timeline.document().scene()))));
        IMenuManager time = Menus.submenu(menu, "&Time", "");
        time.add(action("&Move to Time...", ofSelection, timing::moveToTime));
        time.add(action("&Stagger...", ofSelection, timing::stagger));
        time.add(new Separator());
        time.add(action("&Insert Time...", true, timing::insertTime));
        time.add(action("&Remove Time...", true, timing::removeTime));
        time.add(action("&Go to Time...", true, timing::goToTime));
        IMenuManager loop = Menus.submenu(menu, "L&oop", "");
        PlayheadActions playhead = new PlayheadActions(timeline.document());
        loop.add(action("From the Playhead\tI", true, playhead::startLoop));
        loop.add(action("To the Playhead\tO", true, playhead::endLoop));
        loop.add(action("The &Selection", ofSelection, timing::loopSelection));
        loop.add(action(
                "&Clear",
                timeline.conductor().getLoopStart() > 0 || timeline.conductor().getLoopEnd() > 0,
                timing::clearLoop));
    }
}
