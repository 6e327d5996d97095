package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.testing.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredShadowsTest {
    @ParameterizedTest
    @ValueSource(strings = {"Mountains", "Tutorial", "Benchmark"})
    void bakingReproducesWhatOmegaEngineStored(String name) throws IOException {
        Terrain map = Fixtures.read(TestData.file("omegaengine/" + name + ".FrameOfReferenceMap"))
                .terrain();
        Region all = map.heights().tiling().all();
        int[] stored = map.occlusion().read(all);
        Terrain stale = map.withOcclusion(map.occlusion().allStale());
        int[] baked = Shadows.bake(stale, Progress.NONE).occlusion().read(all);
        long differing = IntStream.range(0, stored.length)
                .filter(i -> stored[i] != baked[i])
                .count();
        assertTrue(differing <= stored.length / 1000, differing + " of " + stored.length + " pixels differ");
    }
}
