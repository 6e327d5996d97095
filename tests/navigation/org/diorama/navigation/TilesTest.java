package org.diorama.navigation;

import static org.diorama.navigation.TestSite.at;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.CRC32;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edit builds only the tiles that it reaches, and gives what building them all does. */
class TilesTest {
    @TempDir
    Path folder;

    private final BuiltTiles built = new BuiltTiles();

    @Test
    void eachKindOfEditBuildsOnlyTheTilesNearIt() {
        TestSite site = TestSite.cluttered(1);
        assertEquals(16, rebuilt(site));
        Collections.reverse(site.fixtures);
        assertEquals(0, rebuilt(site));
        assertEquals(1, rebuilt(site.box(27, 0, 27, 29, 3, 29)));
        assertEquals(2, rebuilt(site.trunk(19, 48)));
        assertEquals(1, rebuilt(site.road(2, at(45, 6), at(50, 8))));
        site.terrain = site.terrain.withWaters(List.of(new Water(2, 4, 4, 8, 8, Rgb.WHITE, 1)));
        assertEquals(1, rebuilt(site));
        site.terrain = site.terrain.with(
                Channel.HOLES, HoleMap.of(site.terrain.heights().tiling(), (x, z) -> x == 48 && z == 48 ? 1 : 0));
        assertEquals(1, rebuilt(site));
        float[] heights =
                site.terrain.heights().read(site.terrain.heights().tiling().all());
        heights[10 * 61 + 38] += 3;
        site.terrain = site.terrain.withHeights(HeightField.of(61, 61, GridScale.UNIT, heights));
        assertEquals(2, rebuilt(site));
        site.limit = Optional.of(new Matrix4d().translation(0, 0, 30).scale(100, 100, 200));
        assertEquals(4, rebuilt(site));
        site.agent = new Agent(0.3, 1.8, 0.4, 30, 0.4);
        assertEquals(12, rebuilt(site));
    }

    @Test
    void anElevationTileIsRefusedUnlessABoxLimitsTheMesh() {
        TestSite site = TestSite.flat();
        site.terrain = Terrain.of(HeightField.flat(1001, 1001, new GridScale(30, 30, 1), 0));
        assertEquals(
                "30,000 by 30,000 m is past the limit of 6.04 km² for its radius. Turn on 'Only in a box'",
                assertThrows(IllegalArgumentException.class, site::plan).getMessage());
        site.limit = Optional.of(new Matrix4d().translation(20_000, 0, 20_000).scale(100));
        assertEquals(50, site.mesh().way(at(19_980, 20_000), at(20_010, 20_040)).cost(), 0.01);
    }

    @Test
    void aDamagedFileIsRefusedByNameEvenIfItsChecksumIsRight() throws IOException {
        byte[] sound = TestSite.cluttered(2).bake().toBytes();
        Path file = Files.write(folder.resolve("a.navmesh"), sound);
        assertArrayEquals(sound, NavigationFile.read(file).toBytes());
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 600; i++) {
            byte[] bytes = Arrays.copyOf(sound, i % 3 == 0 ? 4 + random.nextInt(sound.length - 4) : sound.length);
            bytes[random.nextInt(i % 2 == 0 ? Math.min(90, bytes.length) : bytes.length)] ^= 1 << random.nextInt(8);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(bytes.length - 4, (int) checksum.getValue());
            Files.write(file, bytes);
            try {
                NavigationFile.readMesh(file, 0.5).way(at(2, 2), at(50, 50));
            } catch (InputException e) {
                assertTrue(e.getMessage().startsWith(file.toString()));
                refused++;
            }
        }
        assertTrue(refused > 400, refused + " refused");
    }

    /** Returns the number of tiles that had to be built, having checked the result. */
    private int rebuilt(TestSite site) {
        MeshPlan plan = site.plan();
        int missing = built.missing(plan).size();
        NavigationFile file = EditorTicker.await(ticker -> built.start(plan, ticker, Progress.NONE), Progress.NONE);
        assertArrayEquals(site.bake().toBytes(), file.toBytes());
        return missing;
    }
}
