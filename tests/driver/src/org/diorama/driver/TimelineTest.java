package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.PlayRange;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.testing.TestData;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final EStructuralFeature POSITION = ScenePackage.Literals.NODE__POSITION;

    private IProject project;
    private SceneDocument document;
    private Control tracks;

    @Test
    void setsMovesCopiesAndMutesKeys() throws Exception {
        open(scene(0, 1));
        Node box = ui(() -> document.scene().getNodes().get(1));
        Bot.run(() -> document.select(List.of(box)));
        seek(2);
        Input.fill("Position X", "4");
        await("a key from Properties", () -> times(box, POSITION).equals(List.of(0.0, 2.0)));
        assertEquals(2, ui(() -> ((Vec3) SceneKeys.of(box).value(Property.of(box, POSITION), 1)).x()), 1e-9);

        Input.drag(at(2, 2), at(4, 2));
        await("the key to move", () -> times(box, POSITION).equals(List.of(0.0, 4.0)));
        Input.keys("ctrl+c");
        seek(6);
        Input.keys("ctrl+v");
        await("the copy", () -> times(box, POSITION).equals(List.of(0.0, 4.0, 6.0)));
        Input.keys("Up", "Left");
        await("the frame before the previous key", () -> document.playback().frame() == 119);
        Input.drag(at(7, 3), at(3, 2));
        Input.keys("Delete");
        await("the band's keys to go", () -> times(box, POSITION).equals(List.of(0.0)));
        Input.keys("ctrl+z", "shift+k");
        await(
                "auto-key",
                () -> document.playback().isAutoKeying() && times(box, POSITION).size() == 3);

        seek(1);
        Input.fill("Rotation Y", "90");
        await(
                "a new track",
                () -> times(box, ScenePackage.Literals.NODE__ROTATION).equals(List.of(0.0, 1.0)));
        Input.click(ui(() -> tracks.toDisplay(TimelineLayout.MUTE_LEFT + 8, layout().top(1) + 9)));
        await("the box to be muted", () -> movedNodes() == 0);
        Input.keys("ctrl+z", "ctrl+z");
        await(
                "the edit and its track to go in one step",
                () -> document.scene().getConductor().getTracks().size() == 3);
        assertEquals(Vec3.ZERO, ui(box::getRotation));
    }

    @Test
    void aHandleStartsFromTheKeyedPlaceAndSetsAKeyInOneStep() throws Exception {
        Scene scene = scene(0, 1);
        KeyTracks.setKey(Property.of(scene.getNodes().get(1), POSITION), 4, new Vec3(0, 6, 0));
        open(scene);
        Node box = ui(() -> document.scene().getNodes().get(1));
        Viewport viewer = Bot.adapter(Viewport.class);
        Vector3d halfWay = new Vector3d(0, 3, 0);
        Bot.run(() -> document.select(List.of(box)));
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 3, 12), halfWay, 45)));
        seek(2);
        Bot.settledScreen(viewer);
        Point centre = Bot.onScreen(viewer, halfWay);
        Input.drag(
                new Point(centre.x + 70, centre.y),
                new Point(Bot.onScreen(viewer, new Vector3d(2, 3, 0)).x + 70, centre.y));
        await(
                "a key from the handle",
                () -> SceneKeys.of(box)
                                .spaceAt(2)
                                .toWorld(box)
                                .getTranslation(new Vector3d())
                                .distance(2, 3, 0)
                        < 0.1);
        assertEquals(List.of(0.0, 2.0, 4.0), ui(() -> times(box, POSITION)));
        Input.keys("ctrl+z");
        await(
                "one undo",
                () -> !document.history().isDirty() && times(box, POSITION).size() == 2);
    }

    @Test
    void loopsARangeKeysACameraAndRendersIt() throws Exception {
        open(scene(1, 0));
        seek(1);
        Input.keys("i", "m", "ctrl+alt+k");
        await("a keyed camera", () -> movedNodes() == 1);
        Input.keys("Right", "Right", "o", "space");
        await("playback", () -> document.playback().isPlaying());
        AtomicInteger steps = new AtomicInteger();
        Bot.run(() -> document.playback().changed().add(steps::incrementAndGet));
        await("several rounds", () -> steps.get() > 20);
        Input.keys("space");
        await("a pause", () -> !document.playback().isPlaying());
        assertEquals(31, ui(() -> document.playback().frame()), 1);
        assertEquals(
                1, ui(() -> document.scene().getConductor().getMarkers().get(0).getTime()));

        Input.click(Bot.toolItem("Render frames"));
        Shell wizard = Bot.dialog();
        Path output = project.getLocation().toPath().resolve("shot.png");
        Text name = (Text) Bot.field("Save as");
        Bot.run(() -> name.setText(output.toString()));
        Input.typeInto("Width", "64");
        Input.typeInto("Height", "32");
        Input.click(Bot.in(Bot.find(Button.class, button -> button.getText().contains("Finish")), 0.5, 0.5));
        await(
                "the frames",
                () -> wizard.isDisposed() && project.getFile("shot-0031.png").exists());
        Pixels first = ImageFiles.read(output.resolveSibling("shot-0030.png"));
        assertEquals(List.of(64, 32), List.of(first.width(), first.height()));
        assertFalse(project.getFile("shot-0029.png").exists());
        assertFalse(project.getFile("shot-0032.png").exists());
    }

    @Test
    void editsActOnADoubleClickedLegAndNotOnItsAnimator() throws Exception {
        Scene scene = scene(1, 0);
        Animator stored = Scenes.all(scene, Animator.class).get(0);
        SceneParts.addLeg(stored, stored.getStart()).setDuration(2);
        open(scene);
        Animator animator =
                ui(() -> Scenes.all(document.scene(), Animator.class).get(0));
        selectLegAt(5);
        Input.keys("Delete", "Delete");
        awaitLegs(animator, 4.0);
        assertTrue(ui(() -> document.scene().getNodes().contains(animator)));
        Input.keys("ctrl+z");
        awaitLegs(animator, 4.0, 2.0);

        selectLegAt(1);
        Input.keys("ctrl+x");
        awaitLegs(animator, 2.0);
        Input.keys("ctrl+v");
        awaitLegs(animator, 2.0, 4.0);
        selectLegAt(1.5);
        Input.keys("ctrl+d");
        awaitLegs(animator, 2.0, 2.0, 4.0);
        Input.contextMenu(at(3, 2), "o", "s");
        await("a loop of the copy", () -> document.playback().range().equals(new PlayRange(2, 4)));

        Input.click(at(7, 1));
        Input.keys("Delete");
        await("the animator to go", () -> !document.scene().getNodes().contains(animator));
    }

    @Test
    void oneDragSwapsTwoLegsAndOneMakesAllFaster() throws Exception {
        Scene scene = scene(1, 1);
        Animator stored = Scenes.all(scene, Animator.class).get(0);
        SceneParts.addLeg(stored, stored.getStart()).setDuration(3);
        SceneParts.addLeg(stored, stored.getStart()).setDuration(2);
        KeyTracks.setKey(Property.of(Scenes.all(scene, MeshNode.class).get(0), POSITION), 6, Vec3.ONE);
        open(scene);
        Animator animator =
                ui(() -> Scenes.all(document.scene(), Animator.class).get(0));
        Node box = ui(() -> Scenes.all(document.scene(), MeshNode.class).get(0));
        Input.drag(at(2, 2), at(8, 2));
        awaitLegs(animator, 2.0, 3.0, 4.0);

        seek(6);
        Input.keys("s");
        awaitLegs(animator, 2.0, 3.0, 1.0, 3.0);
        Input.keys("ctrl+z");
        awaitLegs(animator, 2.0, 3.0, 4.0);
        Input.drag(at(2, 2), at(3, 2));
        awaitLegs(animator, 3.0, 3.0, 4.0);
        Input.keys("ctrl+z");
        awaitLegs(animator, 2.0, 3.0, 4.0);

        Input.drag(at(9, 0), at(7.53, 0));
        awaitLegs(animator, 1.666667, 2.5, 3.333333);
        await("the keys to follow", () -> times(box, POSITION).equals(List.of(0.0, 5.0)));
        Input.keys("ctrl+z", "ctrl+z");
        await("two steps to undo", () -> !document.history().isDirty());
    }

    @Test
    void cutsAreAddedDraggedAndDeleted() throws Exception {
        Scene scene = scene(1, 0);
        List.of("Wide", "Close")
                .forEach(name -> scene.getNodes().add(Scenes.named(SceneFactory.eINSTANCE.createCamera(), name)));
        open(scene);
        seek(2);
        Input.keys("c");
        awaitCuts("Wide 0.0", "Close 2.0");
        Input.drag(at(2, 1), at(3, 1));
        awaitCuts("Wide 0.0", "Close 3.0");
        Input.fill("Time", "1.5");
        awaitCuts("Wide 0.0", "Close 1.5");
        Input.click(at(1, 1));
        Input.keys("Delete");
        awaitCuts("Close 1.5");
    }

    private void awaitCuts(String... cuts) {
        await(
                "the cuts " + List.of(cuts),
                () -> document.scene().getConductor().getCuts().stream()
                        .map(cut -> cut.getCamera().getName() + " " + cut.getTime())
                        .toList()
                        .equals(List.of(cuts)));
    }

    @Test
    void theCurveEditorMovesAKeyAndItsHandle() throws Exception {
        Scene scene = scene(0, 1);
        KeyTracks.setKey(Property.of(scene.getNodes().get(1), POSITION), 3, new Vec3(4, 0, 0));
        KeyTracks.setKey(Property.of(scene.getNodes().get(1), POSITION), 9, new Vec3(8, 0, 0));
        open(scene);
        Key key = ui(() ->
                document.scene().getConductor().getTracks().get(0).getKeys().get(1));
        Input.click(Bot.toolItem("Curves"));
        await("the curves", () -> curves().isPresent());
        Input.drag(onCurves(3, 4), onCurves(6, 2));
        await("the key to move", () -> key.getTime() == 6 && Math.abs(key.getValue() - 2) < 0.15);
        Input.fill("Position X", "3");
        await("a typed value", () -> key.getValue() == 3 && key.getTime() == 6);

        // The automatic handle has the slope from the first key to the last, over a third of the span.
        Input.drag(onCurves(7, 3 + 8 / 9.0), onCurves(8, 7));
        await("the handle to turn", () -> key.getHandles() == Handles.ALIGNED && Math.abs(key.getSlope() - 2) < 0.15);
    }

    @SuppressWarnings("unchecked")
    private Optional<CurveSheet> curves() {
        return ((Supplier<Optional<CurveSheet>>) tracks.getData("curves")).get();
    }

    private Point onCurves(double time, double value) {
        return ui(() ->
                tracks.toDisplay(layout().x(time), curves().orElseThrow().axis().y(value)));
    }

    private void selectLegAt(double time) {
        Input.doubleClick(at(time, 1));
        await(
                "a selected leg",
                () -> document.selection().size() == 1 && document.selection().get(0) instanceof Leg);
    }

    private static void awaitLegs(Animator animator, Double... durations) {
        await(
                "legs of " + List.of(durations),
                () -> animator.getLegs().stream().map(Leg::getDuration).toList().equals(List.of(durations)));
    }

    @Test
    void drags200ClipsAmong500TracksAsOneStep() throws Exception {
        open(scene(200, 500));
        List<Clip> clips = ui(() -> List.copyOf(document.scene().getConductor().getClips()));
        Bot.run(() -> document.select(clips.stream().map(Clip::getAnimator).toList()));
        Input.drag(at(2, 1), at(5, 1));
        await("the clips to move", () -> clips.stream().allMatch(clip -> clip.getDelay() == 3));
        Input.drag(at(7, 2), at(9, 2));
        await("the clips to stretch", () -> clips.stream().allMatch(clip -> Scenes.duration(clip.getAnimator()) == 6));
        Input.keys("ctrl+z", "ctrl+z");
        await("both to be undone", () -> !document.history().isDirty());
        assertEquals(
                List.of(0.0, 4.0),
                ui(() -> List.of(
                        clips.get(199).getDelay(),
                        Scenes.duration(clips.get(199).getAnimator()))));

        Bot.run(() -> document.select(
                List.of(document.scene().getConductor().getTracks().get(3 * 499).getTarget())));
        await("the last track to scroll into view", () -> layout().scrolledRows() > 1150);
        if (TestData.isLongRun()) {
            printTimes(clips);
        }
    }

    /** The figures of docs/performance.md. */
    private void printTimes(List<Clip> clips) throws Exception {
        Bot.run(() -> Bot.page().toggleZoom(Bot.page().getActivePartReference()));
        await("a tall Timeline", () -> tracks.getSize().y > 600);
        System.out.println("Size: " + ui(tracks::getSize));
        Bot.run(() -> document.select(clips.stream().map(Clip::getAnimator).toList()));
        printDrag("200 clips", at(2, 1));
        Input.click(Bot.in(Bot.field("Filter"), 0.5, 0.5));
        Input.type("box");
        Input.keys("Return", "ctrl+a");
        await("all keys", () -> document.moments().size() == 15_000);
        printDrag("5,000 keys of vectors", at(2, 1));
        Bot.run(() -> Bot.page().toggleZoom(Bot.page().getActivePartReference()));

        Scene scene = scene(0, 1);
        Property<Object> position = Property.of(scene.getNodes().get(1), POSITION);
        IntStream.range(1, 1667)
                .forEach(i -> KeyTracks.setKey(
                        position, i / 30.0, new Vec3(Math.sin(i / 40.0), Math.cos(i / 90.0), i / 999.0)));
        Bot.closeEditors();
        open(scene);
        Input.click(Bot.toolItem("Curves"));
        Input.click(onCurves(1, -0.9));
        Bot.run(() -> Bot.page().toggleZoom(Bot.page().getActivePartReference()));
        await("a tall Timeline", () -> tracks.getSize().y > 600);
        Input.keys("ctrl+a");
        await("all keys", () -> document.moments().size() == 5001);
        printDrag("5,000 keys on three curves", onCurves(33.3, 1));
        Bot.run(() -> Bot.page().toggleZoom(Bot.page().getActivePartReference()));
    }

    /** Prints what one move of a drag costs with its painting, and what it costs for the scene to follow. */
    private void printDrag(String what, Point from) {
        Point start = ui(() -> tracks.toControl(from));
        AtomicInteger x = new AtomicInteger(start.x + 9);
        Bot.run(() -> send(SWT.MouseDown, start.x, start.y));
        double move = medianMillis(() -> {
            send(SWT.MouseMove, x.addAndGet(3), start.y);
            paint();
        });
        double before = ui(TimelineTest::processorMillis);
        long state = ui(() -> document.history().state());
        Bot.run(() -> send(SWT.MouseUp, x.get() + 30, start.y));
        await(
                "the scene to follow",
                () -> document.history().state() != state
                        && document.compilation().isCurrent());
        System.out.println("Dragging " + what + ": " + move + " ms a move, and "
                + (ui(TimelineTest::processorMillis) - before) + " ms to follow");
    }

    private void send(int type, int x, int y) {
        Event event = new Event();
        event.x = x;
        event.y = y;
        event.button = 1;
        event.stateMask = SWT.BUTTON1;
        tracks.notifyListeners(type, event);
    }

    private static double processorMillis() {
        return java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }

    private void paint() {
        Image image = new Image(Bot.display(), tracks.getSize().x, tracks.getSize().y);
        Event event = new Event();
        event.gc = new org.eclipse.swt.graphics.GC(image);
        tracks.notifyListeners(SWT.Paint, event);
        event.gc.dispose();
        image.dispose();
    }

    private static double medianMillis(Runnable work) {
        return IntStream.range(0, 101)
                .mapToDouble(round -> ui(() -> {
                    double start = processorMillis();
                    work.run();
                    return processorMillis() - start;
                }))
                .sorted()
                .toArray()[50];
    }

    /** Animators of one cube, and boxes with position keys: one key for a single box, and otherwise ten. */
    private static Scene scene(int animators, int boxes) {
        Scene scene = SceneParts.newScene();
        ShapeMesh cube = SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE);
        for (int i = 0; i < animators; i++) {
            Animator animator = Scenes.named(SceneFactory.eINSTANCE.createAnimator(), "Animator " + i);
            animator.setMesh(cube);
            animator.getChildren().addAll(List.of(SceneParts.grid("From", 1, 1, 1), SceneParts.grid("To", 1, 1, 1)));
            animator.setStart(animator.getChildren().get(0));
            SceneParts.addLeg(animator, animator.getChildren().get(1)).setDuration(4);
            scene.getNodes().add(animator);
        }
        for (int i = 0; i < boxes; i++) {
            MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box " + i);
            box.setMesh(cube);
            scene.getNodes().add(box);
            for (int key = 0; key < (boxes == 1 ? 1 : 10); key++) {
                KeyTracks.setKey(Property.of(box, POSITION), key, new Vec3(key, 0, i));
            }
        }
        Scenes.complete(scene);
        return scene;
    }

    private void open(Scene scene) throws Exception {
        project = Bot.freshProject("Timeline");
        IFile file = project.getFile("a.diorama");
        Files.write(file.getLocation().toPath(), SceneFile.toBytes(scene));
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> !document.compiled().runtime().objects().isEmpty());
        ui(() -> Bot.page().showView("org.diorama.animation.ui.timeline"));
        tracks = Bot.field("tracks");
    }

    private void seek(double time) {
        Input.click(ui(() -> tracks.toDisplay(layout().x(time), 8)));
        await("the playhead", () -> document.playback().time() == time);
    }

    /** A time in a row, on the screen. */
    private Point at(double time, int row) {
        return at(tracks, time, row);
    }

    static Point at(Control tracks, double time, int row) {
        return ui(() -> tracks.toDisplay(
                layout(tracks).x(time), layout(tracks).top(row) + layout(tracks).rowHeight() / 2));
    }

    private TimelineLayout layout() {
        return layout(tracks);
    }

    private static TimelineLayout layout(Control tracks) {
        return (TimelineLayout) ((Supplier<?>) tracks.getData("layout")).get();
    }

    private long movedNodes() {
        SceneGraph scene = document.compiled().runtime();
        return scene.nodes().stream().filter(scene::isMoved).count();
    }

    private static List<Double> times(Node node, EStructuralFeature feature) {
        return KeyTracks.of(Property.of(node, feature)).stream()
                .flatMap(track -> track.getKeys().stream())
                .map(Key::getTime)
                .distinct()
                .toList();
    }
}
