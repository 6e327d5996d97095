package org.diorama.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.prefab.PrefabEdits;

/**
 * The time from moving one of many houses until the scene is compiled, with the houses as instances of a prefab and as
 * plain groups. The note has the same for one house, and for an edit of the prefab itself.
 */
record PrefabsRow(int houses) implements Row {
    private static final int PARTS = 50;
    private static final int WARM_UPS = 300;
    private static final int RUNS = 101;

    @Override
    public Result run(Path checkout) throws Exception {
        Path folder = Files.createDirectories(checkout.resolve("target/bench")).toAbsolutePath();
        Scene house = Scenes.empty();
        house.getNodes().add(parts(SceneParts.addShape(house, "Brick", ShapeKind.BOX, Vec3.ONE)));
        Path prefab = folder.resolve("house.diorama");
        SceneFile.write(prefab, house);
        Path file = folder.resolve("village.diorama");

        Scene plain = Scenes.empty();
        MeshSource brick = SceneParts.addShape(plain, "Brick", ShapeKind.BOX, Vec3.ONE);
        Village groups = new Village(plain, file, houses, () -> parts(brick));
        Village many = new Village(Scenes.empty(), file, houses, () -> PrefabEdits.instanceOf(file, prefab));
        Village one = new Village(Scenes.empty(), file, 1, () -> PrefabEdits.instanceOf(file, prefab));
        Timing ours = Timing.of(WARM_UPS, RUNS, many::move);
        Timing peer = Timing.of(WARM_UPS, RUNS, groups::move);
        Row.require(many.bounds.equals(groups.bounds), "the instances do not stand where the groups do");
        Timing alone = Timing.of(WARM_UPS, RUNS, one::move);
        Timing ofAll = Timing.of(WARM_UPS, RUNS, run -> many.edit(prefab, house, run));
        Timing ofOne = Timing.of(WARM_UPS, RUNS, run -> one.edit(prefab, house, run));
        Row.require(
                many.bounds.maxY() == one.bounds.maxY() && one.bounds.maxY() > RUNS, "the prefab's edit is not shown");
        return new Result(
                "ms",
                ours.median(),
                peer.median(),
                "plain groups",
                String.format(
                        Locale.ROOT,
                        "with one house %.2f ms; an edit of the prefab %.2f ms, and with one house %.2f",
                        alone.median(),
                        ofAll.median(),
                        ofOne.median()));
    }

    private static Node parts(MeshSource mesh) {
        Group group = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "House");
        for (int i = 0; i < PARTS; i++) {
            MeshNode part = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Part " + i);
            part.setMesh(mesh);
            part.setPosition(new Vec3(i % 5, i / 25, i / 5 % 5));
            group.getChildren().add(part);
        }
        return group;
    }

    private static final class Village {
        private final Scene scene;
        private final Path file;
        private final SceneCompiler compiler = new SceneCompiler();
        private Bounds bounds = Bounds.EMPTY;

        Village(Scene scene, Path file, int houses, Supplier<Node> house) {
            this.scene = scene;
            this.file = file;
            for (int i = 0; i < houses; i++) {
                Node node = house.get();
                node.setPosition(new Vec3(i % 40 * 10, 0, i / 40 * 10));
                scene.getNodes().add(node);
            }
        }

        void move(int run) {
            scene.getNodes().get(0).setPosition(new Vec3(-run, 0, 0));
            compile(Map.of());
        }

        void edit(Path prefab, Scene house, int run) {
            house.getNodes().get(0).getChildren().get(0).setPosition(new Vec3(0, 2 + run, 0));
            compile(Map.of(prefab, SceneSnapshot.of(house)));
        }

        private void compile(Map<Path, SceneSnapshot> open) {
            bounds = compiler.compile(SceneDescription.of(scene, file).withOpenScenes(open), Map.of())
                    .runtime()
                    .bounds();
        }
    }
}
