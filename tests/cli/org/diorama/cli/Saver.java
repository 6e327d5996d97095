package org.diorama.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.SafeFiles;
import org.diorama.base.SeededRandom;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tile;
import org.diorama.scene.compile.BakeCache;
import org.diorama.terrain.file.TemplateLibrary;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.testing.TestData;

/** A process that saves and bakes one version of some files after another, and prints a line after each. */
final class Saver {
    /** More than a scene keeps bakes of, so that old ones are deleted too. */
    static final int VERSIONS = 6;

    static final List<String> FILES = List.of("a.diorama", "a.terrain", "a.templates", "a.png", "b.terrain");

    private interface Saving {
        void to(Path file) throws IOException;
    }

    private Saver() {}

    /** Arguments: the folder, the first version and the last. */
    public static void main(String[] args) throws IOException {
        for (int version = Integer.parseInt(args[1]); version <= Integer.parseInt(args[2]); version++) {
            save(Path.of(args[0]), version % VERSIONS, System.out::println);
            System.out.println("saved " + version);
        }
    }

    static void save(Path folder, int version, Consumer<String> failures) throws IOException {
        Scene scene = scene(version);
        Terrain terrain = Shadows.bake(terrain(version), Progress.NONE);
        Map<String, Saving> savings = Map.of(
                "a.diorama", file -> SceneFile.write(file, scene),
                "a.terrain", file -> TerrainFile.write(file, terrain, Progress.NONE),
                "b.terrain", file -> TerrainFile.saveEdited(file, Workshop.terrain(version), Progress.NONE),
                "a.templates", file -> TemplateLibrary.write(file, terrain.templates()),
                "a.png",
                        file -> new TerrainExport(
                                        terrain,
                                        file,
                                        ExportFormat.PNG,
                                        WriteOptions.defaultsFor(terrain),
                                        Progress.NONE)
                                .write(Progress.NONE));
        for (String name : FILES) {
            try {
                savings.get(name).to(folder.resolve(name));
            } catch (InputException e) {
                failures.accept(e.getMessage());
            }
        }
        try {
            String key = "version" + version;
            new BakeCache(folder.resolve("a.diorama"), "bake", Set.of(key))
                    .write(key, file -> SafeFiles.write(file, key.repeat(50_000).getBytes(StandardCharsets.UTF_8)));
        } catch (InputException e) {
            failures.accept(e.getMessage());
        }
    }

    private static Scene scene(int version) throws InputException {
        Scene scene = SceneFile.read(TestData.checkout().resolve("tests/scene/fixtures/export.diorama"));
        Scenes.all(scene, Animator.class).get(0).getLegs().get(0).setDuration(20 + version);
        return scene;
    }

    /** Its first tile is the same in every version, so saving copies that from the old file. */
    private static Terrain terrain(int version) {
        HeightField heights = HeightField.ofRows(140, 24, GridScale.UNIT, (y, row) -> {
            for (int x = 0; x < row.length; x++) {
                row[x] = (float) SeededRandom.unit(x < Tile.SIZE ? -1 : version, y * row.length + x);
            }
        });
        List<Template> templates = IntStream.range(0, 20)
                .mapToObj(
                        i -> new Template("Ground " + i, ImageSource.NONE, ImageSource.NONE, Rgb.WHITE, 1 + version, 1))
                .toList();
        return Terrain.of(heights).withTemplates(templates);
    }
}
