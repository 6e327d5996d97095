package org.diorama.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.level.Level;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.keys.KeyedEdit;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.Document;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PointEdits;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.TerrainSource;

/** The terrains and scenes of {@link GrowthRow}. Each is taken through all that a person does with it. */
final class GrowthWork {
    private static final String BOX = "<meshes xsi:type='diorama:ShapeMesh' id='box' name='Box'/>";

    private GrowthWork() {}

    /** Stamps and pads in turn, each with a mask. */
    static void layers(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        Random random = new Random(1);
        terrain(
                1025,
                count,
                folder,
                meter,
                i -> layer(
                                i,
                                i % 2 == 0 ? LayerKinds.STAMP : LayerKinds.PAD,
                                point(random.nextInt(1024), random.nextInt(1024), 60))
                        .withMask(Mask.of(FieldKind.NOISE, Values.DEFAULTS)));
    }

    /** A net of roads of 200 m, of which each crosses one. */
    static void roads(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        terrain(2049, count, folder, meter, i -> {
            int x = 150 + i / 2 % 8 * 240;
            int z = 150 + i / 16 * 240;
            return i % 2 == 0
                    ? layer(i, LayerKinds.ROAD, point(x - 100, z, 6), point(x, z + 9, 6), point(x + 100, z, 6))
                    : layer(i, LayerKinds.ROAD, point(x, z - 100, 6), point(x + 9, z, 6), point(x, z + 100, 6));
        });
    }

    /** One road that winds to and fro, with a point every 20 m. */
    static void roadPoints(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        SplinePoint[] points = IntStream.range(0, count)
                .mapToObj(i ->
                        point(30 + 20 * (i / 100 % 2 == 0 ? i % 100 : 99 - i % 100), 30 + 1.2 * i + 3 * (i % 2), 6))
                .toArray(SplinePoint[]::new);
        terrain(2049, 1, folder, meter, i -> layer(i, LayerKinds.ROAD, points));
    }

    static void plants(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        scene(planted(folder, 512 / Math.sqrt(count), ""), folder, meter);
    }

    static void plantStrokes(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        String strokes = repeat(
                count,
                i -> "<strokes effect='%s' radius='5' places='%d %d %d %d'/>"
                        .formatted(
                                i % 2 == 0 ? "plant" : "erase",
                                i * 37 % 500,
                                i * 91 % 499,
                                i * 37 % 500 + 9,
                                i * 91 % 499));
        scene(planted(folder, 4, strokes), folder, meter);
    }

    /** Each has an override, of which there are a hundred different ones. */
    static void prefabs(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        write(folder.resolve("house.diorama"), BOX + repeat(10, i -> box(i, "")));
        scene(
                repeat(
                        count,
                        i -> node(
                                "PrefabInstance",
                                i,
                                "file='house.diorama'",
                                "<overrides part='n0' property='scale' value='1 %d 1'/>".formatted(1 + i % 100))),
                folder,
                meter);
    }

    /** Each refers to the next. */
    static void entities(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        Files.writeString(
                folder.resolve("entities.kinds"),
                "<kinds version='1'><kind name='Post'><node name='next'/></kind></kinds>");
        scene(
                repeat(
                        count,
                        i -> node(
                                "Empty",
                                i,
                                "entityKind='Post'",
                                "<fields key='next'><link target='n%d'/></fields>".formatted((i + 1) % count))),
                folder,
                meter);
    }

    /** One track with a key on each frame, as a recording has. */
    static void keys(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        scene(BOX + box(0, "") + "<conductor>" + track(0, count) + "</conductor>", folder, meter);
    }

    static void tracks(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        scene(
                BOX + repeat(count, i -> box(i, "")) + "<conductor>" + repeat(count, i -> track(i, 10))
                        + "</conductor>",
                folder,
                meter);
    }

