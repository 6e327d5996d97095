package org.diorama.render;

import static org.diorama.render.Scenes.DARK;
import static org.diorama.render.Scenes.GREY;
import static org.diorama.render.Scenes.SIZE;
import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.instances;
import static org.diorama.render.Scenes.lightAt;
import static org.diorama.render.Scenes.looking;
import static org.diorama.render.Scenes.scene;
import static org.diorama.render.Scenes.shape;
import static org.diorama.render.Scenes.sunAt;
import static org.diorama.render.Terrains.field;
import static org.diorama.render.Terrains.placed;
import static org.diorama.render.Terrains.plain;
import static org.diorama.render.Terrains.tinted;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.BrushRing;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.View;
import org.diorama.render.frame.Wash;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL41C;

class ViewRendererTest {
    private static final int TILE_AREA = 128 * 128;

    private final ViewRenderer renderer = new ViewRenderer();

    @AfterEach
    void close() {
        renderer.close();
    }

    /** Sixteen squares, each three pixels wide and as far apart, have one line round them all and none between. */
    @Test
    void theOutlineStaysOutOfTheGapsBetweenSmallPieces() throws GraphicsException {
        List<MeshObject> squares = IntStream.range(0, 16)
                .mapToObj(i -> new MeshObject(
                        "square " + i,
                        new Matrix4d().translation(0.2 * (i % 4), 1, 0.2 * (i / 4)),
                        shape(Shape.PLANE, 0.1, GREY, 0, 0, 0).mesh()))
                .toList();
        Viewpoint viewpoint = above(0, 11, 0);
        Set<String> ids = Set.copyOf(squares.stream().map(MeshObject::id).toList());
        Pixels outlined = renderer.render(View.of(scene(DARK).with(squares), viewpoint, 0, 256, 256)
                        .withOverlays(new Overlays(ids, false, null)))
                .pixels();
        double between = 0;
        double beside = 0;
        for (double z = 0.1; z < 0.5; z += 0.01) {
            between = Math.max(between, lightAt(outlined, viewpoint, 0.3, 1, z).x());
            beside = Math.max(beside, lightAt(outlined, viewpoint, 0.67, 1, z).x());
        }
        assertTrue(between < 0.05, "between them: " + between);
        assertTrue(beside > 0.05, "beside them: " + beside);
    }

    @Test
    void instancesArePosedAndUploadedOnlyWhenTheirOwnTimeChanges() throws GraphicsException {
        AtomicInteger poses = new AtomicInteger();
        SceneGraph scene = scene(sunAt(9), instances(Shape.BOX, GREY, 50, (time, pose) -> poses.incrementAndGet()));
        List<Long> uploads = new ArrayList<>();
        for (double time : new double[] {0.5, 0.5, 1, 7}) {
            View view = View.of(scene, above(uploads.size(), 9, 0), time, SIZE, SIZE);
            uploads.add(renderer.render(view).work().uploadedBytes());
        }
        assertEquals(List.of(50L * 12 * Float.BYTES, 0L, 50L * 12 * Float.BYTES, 0L), uploads);
        assertEquals(2, poses.get());
    }

    @Test
    void aDabOnAHugeTerrainUploadsOnlyItsTile() throws GraphicsException {
        HeightField flat = HeightField.flat(8193, 8193, GridScale.UNIT, 0);
        Viewpoint view = looking(4160, 60, 4300, 4160, 0, 4100);
        Frame.Work first = draw(plain(flat), view).work();
        assertTrue(first.triangles() < 2L * 8192 * 8192 / 500, first.toString());
        assertTrue(first.uploadedBytes() < Terrain.bytesFor(8193, 8193) / 25, first.toString());

        Terrain before = plain(flat);
        draw(before, view);
        assertEquals(0, draw(before, view).work().uploadedBytes());
        Terrain after = before.withHeights(raised(flat, flat.tiling().indexAt(4160, 4160)));
        long bytes = draw(after, view).work().uploadedBytes();
        // A height and two slopes a sample; coarser levels add at most a third, and borders a little.
        assertTrue(bytes >= 12 * TILE_AREA && bytes < 12 * TILE_AREA * 1.5, bytes + " bytes");
        assertEquals(0, draw(after, looking(-9, 9, -9, -99, 9, -99)).work().triangles(), "looking away draws nothing");
    }

