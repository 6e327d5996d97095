package org.diorama.scene.props;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A scene with a layer of posts and balls, and ways to grow it on a ground. */
abstract class PlantFixture {
    static final GridScale METRES = new GridScale(1, 1, 1);
    /** It rises by half a metre for each metre along X. */
    static final HeightField RAMP = field((x, z) -> x / 2);

    final Scene scene = SceneParts.newScene();
    final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
    final PropLayer layer = Props.addLayer(ground, "Layer");
    final Prop post = Props.addProp(layer, SceneParts.addShape(scene, "Post", ShapeKind.BOX, new Vec3(1, 4, 1)));
    final Prop ball = Props.addProp(layer, SceneParts.addShape(scene, "Ball", ShapeKind.SPHERE, Vec3.ONE));
    final SceneCompiler compiler = new SceneCompiler();

    @TempDir
    Path folder;

    @BeforeEach
    void addGround() {
        ground.setFile("ground.terrain");
        scene.getNodes().add(ground);
        layer.setSpacing(1);
        post.setId("post");
        ball.setId("ball");
    }

    PropStroke stroke(StrokeEffect effect, double radius) {
        return new PropStroke(layer, List.of(post, ball), effect, radius, 1);
    }

    CompiledScene compiled(HeightField heights) {
        return compiled(compiler, Terrain.of(heights));
    }

    CompiledScene compiled(SceneCompiler used, Terrain terrain) {
        return used.compile(
                SceneDescription.of(scene, folder.resolve("a.diorama")),
                Map.of(folder.resolve("ground.terrain"), terrain));
    }

    AnimatedObject compile(HeightField heights) {
        return compile(Terrain.of(heights));
    }

    AnimatedObject compile(Terrain terrain) {
        return shown(post, compiled(compiler, terrain));
    }

    static AnimatedObject shown(Prop species, CompiledScene compiled) {
        return (AnimatedObject) compiled.runtime().find(species.getId()).orElseThrow();
    }

    static List<Matrix4d> matrices(AnimatedObject object) {
        Transforms pose = new Transforms(object.motion().count());
        object.pose(0, pose);
        return IntStream.range(0, pose.count())
                .mapToObj(i -> pose.matrix(i, new Matrix4d()))
                .toList();
    }

    List<Vector2d> places(Prop species, HeightField heights) {
        return places(species, Terrain.of(heights));
    }

    List<Vector2d> places(Prop species, Terrain terrain) {
        return compiled(compiler, terrain).runtime().find(species.getId()).stream()
                .flatMap(plants -> matrices((AnimatedObject) plants).stream())
                .map(matrix -> new Vector2d(matrix.m30(), matrix.m32()))
                .toList();
    }

    static HeightField field(DoubleBinaryOperator height) {
        float[] heights = new float[101 * 101];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) height.applyAsDouble(i % 101, i / 101);
        }
        return HeightField.of(101, 101, METRES, heights);
    }
}
