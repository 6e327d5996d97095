package org.diorama.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.spline.SplinePoint;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

/** What people do to the files of a level, for tests of comparing and merging. */
final class Edits {
    private static final StoredMap SCULPTED = new StoredMap("sculpt", Channel.HEIGHTS);

    private Edits() {}

    static void addEmpty(Path file, String name) throws IOException {
        editScene(file, scene -> scene.getNodes().add(Scenes.named(SceneFactory.eINSTANCE.createEmpty(), name)));
    }

    static void place(Path file, String name, double x) throws IOException {
        editScene(file, scene -> named(scene, name).setPosition(new Vec3(x, 0, 0)));
    }

    static List<String> names(Path file) throws IOException {
        return Scenes.all(SceneFile.read(file), Node.class).stream()
                .map(Node::getName)
                .toList();
    }

    static Node named(Scene scene, String name) {
        return Scenes.all(scene, Node.class).stream()
                .filter(node -> node.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Adds a cone with a radius of 8 samples. */
    static void hill(Path file, int x, int z, float height) throws IOException {
        editTerrain(file, source -> {
            HeightField old = (HeightField) source.map(SCULPTED);
            return source.withMap(
                    SCULPTED, HeightField.ofRows(old.width(), old.depth(), old.scale(), (row, heights) -> {
                        for (int i = 0; i < old.width(); i++) {
                            heights[i] =
                                    old.get(i, row) + height * (float) Math.max(0, 1 - Math.hypot(i - x, row - z) / 8);
                        }
                    }));
        });
    }

    static void shiftPoint(Path file, String layer, int index, double east) throws IOException {
        editTerrain(
                file,
                source -> source.withLayer(layer, road -> {
                    List<SplinePoint> points = new ArrayList<>(road.points());
                    points.set(
                            index,
                            points.get(index)
                                    .at(
                                            points.get(index).x() + east,
                                            points.get(index).z()));
                    return road.withPoints(points);
                }));
    }

    static float[] finishedHeights(Path terrain) throws IOException {
        HeightField heights = TerrainFile.read(terrain, Progress.NONE).heights();
        float[] all = new float[heights.width() * heights.depth()];
        for (int i = 0; i < all.length; i++) {
            all[i] = heights.get(i % heights.width(), i / heights.width());
        }
        return all;
    }

    static Path copy(Path file, String name) throws IOException {
        return Files.copy(file, file.resolveSibling(name));
    }

    private static void editScene(Path file, Consumer<Scene> edit) throws IOException {
        Scene scene = SceneFile.read(file);
        edit.accept(scene);
        SceneFile.write(file, scene);
    }

    private static void editTerrain(Path file, UnaryOperator<TerrainSource> edit) throws IOException {
        var read = TerrainFile.readWithLayers(file, Progress.NONE);
        TerrainFile.saveEdited(file, read.withSource(edit.apply(read.source())), Progress.NONE);
    }
}