    /** Waves that all act on one animator of 1,000 pieces. */
    static void effectors(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        scene(
                BOX
                        + animator(count, 10, "keepPlaces")
                        + repeat(
                                count,
                                i -> node(
                                        "Effector",
                                        i,
                                        "kind='wave' shape='everywhere' actsOn='n%d'".formatted(count),
                                        "")),
                folder,
                meter);
    }

    /** Heaps of 27 boxes that fall side by side. */
    static void falls(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        scene(BOX + repeat(count, i -> animator(i, 3, "letGo")), folder, meter);
    }

    /** Each has a mesh of its own, and so a collider of its own. */
    static void colliders(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        String arch = "<meshes xsi:type='diorama:ShapeMesh' id='m%d' name='M' shape='arch' size='1 %s 1'/>";
        IntFunction<String> choice = i -> "mesh='m%d' collider='%s'".formatted(i, i % 2 == 0 ? "hull" : "triangles");
        String meshes = repeat(count, i -> arch.formatted(i, 1 + i / 1e3));
        scene(meshes + repeat(count, i -> node("MeshNode", i, choice.apply(i), "")), folder, meter);
    }

    /** Slabs of 20 m a side, each with a box on it. They lie at another height in each run, since tiles are kept. */
    static void navigation(int count, Path folder, GrowthRow.Meter meter) throws Exception {
        String slab = """
                <children xsi:type='diorama:MeshNode' id='s%d' name='Slab' mesh='box'
                    position='0 %s 0' scale='20 1 20'/>""";
        double height = -1 - Math.random() / 10;
        scene(
                BOX + repeat(count, i -> box(i, slab.formatted(i, height))) + node("NavigationMesh", count, "", ""),
                folder,
                meter);
    }

    private static void terrain(int side, int count, Path folder, GrowthRow.Meter meter, IntFunction<Layer> layers)
            throws Exception {
        TerrainSource ground = TerrainSource.flattened(Terrain.of(hills(side)));
        TerrainSource source = ground.withLayers(Stream.concat(
                        ground.layers().stream(), IntStream.range(0, count).mapToObj(layers))
                .toList());
        Composition whole = meter.step("computing", () -> Composition.of(source));
        Path[] files = Stream.of("base", "ours", "theirs")
                .map(name -> folder.resolve(name + ".terrain"))
                .toArray(Path[]::new);
        for (int version = 0; version < files.length; version++) {
            int shift = version;
            Composition moved = meter.step(
                    "dragging",
                    () -> whole.withSource(source.withLayer(
                            "l0",
                            old -> PointEdits.moved(
                                    old,
                                    0,
                                    old.points().get(0).x() + shift,
                                    old.points().get(0).z(),
                                    whole.terrain()))));
            meter.step("saving", () -> {
                TerrainFile.saveEdited(files[shift], moved, Progress.NONE);
                return null;
            });
        }
        merge(files, meter);
    }

    private static void scene(String elements, Path folder, GrowthRow.Meter meter) throws Exception {
        Path file = write(folder.resolve("a.diorama"), elements);
        Scene scene = meter.step("opening", () -> SceneFile.read(file));
        SceneCompiler compiler = new SceneCompiler();
        Callable<CompiledScene> compile =
                () -> compiler.simulate(SceneDescription.of(scene, file), Map.of(), Progress.NONE);
        CompiledScene compiled = meter.step("compiling", compile);
        Row.require(compiled.problems().isEmpty(), compiled.problems().toString());

        SceneHistory history = new SceneHistory(scene);
        history.setEditWrapper(edit -> KeyedEdit.run(scene, 0.5, false, edit));
        List<Node> nodes = List.copyOf(scene.getNodes());
        Path[] files = {file, folder.resolve("ours.diorama"), folder.resolve("theirs.diorama")};
        for (int version = 1; version < files.length; version++) {
            int step = version;
            meter.step("moving all", () -> {
                history.edit(
                        "Move",
                        () -> nodes.forEach(node -> node.setPosition(
                                node.getPosition().with(0, node.getPosition().x() + step))));
                return compile.call();
            });
            meter.step("saving", () -> {
                SceneFile.write(files[step], scene);
                return null;
            });
            history.undo();
        }
        meter.step("duplicating all", () -> {
            history.edit("Duplicate", () -> SceneEdits.duplicate(scene, nodes));
            history.undo();
            return null;
        });
        meter.step("retiming", () -> {
            history.editDirectly("Scale", false, () -> new Retiming(scene, List.of(scene)).scale(0, 2));
            history.undo();
            return null;
        });
        merge(files, meter);
        meter.step(
                "exporting a level",
                () -> FolderExport.run(
                        SceneExport.read(file, Map.of(), Progress.NONE),
                        LevelWriter.PRESET,
                        folder.resolve("out"),
                        Progress.NONE));
        meter.step("loading it", () -> Level.load(folder.resolve("out")));
    }

