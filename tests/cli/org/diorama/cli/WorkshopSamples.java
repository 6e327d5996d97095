package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.detail.BakedLevels;
import org.diorama.assets.detail.LevelBaker;
import org.diorama.assets.detail.LevelShape;
import org.diorama.assets.sound.SoundFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.base.WorkFile;
import org.diorama.base.merge.Marks;
import org.diorama.base.output.ExportedFolder;
import org.diorama.base.tick.EditorTicker;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.Walker;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.Document;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.source.Composition;
import org.diorama.testing.TestData;
import org.diorama.testing.TestSounds;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** The files of the {@link Workshop}, and those that merging, baking and exporting make of them. */
final class WorkshopSamples {
    private final Path folder;
    private final Path level;
    private final Path film;
    private final List<Samples.Sample> all = new ArrayList<>();

    private WorkshopSamples(Path folder) {
        this.folder = folder;
        level = folder.resolve(Workshop.LEVEL);
        film = folder.resolve(Workshop.FILM);
    }

    static List<Samples.Sample> writeTo(Path folder) throws IOException {
        Workshop.writeTo(folder, 0);
        WorkshopSamples samples = new WorkshopSamples(folder);
        samples.addShapesAndSounds();
        samples.addConflictsAndDrafts();
        samples.addLevels();
        samples.addCaches();
        samples.addScenes();
        return samples.all;
    }

    private void addScenes() {
        for (Path file : List.of(
                level,
                folder.resolve("hut.diorama"),
                folder.resolve("entities.kinds"),
                folder.resolve(Workshop.TERRAIN))) {
            addSlow(file, same -> export(level));
        }
        addSlow(film, this::export);
    }

