package org.diorama.level;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.ecore.EStructuralFeature;

/** A scene of things to collide with, which is exported and loaded as a game would load it. */
final class Playground {
    static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    final Scene scene = Scenes.empty();
    final Path folder;
    private final SceneCompiler compiler = new SceneCompiler();
    private Map<Path, Terrain> terrains = Map.of();
    private TerrainNode ground;

    Playground(Path folder) {
        this.folder = folder;
    }

    /** Lays a slab whose top is at 0. */
    Playground floored() {
        box("Floor", -100, -1, -100, 100, 0, 100);
        return this;
    }

    MeshNode box(String name, double x0, double y0, double z0, double x1, double y1, double z1) {
        MeshNode node = shape(name, ShapeKind.BOX, new Vec3(x1 - x0, y1 - y0, z1 - z0));
        node.setPosition(new Vec3((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2));
        return node;
    }

    MeshNode shape(String name, ShapeKind kind, Vec3 size) {
        return show(name, SceneParts.addShape(scene, name, kind, size));
    }

    MeshNode show(String name, MeshSource mesh) {
        MeshNode node = add(MAKE.createMeshNode(), name);
        node.setMesh(mesh);
        return node;
    }

    /** Adds a surface with no thickness, 20 m wide along Z, through points that are given as x and y in turn. */
    MeshNode sheet(String name, double... profile) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < profile.length; i += 2) {
            text.append("v %1$s %2$s -10\nv %1$s %2$s 10\n".formatted(profile[i], profile[i + 1]));
            text.append(i == 0 ? "" : "f %d %d %d %d\n".formatted(i - 1, i, i + 2, i + 1));
        }
        return show(name, file(Files.writeString(folder.resolve(name + ".obj"), text)));
    }

    FileMesh file(Path file) {
        FileMesh mesh = Scenes.named(MAKE.createFileMesh(), "File");
        mesh.setFile(folder.relativize(file).toString().replace('\\', '/'));
        scene.getMeshes().add(mesh);
        return mesh;
    }

    /** Gives it a terrain of 64 cells of 1 m a side, or replaces that terrain's ground. */
    TerrainNode terrain(DoubleBinaryOperator height, IntBinaryOperator hole) {
        HeightField heights = HeightField.ofRows(
                65,
                65,
                GridScale.UNIT,
                (z, row) -> IntStream.range(0, 65).forEach(x -> row[x] = (float) height.applyAsDouble(x, z)));
        terrains = Map.of(
                folder.resolve("a.terrain"),
                Terrain.of(heights).with(Channel.HOLES, HoleMap.of(heights.tiling(), hole)));
        if (ground == null) {
            ground = add(MAKE.createTerrainNode(), "Ground");
            ground.setFile("a.terrain");
        }
        return ground;
    }

    TerrainNode terrain(DoubleBinaryOperator height) {
        return terrain(height, (x, z) -> 0);
    }

    Path save(String name) throws IOException {
        SceneFile.write(folder.resolve(name + ".diorama"), scene);
        return folder.resolve(name + ".diorama");
    }

    PrefabInstance instance(String name, Path prefab) {
        return add(PrefabEdits.instanceOf(folder.resolve("a.diorama"), prefab), name);
    }

    <T extends Node> T add(T node, String name) {
        scene.getNodes().add(Scenes.named(node, name));
        return node;
    }

    /** Keys a property evenly from 0 s to 4 s. */
    static void ramp(Node node, EStructuralFeature feature, Object from, Object to) {
        KeyTracks.setKey(Property.of(node, feature), 0, from)
                .forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(node, feature), 4, to);
    }

    SceneGraph compiled() {
        return compiled(EditingAids.NONE);
    }

    SceneGraph compiled(EditingAids aids) {
        CompiledScene compiled =
                compiler.compile(SceneDescription.of(scene, folder.resolve("a.diorama"), aids), terrains);
        assertEquals(List.of(), compiled.problems());
        return compiled.runtime();
    }

    Level level() throws IOException {
        SceneExport export = new SceneExport(ExportSource.of(scene, folder.resolve("a.diorama")), terrains);
        FolderExport.run(export, LevelWriter.PRESET, folder.resolve("out"), Progress.NONE);
        return Level.load(folder.resolve("out"));
    }
}