    /** Merges base, ours and theirs, which must be in conflict. */
    private static void merge(Path[] files, GrowthRow.Meter meter) throws Exception {
        meter.step("merging", () -> {
            List<Document> sides = new ArrayList<>();
            for (Path file : files) {
                sides.add(Document.read(file, files[0], Progress.NONE));
            }
            Conflicts conflicts = Conflicts.merge(Optional.of(sides.get(0)), sides.get(1), sides.get(2), Progress.NONE);
            Row.require(!conflicts.open().isEmpty(), "the merge has no conflicts");
            conflicts.document(Progress.NONE).write(OutputStream.nullOutputStream(), Progress.NONE);
            return null;
        });
    }

    private static String planted(Path folder, double spacing, String strokes) throws IOException {
        TerrainFile.write(folder.resolve("a.terrain"), Terrain.of(hills(513)), Progress.NONE);
        return BOX + node("TerrainNode", 0, "file='a.terrain'", """
                <children xsi:type='diorama:PropLayer' id='layer' name='Layer' density='100' spacing='%s'>
                  <children xsi:type='diorama:Prop' id='prop' name='Prop' mesh='box'/>%s
                </children>""".formatted(spacing, strokes));
    }

    private static HeightField hills(int side) {
        return Resampling.compute(
                new Tiling(side, side), GridScale.UNIT, Progress.NONE, (x, y) -> 3 * Math.sin(x / 70) + y / 50);
    }

    private static Layer layer(int number, LayerKind kind, SplinePoint... points) {
        return new Layer("l" + number, "Layer " + number, kind, Values.DEFAULTS).withPoints(List.of(points));
    }

    private static SplinePoint point(double x, double z, double width) {
        return new SplinePoint(x, 0, z, width, 0, false);
    }

    private static String animator(int number, int side, String leg) {
        return node("Animator", number, "mesh='box' start='g%d'".formatted(number), """
                <children xsi:type='diorama:Generator' id='g%d' name='Grid' position='0 3 0'>
                  <settings key='columns' value='%2$d'/><settings key='rows' value='%2$d'/>
                  <settings key='layers' value='%2$d'/>
                </children><legs kind='%3$s' duration='1'/>""".formatted(number, side, leg));
    }

    private static String track(int number, int keys) {
        return "<tracks target='n%d' property='position'>%s</tracks>"
                .formatted(number, repeat(keys, i -> "<keys time='%s' value='%d'/>".formatted(i / 25.0, i % 7)));
    }

    private static String box(int number, String inside) {
        return node("MeshNode", number, "mesh='box'", inside);
    }

    /** Nodes stand 20 m apart, in rows of 16. */
    private static String node(String type, int number, String attributes, String inside) {
        return "<nodes xsi:type='diorama:%s' id='n%d' name='Node %2$d' position='%d 0 %d' %s>%s</nodes>"
                .formatted(type, number, number % 16 * 20, number / 16 * 20, attributes, inside);
    }

    private static String repeat(int count, IntFunction<String> element) {
        return IntStream.range(0, count).mapToObj(element).collect(Collectors.joining("\n"));
    }

    private static Path write(Path file, String elements) throws IOException {
        return Files.writeString(file, """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="2">%s</diorama:Scene>""".formatted(elements));
    }
}
