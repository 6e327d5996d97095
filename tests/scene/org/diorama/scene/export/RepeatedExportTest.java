package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.output.ExportedFolder;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatedExportTest {
    private final RepeatedExport repeated = new RepeatedExport();
    private boolean hasPutOff;

    @TempDir
    Path root;

    @Test
    void theIslandIsMadeAgainOnlyWhereItChangedAndEqualsAFreshExport() throws IOException {
        Path examples = TestData.checkout().resolve("examples");
        for (String path : ExportedFolder.filesIn(examples)) {
            Files.createDirectories(root.resolve(path).getParent());
            Files.copy(examples.resolve(path), root.resolve(path));
        }
        Path scene = root.resolve("island.diorama");
        Path out = root.resolve("out");
        made(scene, out);
        Map<String, FileStamp> first = stamps(out);

        replace(scene, "position=\"441 2 430\"", "position=\"438 2 431\"");
        assertEquals(List.of(), ofArt(made(scene, out)));
        stamps(out).forEach((path, stamp) -> {
            if (!ofArt(Set.of(path)).isEmpty()) {
                assertEquals(first.get(path), stamp, path);
            }
        });

        replace(scene, "#55606e", "#ff0000");
        assertEquals(List.of("meshes/house-2.glb"), ofArt(made(scene, out)));

        Path image = out.resolve(first.keySet().stream()
                .filter(path -> path.startsWith("meshes/image"))
                .findFirst()
                .orElseThrow());
        Files.delete(image);
        made(scene, out);
        assertTrue(Files.exists(image));

        Terrain island = TerrainFile.read(root.resolve("island.terrain"), Progress.NONE);
        TerrainFile.write(root.resolve("island.terrain"), island.withDoubleSampling(true), Progress.NONE);
        Set<String> afterTerrain = made(scene, out, true);
        assertFalse(afterTerrain.contains("cover/grass.packed"));
        assertTrue(hasPutOff && made(scene, out).contains("cover/grass.packed") && !hasPutOff);
        assertTrue(afterTerrain.contains("terrains/island.terrain"));
        assertFalse(afterTerrain.contains("textures/grass.png") || afterTerrain.contains("meshes/conifer.glb"));

        replace(scene, "name=\"Conifer\"/>", "name=\"Conifer\" seed=\"7\"/>");
        made(scene, out);
        Path fresh = root.resolve("fresh");
        FolderExport.run(SceneExport.read(scene, Map.of(), Progress.NONE), LevelWriter.PRESET, fresh, Progress.NONE);
        assertEquals(ExportedFolder.filesIn(fresh), ExportedFolder.filesIn(out));
        for (String path : ExportedFolder.filesIn(fresh)) {
            assertEquals(-1, Files.mismatch(fresh.resolve(path), out.resolve(path)), path);
        }
    }

    /** Exports, and returns the files that were encoded for it. */
    private Set<String> made(Path scene, Path out) throws IOException {
        return made(scene, out, false);
    }

    private Set<String> made(Path scene, Path out, boolean isHasty) throws IOException {
        Set<String> made = new TreeSet<>();
        Preset watched = new Preset("level", "", "", run -> {
            LevelWriter.PRESET.body().write(run);
            made.addAll(ExportedFolder.filesIn(run.folder()));
        });
        SceneExport export = repeated.compile(ExportSource.read(scene), Progress.NONE);
        hasPutOff = repeated.run(export, watched, out, isHasty, Progress.NONE).hasPutOff();
        return made;
    }

    private static List<String> ofArt(Set<String> paths) {
        return paths.stream()
                .filter(path -> path.matches("(meshes|textures|terrains|clips|cover)/.*"))
                .toList();
    }

    private static Map<String, FileStamp> stamps(Path folder) throws IOException {
        Map<String, FileStamp> stamps = new HashMap<>();
        ExportedFolder.filesIn(folder).forEach(path -> stamps.put(path, FileStamp.of(folder.resolve(path))));
        return stamps;
    }

    private static void replace(Path file, String old, String next) throws IOException {
        assertTrue(Files.readString(file).contains(old), old);
        Files.writeString(file, Files.readString(file).replace(old, next));
    }
}
