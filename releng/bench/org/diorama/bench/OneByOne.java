package org.diorama.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.graph.GroundCover;
import org.diorama.graph.SceneGraph;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.runtime.shading.Thinning;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A copy of a level with a mesh node in place of each instance. The nodes keep their levels of detail. */
final class OneByOne {
    private final ObjectMapper mapper = new ObjectMapper();
    private final Path folder;
    private final Level level;
    private final JsonNode json;

    OneByOne(Path folder) throws IOException {
        this.folder = folder;
        level = Level.load(folder);
        json = mapper.readTree(folder.resolve("level.json").toFile());
        for (LevelNode node : level.nodes()) {
            node.instances().ifPresent(instances -> {
                FloatBuffer matrices = FloatBuffer.allocate(16 * instances.count());
                instances.matrices(0, matrices);
                replace(
                        node,
                        "mesh",
                        entryOf(node),
                        IntStream.range(0, instances.count())
                                .mapToObj(i -> new Matrix4d(new Matrix4f().set(matrices.array(), 16 * i))));
            });
        }
    }

    /** Also makes a node of each piece of ground cover that is left around a camera, where it thins out. */
    OneByOne withCover(SceneGraph scene, Vector3dc camera) {
        Random random = new Random(1);
        for (GroundCover cover : scene.covers()) {
            LevelNode node = level.node(cover.id()).orElseThrow();
            Vector3d eye = node.transform().invertAffine(new Matrix4d()).transformPosition(camera, new Vector3d());
            double side = cover.sower().cellSide();
            int steps = 2 * (int) Math.ceil(cover.reach() / side) + 1;
            replace(
                    node,
                    "cover",
                    entryOf(node).get("cover"),
                    IntStream.range(0, steps * steps)
                            .mapToObj(i -> cover.sower()
                                    .sow(
                                            (int) (eye.x / side) + i % steps - steps / 2,
                                            (int) (eye.z / side) + i / steps - steps / 2))
                            .flatMap(cell ->
                                    IntStream.range(0, cell.count()).mapToObj(i -> cell.matrix(i, new Matrix4d())))
                            .filter(place ->
                                    place.getTranslation(new Vector3d()).distance(eye)
                                            < Thinning.goneAt(cover.reach(), random.nextDouble())));
        }
        return this;
    }

    Path write(Path target) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Files.copy(file, target.resolve(folder.relativize(file)));
            }
        }
        mapper.writeValue(target.resolve("level.json").toFile(), json);
        return target;
    }

    private ObjectNode entryOf(LevelNode node) {
        return (ObjectNode) json.get("nodes").get(level.nodes().indexOf(node));
    }

    private void replace(LevelNode owner, String kind, JsonNode meshes, Stream<Matrix4d> places) {
        ArrayNode nodes = (ArrayNode) json.get("nodes");
        places.forEach(place -> {
            ObjectNode node =
                    nodes.addObject().put("name", "").put("kind", kind).put("id", "copy " + nodes.size());
            node.put("parent", level.nodes().indexOf(owner)).set("mesh", meshes.get("mesh"));
            node.set("levels", meshes.has("levels") ? meshes.get("levels") : mapper.createArrayNode());
            node.set(
                    "matrix",
                    mapper.valueToTree(owner.transform().mul(place, place).get(new double[16])));
        });
        entryOf(owner).put("kind", "group").retain("id", "name", "kind", "parent", "matrix");
    }
}