    @Test
    void aFrameDoesNotDependOnTheEditsAndViewsBeforeIt() throws GraphicsException {
        HeightField hills = field(385, 300, (x, y) -> 6 * Math.sin(x / 9.0) * Math.sin(y / 13.0));
        Terrain terrain = plain(hills)
                .withTemplates(List.of(tinted(0x909090), tinted(0xff0000)))
                .withTextures(TextureMap.of(hills.tiling(), 3, (x, y) -> 0));
        List<Terrain> edits = new ArrayList<>(List.of(terrain));
        edits.add(terrain.withHeights(raised(hills, 5)));
        edits.add(terrain.withHeights(raised(hills, 7)));
        edits.add(terrain.withHeights(hills.withScale(new GridScale(1, 1, 3))));
        edits.add(terrain.withTextures(terrain.textures().withTiles(Map.of(0, PackedTile.uniform(128, 100, 1)))));
        edits.add(terrain.withOcclusion(terrain.occlusion()
                .withTiles(Map.of(1, PackedTile.uniform(128, 128, OcclusionMap.ALWAYS_DARK)), false)));
        for (Viewpoint view : List.of(looking(400, 30, 200, 200, 0, 128), above(190, 900, 150))) {
            byte[] last = {};
            for (Terrain edit : edits) {
                byte[] fresh =
                        Scenes.render(scene(sunAt(9), placed(edit)), view).rgba();
                assertArrayEquals(fresh, draw(edit, view).pixels().rgba());
                assertFalse(Arrays.equals(fresh, last));
                last = fresh;
            }
        }
    }

    @Test
    void anAbandonedFrameStopsEarlyAndLeavesNoTrace() throws GraphicsException {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        SceneGraph scene = scene(
                sunAt(9),
                instances(Shape.SPHERE, GREY, 30, (time, pose) -> gate.join()),
                shape(Shape.PLANE, 9, GREY, 0, -1, 0));
        View view = View.of(scene, above(0, 6, 0), 0, SIZE, SIZE);
        renderer.request(view).cancel(false);
        gate.complete(null);
        Frame frame = renderer.render(view);
        assertTrue(frame.work().triangles() > 0, "a finished frame would have been reused");
        assertArrayEquals(
                Scenes.render(scene, view.viewpoint()).rgba(), frame.pixels().rgba());
    }

    @Test
    void theTileCacheForgetsWhatIsLeftBehindAndStaysRight() throws GraphicsException {
        HeightField flat = HeightField.flat(8193, 8193, GridScale.UNIT, 0);
        Terrain terrain = plain(raised(flat, 0));
        Viewpoint home = looking(200, 40, 200, 100, 0, 100);
        Frame first = draw(terrain, home);
        long uploaded = 0;
        for (int stop = 0; uploaded < 190e6; stop++) {
            assertTrue(stop < 144, "the walk has not filled the cache");
            Viewpoint away = looking(2000 + stop % 12 * 500, 9, 2000 + stop / 12 * 500, 9000, 0, 9000);
            uploaded += draw(terrain, away).work().uploadedBytes();
        }
        Frame again = draw(terrain, home);
        assertEquals(first.work().uploadedBytes(), again.work().uploadedBytes());
        assertArrayEquals(first.pixels().rgba(), again.pixels().rgba());
    }

    @Test
    void overlaysLieWhereTheyBelongWithoutDrawingTheSceneAgain() throws GraphicsException {
        MeshObject floor = shape(Shape.PLANE, 6, GREY, 0, 1, 0);
        Viewpoint viewpoint = above(0, 11, 0);
        View view = View.of(scene(DARK, floor), viewpoint, 0, 256, 256);
        renderer.render(view);
        for (boolean square : List.of(false, true)) {
            BrushRing ring = new BrushRing(new Vector3d(0.5, 1, 0), 2, 0.5, square);
            Frame frame = renderer.render(view.withOverlays(new Overlays(Set.of(), false, ring)));
            assertEquals(0, frame.work().triangles());
            double corner = Math.sqrt(2);
            assertTrue(lightAt(frame.pixels(), viewpoint, 2.5, 1, 0).z() > 0.5);
            assertEquals(square, lightAt(frame.pixels(), viewpoint, 2.5, 1, 1.9).z() > 0.5);
            assertEquals(
                    !square,
                    lightAt(frame.pixels(), viewpoint, 0.5 + corner, 1, corner).z() > 0.5);
        }
        Pixels outlined = renderer.render(view.withOverlays(new Overlays(Set.of(floor.id()), false, null)))
                .pixels();
        assertTrue(lightAt(outlined, viewpoint, 3.03, 1, 0).x() > 0.5);
        assertEquals(0, lightAt(outlined, viewpoint, 2.9, 1, 0).x(), 0.01);
        Pixels grid = renderer.render(view.withOverlays(new Overlays(Set.of(), true, null)))
                .pixels();
        assertTrue(lightAt(grid, viewpoint, -4, 0, 0).x() > 0.1, "the X axis is red");
        assertEquals(0, lightAt(grid, viewpoint, -2, 0, 0).x(), 0.01, "and hidden behind the floor");
    }

