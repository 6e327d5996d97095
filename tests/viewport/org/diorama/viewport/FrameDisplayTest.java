package org.diorama.viewport;

import static org.diorama.testing.EventLoop.waitFor;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.Lens;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.render.Driver;
import org.diorama.render.GraphicsException;
import org.diorama.render.Snapshots;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.viewport.marks.ImagePixels;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.opengl.GLCanvas;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The right frame reaches the screen. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs an X server")
class FrameDisplayTest extends ViewerFixture {
    @Test
    void theFirstFrameReachesTheScreenWithoutAResize() {
        open();
        assertTrue(viewer.getControl() instanceof GLCanvas);
        waitFor(this::screenShowsTheBox);
    }

    @Test
    void thePictureComesBackAfterEachDriverReset() {
        open();
        for (int reset = 0; reset < 2; reset++) {
            viewer.setScene(SceneGraph.EMPTY);
            waitFor(() -> !screenShowsTheBox());
            Driver.reset();
            viewer.setScene(SCENE);
            waitFor(this::screenShowsTheBox);
        }
    }

    @Test
    void thePlainCanvasShowsItToo() {
        System.setProperty("diorama.viewport", "image");
        open();
        assertFalse(viewer.getControl() instanceof GLCanvas);
        waitFor(this::screenShowsTheBox);

        drag(2, SWT.NONE, 100, 100, 200, 130);
        waitFor(() -> viewer.isSettled() && screenEquals(viewer.lastFrame().orElseThrow()));
    }

    @Test
    void afterADragItSettlesOnTheFrameThatASnapshotGivesAndRests() throws GraphicsException {
        open();
        double distance = viewer.viewpoint().position().distance(BOX);
        viewer.frame(SCENE.bounds());
        double framed = viewer.viewpoint().position().distance(BOX);
        drag(2, SWT.NONE, 100, 100, 200, 130);
        assertFalse(viewer.isSettled());
        waitFor(viewer::isSettled);
        assertTrue(framed < distance && viewer.viewpoint().position().x() < 0);
        assertEquals(framed, viewer.viewpoint().position().distance(BOX), 1e-9);
        Pixels shown = viewer.lastFrame().orElseThrow();
        assertArrayEquals(
                Snapshots.render(SCENE, viewer.viewpoint(), 0, WIDTH, HEIGHT).rgba(), shown.rgba());
        viewer.setTime(5);
        viewer.getControl().redraw();
        waitFor(this::screenShowsTheBox);
        assertTrue(viewer.isSettled());
        assertSame(shown, viewer.lastFrame().orElseThrow());
    }

    @Test
    void changesAtAnyMomentStillEndInTheRightFrame() throws GraphicsException {
        open();
        viewer.setScene(SceneGraph.of(IntStream.range(0, 150)
                .<SceneObject>mapToObj(i -> new MeshObject(
                        "ball" + i,
                        new Matrix4d().translation(i % 15 - 7, 1, -i / 15),
                        MeshAsset.of(Shape.SPHERE.mesh(Vec3.ONE), Material.DEFAULT)))
                .toList()));
        waitFor(viewer::isSettled);
        for (int turns = 1; turns < 40; turns += 9) {
            drag(2, SWT.NONE, 100, 100, 110, 100);
            int[] left = {turns};
            waitFor(() -> left[0]-- == 0);
        }
        viewer.setScene(SCENE);
        viewer.setSelection(Set.of("box"));
        waitFor(() -> true);
        viewer.setSelection(Set.of());
        waitFor(viewer::isSettled);
        assertArrayEquals(
                Snapshots.render(SCENE, viewer.viewpoint(), 0, WIDTH, HEIGHT).rgba(),
                viewer.lastFrame().orElseThrow().rgba());
    }

    @Test
    void atRestItRefinesToTheFilmsPictureThroughACamerasLens() throws GraphicsException {
        open();
        SceneCamera camera = new SceneCamera("camera", "", viewer.viewpoint(), new Lens(1, 0.05));
        SceneGraph scene = SCENE.with(List.of(camera));
        List<Integer> samples = new ArrayList<>();
        viewer.addFrameListener(frame -> samples.add(frame.view().take().wanted()));
        viewer.setScene(scene);
        waitFor(() -> samples.contains(5));
        viewer.setSelection(Set.of("box"));
        waitFor(() -> samples.contains(17));
        viewer.setSelection(Set.of());
        Driver.reset();
        waitFor(viewer::isSettled);
        assertEquals(samples.stream().sorted().toList(), samples, "overlays must not lose the samples");
        try (ViewRenderer film = new ViewRenderer()) {
            View view = View.of(scene, camera.viewpoint(), 0, WIDTH, HEIGHT)
                    .withTake(Take.of(Filming.DEFAULT, scene, camera, 0));
            assertArrayEquals(
                    film.render(view).pixels().rgba(),
                    viewer.lastFrame().orElseThrow().rgba());
        }

        samples.clear();
        drag(2, SWT.NONE, 100, 100, 200, 130);
        waitFor(viewer::isSettled);
        assertEquals(Set.of(1), Set.copyOf(samples), "a free view has no lens");
        Filming fine = new Filming(Filming.Effort.HIGH, 0, 30, Background.SURROUNDINGS);
        viewer.setFilming(fine);
        waitFor(() -> samples.contains(17));
        viewer.setFilming(Filming.DEFAULT);
        waitFor(viewer::isSettled);
        assertArrayEquals(
                Snapshots.render(scene, viewer.viewpoint(), 0, WIDTH, HEIGHT).rgba(),
                viewer.lastFrame().orElseThrow().rgba());
    }

    private boolean screenEquals(Pixels frame) {
        Pixels seen = ImagePixels.of(screen());
        return IntStream.range(0, WIDTH * HEIGHT)
                .allMatch(i -> seen.argb(i % WIDTH, i / WIDTH) << 8 == frame.argb(i % WIDTH, i / WIDTH) << 8);
    }

    private ImageData screen() {
        Point corner = viewer.getControl().toDisplay(0, 0);
        Image image = new Image(display, WIDTH, HEIGHT);
        GC gc = new GC(display);
        gc.copyArea(image, corner.x, corner.y);
        gc.dispose();
        ImageData data = image.getImageData();
        image.dispose();
        return data;
    }

    /** Red in the middle, and the sky at the top brighter than the floor at the bottom. */
    private boolean screenShowsTheBox() {
        ImageData data = screen();
        RGB middle = data.palette.getRGB(data.getPixel(WIDTH / 2, HEIGHT / 2));
        RGB top = data.palette.getRGB(data.getPixel(2, 2));
        RGB bottom = data.palette.getRGB(data.getPixel(2, HEIGHT - 2));
        return middle.red > 2 * middle.green && top.blue > bottom.blue + 20;
    }
}
