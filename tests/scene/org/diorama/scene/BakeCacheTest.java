package org.diorama.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.mesh.MeshBakes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakeCacheTest {
    /** Its fall and its distance field both depend on the width of its mesh. */
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="rod" size="%d 0.1 0.1"/>
              <nodes xsi:type="diorama:LightSettings" shadows="fields"/>
              <nodes xsi:type="diorama:Animator" id="rods" mesh="rod" start="grid">
                <children xsi:type="diorama:Generator" id="grid"/>
                <legs kind="letGo" duration="0.1"/>
              </nodes>
            </diorama:Scene>
            """;

    @TempDir
    Path folder;

    @Test
    void copiesOfASceneAllStayBaked() throws IOException {
        for (int copy = 1; copy <= 7; copy++) {
            Path file = Files.writeString(folder.resolve(copy + ".diorama"), SCENE.formatted(copy));
            CompiledScene scene = SceneCompiler.compile(file);
            scene.bakes().get(0).run(true, Progress.NONE);
            MeshBakes.FIELDS.bake(scene.runtime(), file, Progress.NONE);
        }
        for (int copy = 1; copy <= 7; copy++) {
            CompiledScene scene = SceneCompiler.compile(folder.resolve(copy + ".diorama"));
            assertEquals(List.of(), scene.stale());
            assertEquals(1, scene.runtime().illumination().fields().size());
        }
    }

    @Test
    void aSceneKeepsItsLastFourStatesAndNeverTakesAnothersFiles() throws IOException {
        String[] many = IntStream.range(0, 150).mapToObj(i -> "many" + i).toArray(String[]::new);
        bake("large", many);
        bake("a", "shared");
        cache("b", "shared").keepExisting();
        for (int edit = 0; edit < 10; edit++) {
            bake("a", "still", "edit" + edit);
        }
        Set<String> others = Set.of("shared", "still", "edit6", "edit7", "edit8", "edit9");
        assertEquals(Stream.concat(others.stream(), Stream.of(many)).collect(Collectors.toSet()), kept());
    }

    @Test
    void editsThatAreNotBakedPushNothingOut() throws IOException {
        bake("a", "still", "first");
        for (int edit = 0; edit < 10; edit++) {
            cache("a", "still", "edit" + edit).keepExisting();
        }
        assertEquals(Set.of("still", "first"), kept());
    }

    @Test
    void aStateThatGrowsFileByFilePushesOutOnlyOne() throws IOException {
        bake("a", "first");
        for (int length = 1; length <= 9; length++) {
            bake("a", IntStream.range(0, length).mapToObj(i -> "chunk" + i).toArray(String[]::new));
        }
        assertEquals(10, kept().size());
    }

    @Test
    void theFilesOfDeletedScenesGoInTime() throws IOException {
        for (int scene = 0; scene < 12; scene++) {
            bake("gone" + scene, "key" + scene);
            Files.delete(folder.resolve("gone" + scene));
        }
        assertEquals(5, kept().size());
    }

    private BakeCache cache(String scene, String... keys) throws IOException {
        return new BakeCache(Files.writeString(folder.resolve(scene), ""), "test", Set.of(keys));
    }

    private void bake(String scene, String... keys) throws IOException {
        BakeCache cache = cache(scene, keys);
        for (String key : keys) {
            cache.write(key, file -> Files.writeString(file, key));
        }
    }

    private Set<String> kept() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(".bakes"))) {
            return files.filter(file -> file.toString().endsWith(".test"))
                    .map(SafeFiles::stem)
                    .collect(Collectors.toSet());
        }
    }
}
