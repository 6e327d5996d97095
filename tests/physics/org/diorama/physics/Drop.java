package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.animation.fall.Fall;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.SceneFile;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.query.EditingAids;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A scene in which the animator "a" lets go of a grid of pieces. Each setter takes XML of the scene's file. */
final class Drop {
    static final double G = 9.81;

    private final Path folder;
    private final SceneCompiler compiler = new SceneCompiler();
    private final Map<Path, Terrain> terrains = new HashMap<>();
    private String mesh = "xsi:type='diorama:ShapeMesh'";
    private String animator = "";
    private String grid = "";
    private String settings = "";
    private String legs = "<legs kind='letGo' duration='4'/>";
    private String more = "";

    Drop(Path folder) {
        this.folder = folder;
        grid(1, 1, 1, 0, "");
    }

    Drop shape(String attributes) {
        mesh = "xsi:type='diorama:ShapeMesh' " + attributes;
        return this;
    }

    Drop cubes(double side) {
        return shape("size='%1$s %1$s %1$s'".formatted(side));
    }

    /** Takes the mesh from the text of an OBJ file. */
    Drop model(String obj) throws IOException {
        Files.writeString(folder.resolve("model.obj"), obj);
        mesh = "xsi:type='diorama:FileMesh' file='model.obj'";
        return this;
    }

    Drop animator(String attributes) {
        animator = attributes;
        return this;
    }

    Drop grid(int columns, int rows, int layers, double padding, String attributes) {
        grid = attributes;
        settings = ("<settings key='columns' value='%d'/><settings key='rows' value='%d'/>"
                        + "<settings key='layers' value='%d'/><settings key='padding' value='%4$s %4$s %4$s'/>")
                .formatted(columns, rows, layers, padding);
        return this;
    }

    Drop fall(String attributes) {
        return legs("<legs kind='letGo' " + attributes + "/>");
    }

    /** @param elements may hold more children of the animator too */
    Drop legs(String elements) {
        legs = elements;
        return this;
    }

    Drop beside(String elements) {
        more = elements;
        return this;
    }

    Drop terrain(Terrain terrain) {
        terrains.put(folder.resolve("a.terrain"), terrain);
        return this;
    }

    SceneDescription describe(EditingAids aids) throws IOException {
        Path file = Files.writeString(Files.createDirectories(folder).resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="2">
                  <meshes id='piece' %s/>
                  <nodes xsi:type='diorama:Animator' id='a' name='A' mesh='piece' start='grid' %s>
                    <children xsi:type='diorama:Generator' id='grid' %s>%s</children>%s
                  </nodes>%s
                </diorama:Scene>""".formatted(
                        mesh, animator, grid, settings, legs, more));
        return SceneDescription.of(SceneFile.read(file), file, aids);
    }

    CompiledScene compile() throws IOException {
        return compiler.compile(describe(EditingAids.NONE), terrains);
    }

    Fall fall() throws IOException {
        return compile().animators().get(0).falls().get(0);
    }

    /** Simulates what is missing, and returns the result whatever its problems. */
    CompiledScene attempt() throws IOException {
        return compiler.simulate(describe(EditingAids.NONE), terrains, Progress.NONE);
    }

    Fallen simulate() throws IOException {
        CompiledScene scene = attempt();
        assertEquals(List.of(), scene.problems());
        assertEquals(List.of(), scene.stale());
        return new Fallen(scene);
    }

    /** Returns the files of the bake by their names. */
    Map<String, ByteBuffer> files() throws IOException {
        Map<String, ByteBuffer> files = new HashMap<>();
        for (String name : fall().names()) {
            files.put(name, ByteBuffer.wrap(Files.readAllBytes(folder.resolve(".bakes/" + name + ".fall"))));
        }
        return files;
    }

    /** Says where the pieces are in the world. */
    record Fallen(CompiledScene scene) {
        List<Matrix4d> at(double time) {
            var pieces = (AnimatedObject) scene.runtime().at(time).find("a").orElseThrow();
            Transforms pose = new Transforms(pieces.motion().count());
            pieces.pose(time, pose);
            return IntStream.range(0, pose.count())
                    .mapToObj(i -> new Matrix4d(pieces.transform()).mul(pose.matrix(i, new Matrix4d())))
                    .toList();
        }

        Vector3d first(double time) {
            return at(time).get(0).getTranslation(new Vector3d());
        }

        /** Returns the heights of all corners of all pieces' meshes. */
        DoubleSummaryStatistics heights(double time) {
            AnimatedObject pieces = scene.animators().get(0).object();
            List<MeshAsset> meshes = pieces.meshes();
            List<Matrix4d> places = at(time);
            DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
            for (int i = 0; i < places.size(); i++) {
                for (MeshAsset.Part part :
                        meshes.get(pieces.assortment().meshOf(i)).parts()) {
                    for (int vertex = 0; vertex < part.mesh().vertices(); vertex++) {
                        heights.accept(
                                places.get(i).transformPosition(part.mesh().position(vertex, new Vector3d())).y);
                    }
                }
            }
            return heights;
        }

        /** Returns the furthest that the origin of any piece has come between two times. */
        double travel(double from, double to) {
            List<Matrix4d> before = at(from);
            List<Matrix4d> after = at(to);
            return IntStream.range(0, before.size())
                    .mapToDouble(i -> before.get(i)
                            .getTranslation(new Vector3d())
                            .distance(after.get(i).getTranslation(new Vector3d())))
                    .max()
                    .orElseThrow();
        }
    }
}