    /** Whatever passes the check is exported, and the game library reads that. */
    private void export(Path scene) throws IOException {
        call("check", scene);
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            call("export", scene, scratch.path().resolve("out"), "--preset", "level");
            assertDoesNotThrow(() -> play(scratch.path().resolve("out")));
            call("export", scene, scratch.path().resolve("a.glb"));
        }
    }

    private void addShapesAndSounds() throws IOException {
        Path drawn = Files.writeString(folder.resolve("drawn.diorama"), Call.sceneOf("""
                <meshes xsi:type="diorama:SvgMesh" id="m" name="Logo" drawing="logo.svg"/>
                <nodes xsi:type="diorama:MeshNode" id="n" name="Sign" mesh="m"/>
                """));
        add(folder.resolve("logo.svg"), file -> call("check", drawn));
        List<Path> fonts = List.of(
                TestData.checkout().resolve("bundles/org.diorama.outlines/lib/Inter-Bold.otf"),
                Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"));
        for (Path font : fonts.stream().filter(Files::exists).toList()) {
            Path written = Files.writeString(
                    folder.resolve(font.getFileName() + ".diorama"), Call.sceneOf("""
                    <meshes xsi:type="diorama:TextMesh" id="m" name="Word" text="AVTo é&amp;8" font="%s"/>
                    <nodes xsi:type="diorama:MeshNode" id="n" name="Title" mesh="m"/>
                    """.formatted(font.getFileName())));
            add(Files.copy(font, folder.resolve(font.getFileName())), file -> call("check", written));
        }
        Path sound = folder.resolve("beat.wav");
        Samples.Reader heard = file -> SoundFiles.read(file, Progress.NONE);
        add(sound, heard);
        if (Ffmpeg.find().isPresent()) {
            for (String options :
                    List.of("-ac 6 -c:a pcm_f32le six.wav", "-ac 2 -c:a pcm_s24be a.aiff", "a.ogg", "a.flac")) {
                assertDoesNotThrow(() -> TestSounds.ffmpeg(sound, "-t 0.3 -fflags +bitexact " + options));
                addSlow(folder.resolve(options.replaceAll(".* ", "")), heard);
            }
        }
    }

    private void addConflictsAndDrafts() throws IOException {
        Workshop.writeTo(folder.resolve("ours"), 1);
        Workshop.writeTo(folder.resolve("theirs"), 2);
        for (String name : List.of(Workshop.LEVEL, Workshop.FILM, Workshop.TERRAIN)) {
            Path base = folder.resolve(name);
            Path ours = folder.resolve("ours/" + name);
            Path theirs = Files.move(folder.resolve("theirs/" + name), folder.resolve("their-" + name));
            Path merged = folder.resolve("merged-" + name);
            assertEquals(1, Call.of("merge", base, ours, theirs, merged).code());
            add(merged, WorkshopSamples::settle);
            add(theirs, file -> {
                Files.deleteIfExists(folder.resolve("trial"));
                call("diff", base, file, "--json");
                call("merge", base, base, file, folder.resolve("trial"));
                Call.of("merge", base, ours, file, folder.resolve("trial"));
                assertDoesNotThrow(() -> settle(folder.resolve("trial")));
            });
        }
        Path draft = Files.createDirectory(folder.resolve("draft"));
        Job.DRAFT.run(draft, 1);
        Job.DRAFT.run(draft, 2);
        add(
                draft.resolve("000000001.part"),
                file -> Composition.of(
                        TerrainDraft.read(draft, Workshop.terrain(0).source(), Progress.NONE)));
    }

    /** Takes their side in every conflict. */
    private static void settle(Path file) throws IOException {
        Document document = Document.read(file, file, Progress.NONE);
        if (document.unsettled().isPresent()) {
            Conflicts conflicts = Conflicts.heldBy(document, Progress.NONE);
            conflicts
                    .settling(Marks.of(conflicts.open()), true, Progress.NONE)
                    .write(OutputStream.nullOutputStream(), Progress.NONE);
        }
    }

    private void addLevels() throws IOException {
        for (Path scene : List.of(level, film)) {
            Path out = folder.resolve(SafeFiles.stem(scene));
            call("level", scene, out);
            for (String path : ExportedFolder.filesIn(out)) {
                if (path.matches(".*\\.(json|bin|navmesh|clip|terrain)")) {
                    add(out.resolve(path), file -> play(out));
                }
            }
        }
        addSlow(
                folder.resolve("film/.diorama-level-film"),
                file -> call("export", film, file.getParent(), "--preset", "level"));
    }

    /** Asks a level all that a game does. */
    private static void play(Path folder) throws IOException {
        Level level = Level.load(folder);
        level.cameraAt(0.5);
        level.splines().forEach(spline -> spline.pointAt(spline.length() / 2, new Vector3d()));
        level.ground().ifPresent(ground -> ground.waterAt(30, 28));
        for (LevelNode node : level.nodes()) {
            node.transformAt(0.7, new Matrix4d());
            node.isVisibleAt(0.7);
            node.values().values().forEach(track -> track.at(0.7, 0));
            node.instances().ifPresent(instances -> {
                instances.matrices(0.9, FloatBuffer.allocate(16 * instances.count()));
                instances.cells(0.9, 8);
            });
        }
        level.collision().at(0.7).ray(new Vector3d(20, 30, 6), new Vector3d(0, -1, 0), 100);
        level.collision().overlaps(new Vector3d(5, 0, 25), 3);
        new Walker(level, new Vector3d(20, 3, 9)).move(0, -4, 1);
        level.navigation().ifPresent(paths -> paths.path(new Vector3d(14, 0, 4), new Vector3d(26, 0, 8)));
    }

    /** A damaged cache fails no command. Only a fall whose checksum has been forged may be refused. */
    private void addCaches() throws IOException {
        Path cached = folder.resolve("cached");
        Workshop.writeTo(cached, 0);
        Samples.Reader poses = file -> call("pose", cached.resolve(Workshop.FILM), "--time", 1.4);
        Samples.Reader builds = file -> assertDoesNotThrow(() -> {
            poses.read(file);
            call("bake", cached.resolve(Workshop.LEVEL));
            call("level", cached.resolve(Workshop.LEVEL), cached.resolve("out"));
        });
        builds.read(cached);
        for (String path : ExportedFolder.filesIn(cached.resolve(BakeCache.FOLDER))) {
            addSlow(cached.resolve(BakeCache.FOLDER).resolve(path), path.endsWith(".fall") ? poses : builds);
        }
        MeshAsset ball = MeshAsset.of(Shape.SPHERE.mesh(Vec3.ONE), Material.DEFAULT);
        LevelShape shape = LevelShape.of(ball).orElseThrow();
        EditorTicker.await(ticker -> new LevelBaker(shape).start(ticker, Progress.NONE), Progress.NONE)
                .write(folder.resolve("a.levels"));
        add(folder.resolve("a.levels"), file -> BakedLevels.read(file, shape).addTo(ball));
    }

    /** Runs a command, which must succeed or name a file in its refusal. */
    private static void call(Object... arguments) throws InputException {
        Call call = Call.of(arguments);
        assertFalse(call.err().contains("\tat "), call.err());
        if (call.code() != 0) {
            Matcher refusal = Pattern.compile("(?ms)^diorama: (\\S+?): (.*)").matcher(call.err());
            assertTrue(refusal.find(), call.err());
            throw new InputException(Path.of(refusal.group(1)), refusal.group(2));
        }
    }

    private void addSlow(Path file, Samples.Reader reader) {
        all.add(new Samples.Sample(file, reader, 15));
    }

    private void add(Path file, Samples.Reader reader) {
        all.add(new Samples.Sample(file, reader, 3));
    }
}