    @Test
    void aWashTintsTheFloorThatItLiesOnAndNothingAboveThat() throws GraphicsException {
        Viewpoint viewpoint = above(0, 11, 0);
        View view = View.of(
                scene(DARK, shape(Shape.PLANE, 6, GREY, 0, 1, 0), shape(Shape.PLANE, 1, GREY, 0, 1.3, 0)),
                viewpoint,
                0,
                256,
                256);
        for (boolean isMarked : List.of(false, true)) {
            float style = Wash.style(Wash.Line.NONE, Wash.Line.NONE, Wash.Line.NONE, isMarked);
            float[] corners = {-2, 0, -2, style, -2, 0, 3, style, 3, 0, -2, style};
            Wash wash = new Wash(
                    new Matrix4d().translation(0, 1, 0), corners, new Bounds(-2, 1, -2, 3, 1, 3), Wash.Look.FILM);
            Pixels seen = renderer.render(view.withOverlays(new Overlays(Set.of(), false, null, List.of(wash))))
                    .pixels();
            var tint = lightAt(seen, viewpoint, -1.5, 1, -1.5);
            assertTrue((isMarked ? tint.x() - tint.z() : tint.z() - tint.x()) > 0.1);
            assertEquals(0, lightAt(seen, viewpoint, 0, 1.3, 0).y(), 0.01);
            assertEquals(0, lightAt(seen, viewpoint, 2, 1, 2).y(), 0.01);
        }
    }

    @Test
    void glObjectsStayFlatAndGoWithTheirView() throws GraphicsException {
        long none = glObjects();
        long steady = 0;
        for (int frame = 0; frame < (TestData.isLongRun() ? 10_000 : 40); frame++) {
            Material material = NormalMapTest.withNormals(GREY, new Pixels(1, 1, new byte[4]));
            HeightField field = HeightField.flat(9 + frame % 7, 9, GridScale.UNIT, 0);
            SceneGraph scene = scene(
                    sunAt(9),
                    instances(Shape.BOX, material, 1 + frame % 5, (time, pose) -> {}),
                    placed(plain(field).withWaters(List.of(Water.covering(field, 1)))));
            renderer.render(View.of(scene, above(0, 9, 0), 0, 32 + frame % 3, 32));
            steady = frame == 2 ? glObjects() : steady;
        }
        assertTrue(steady > none);
        assertEquals(steady, glObjects());
        renderer.close();
        assertEquals(none, glObjects());
    }

    @Test
    void aPictureTooLargeIsRefusedAndAShutdownIsSurvived() throws GraphicsException {
        View huge = View.of(SceneGraph.EMPTY, above(0, 1, 0), 0, 100_000, 100_000);
        String message = assertThrows(GraphicsException.class, () -> renderer.render(huge))
                .getMessage();
        assertTrue(message.contains("too large"), message);
        View view = View.of(scene(sunAt(9), shape(Shape.BOX, 1, GREY, 0, 0, 0)), above(0, 3, 0), 0, SIZE, SIZE);
        byte[] before = renderer.render(view).pixels().rgba();
        RenderThread.shutdown();
        assertArrayEquals(before, renderer.render(view).pixels().rgba());
    }

    private Frame draw(Terrain terrain, Viewpoint viewpoint) throws GraphicsException {
        return renderer.render(View.of(scene(sunAt(9), placed(terrain)), viewpoint, 0, SIZE, SIZE));
    }

    private static HeightField raised(HeightField field, int index) {
        float[] values = field.tile(index).values().clone();
        for (int i = 0; i < values.length; i++) {
            values[i] += 5 + i % 3;
        }
        return field.withTiles(Map.of(index, new HeightTile(field.tile(index).width(), values)));
    }

    /** Asks the driver about every name up to the next one that it would give out. */
    private static long glObjects() {
        return RenderThread.submit(device -> {
                    int texture = GL41C.glGenTextures();
                    int buffer = GL41C.glGenBuffers();
                    GL41C.glDeleteTextures(texture);
                    GL41C.glDeleteBuffers(buffer);
                    List<IntPredicate> kinds = List.of(
                            GL41C::glIsTexture,
                            GL41C::glIsBuffer,
                            GL41C::glIsVertexArray,
                            GL41C::glIsFramebuffer,
                            GL41C::glIsRenderbuffer);
                    return kinds.stream()
                            .mapToLong(kind -> IntStream.range(1, Math.max(texture, buffer) + 1000)
                                    .filter(kind)
                                    .count())
                            .sum();
                })
                .join();
    }
}
