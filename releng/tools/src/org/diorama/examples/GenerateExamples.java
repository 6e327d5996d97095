package org.diorama.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.examples.mannequin.Mannequin;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.source.Composition;

/** Writes the example project's files into the folder that the argument names. */
public final class GenerateExamples {
    private GenerateExamples() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0], "meshes")).getParent();
        Terrain valley = ValleyTerrain.create();
        TerrainFile.write(folder.resolve("valley.terrain"), valley, Progress.NONE);
        write(folder.resolve("valley.diorama"), ValleyScene.create(valley));
        Composition island = IslandTerrain.create();
        TerrainFile.write(folder.resolve("island.terrain"), island, Progress.NONE);
        write(folder.resolve("island.diorama"), new IslandScene().create(island.terrain(), new Village(folder)));
        HighlandsTile.write(folder.resolve("highlands.tif"));
        PropMeshes.write(folder);
        SafeFiles.write(folder.resolve(HouseScene.CHAIR_FILE), ChairMesh.gltf());
        SafeFiles.write(folder.resolve(VaseMesh.FILE), VaseMesh.obj());
        write(folder.resolve("house.diorama"), new HouseScene().byDay());
        write(folder.resolve("cobbles.diorama"), CobblesScene.create());
        Mannequin.write(folder);
        write(folder.resolve("actors.diorama"), ActorsScene.create());
        write(folder.resolve("house-night.diorama"), new HouseScene().byNight());
        write(folder.resolve("city.diorama"), new CityScene().create());
        SafeFiles.write(folder.resolve(TitleScene.MUSIC), BeatTrack.wav(TitleScene.SECONDS));
        write(folder.resolve("title.diorama"), new TitleScene().create());
    }

    /** Numbers the ids, so that each run gives the same bytes. */
    static void write(Path file, Scene scene) throws IOException {
        List<Element> elements = Scenes.all(scene, Element.class);
        for (int i = 0; i < elements.size(); i++) {
            elements.get(i).setId("e" + (i + 1));
        }
        SceneFile.write(file, scene);
    }
}
