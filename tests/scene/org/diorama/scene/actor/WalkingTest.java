package org.diorama.scene.actor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.ConstraintEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.query.NodeSpace;
import org.diorama.terrain.Layers;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fox walks a line of a terrain, which rises by a twentieth along X. */
class WalkingTest {
    private static final HeightField RAMP = HeightField.ofRows(
            41, 41, GridScale.UNIT, (z, row) -> IntStream.range(0, 41).forEach(x -> row[x] = x / 20f));

    private final Scene scene = SceneParts.newScene();
    private final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
    private final MeshNode fox = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Fox");

    @TempDir
    Path folder;

    @BeforeEach
    void sendTheFoxOff() throws IOException {
        Files.copy(TestData.file("meshes/Fox.glb"), folder.resolve("Fox.glb"));
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), "Fox");
        mesh.setFile("Fox.glb");
        scene.getMeshes().add(mesh);
        fox.setMesh(mesh);
        fox.setScale(new Vec3(0.01, 0.01, 0.01));
        ground.setFile("ground.terrain");
        scene.getNodes().addAll(List.of(ground, fox));
        new ConstraintEdits(compile(), NodeSpace.UNKEYED, 0).follow(fox, ground);
    }

    @Test
    void itStaysUprightOnTheGround() {
        SceneGraph walked = compile();
        for (double time = 0; time < walked.duration(); time += 1.3) {
            Matrix4d world = walked.worldAt(walked.node(fox.getId()).orElseThrow(), time);
            assertEquals(world.m30() / 20, world.m31(), 0.01);
            assertEquals(0.01, world.m11(), 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 1.6})
    void itsFeetDoNotSlideAtAnySpeed(double stretch) {
        Key last = scene.getConductor().getTracks().get(0).getKeys().get(1);
        last.setTime(last.getTime() * stretch);
        fox.getClips().get(0).setLength(1);
        assertEquals(0, slide(), 0.15);
        if (stretch != 1) {
            fox.getClips().get(0).setKeepsPace(false);
            fox.getClips().get(0).setLength(60);
            assertEquals(Math.abs(1 - stretch), slide(), 0.15);
        }
    }

    @Test
    void aRiderOfABoneKeepsItsDistanceToTheSkinThere() {
        Empty hat = Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Hat");
        hat.setRidesOn(fox);
        hat.setRiddenBone("b_Head_05");
        scene.getNodes().add(0, hat);
        SceneGraph walked = compile();
        List<Vector3d> first = vertices(walked, 0);
        Vector3d ahead =
                walked.worldAt(walked.node(fox.getId()).orElseThrow(), 0).transformDirection(new Vector3d(0, 0, 1));
        int nose = first.indexOf(Collections.max(first, Comparator.comparingDouble(ahead::dot)));
        DoubleFunction<Vector3d> noseFromHat = time -> walked.at(time)
                .node(hat.getId())
                .orElseThrow()
                .world()
                .invertAffine(new Matrix4d())
                .transformPosition(vertices(walked, time).get(nose));
        for (double time = 0.3; time < 5; time += 0.7) {
            assertEquals(0, noseFromHat.apply(time).distance(noseFromHat.apply(0)), 1e-3);
        }
    }

    /** Returns the median speed of the lowest vertex over the ground, as a share of the body's. */
    private double slide() {
        SceneGraph walked = compile();
        SceneNode body = walked.node(fox.getId()).orElseThrow();
        double[] shares = new double[101];
        Arrays.setAll(shares, i -> {
            double time = 1 + 0.031 * i;
            List<Vector3d> now = vertices(walked, time);
            int sole = now.indexOf(Collections.min(now, Comparator.comparingDouble(vertex -> vertex.y)));
            Vector3d way = walked.worldAt(body, time + 0.01)
                    .getTranslation(new Vector3d())
                    .sub(walked.worldAt(body, time).getTranslation(new Vector3d()));
            return vertices(walked, time + 0.01).get(sole).sub(now.get(sole)).dot(way) / way.lengthSquared();
        });
        Arrays.sort(shares);
        return Math.abs(shares[shares.length / 2]);
    }

    private List<Vector3d> vertices(SceneGraph walked, double time) {
        SceneObject posed = walked.at(time).find(fox.getId()).orElseThrow();
        TriangleMesh skin = posed.parts().get(0).mesh();
        return IntStream.range(0, skin.vertices())
                .mapToObj(vertex -> posed.transform().transformPosition(skin.position(vertex, new Vector3d())))
                .toList();
    }

    private SceneGraph compile() {
        Terrain terrain = Layers.over(RAMP, Layers.of(LayerKinds.LINE, 0, 5, 5, 15, 10, 20, 20))
                .terrain();
        return new SceneCompiler()
                .compile(
                        SceneDescription.of(scene, folder.resolve("a.diorama")),
                        Map.of(folder.resolve("ground.terrain"), terrain))
                .runtime();
    }
}
