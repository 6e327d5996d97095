package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.base.Digests;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.base.output.ExportedFolder;
import org.diorama.scene.film.SlowVideo;
import org.diorama.terrain.Layers;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Assertions;

/** Work that writes files into a folder, in one version after another. Each version's files differ from the last's. */
enum Job {
    /** The editors' files. */
    SAVE {
        @Override
        void run(Path folder, int version) throws IOException {
            Saver.save(folder, version, Assertions::fail);
        }
    },
    DRAFT {
        private final Map<Path, TerrainDraft> drafts = new HashMap<>();
        private final Composition plain = Workshop.terrain(0);

        /** Some versions add a part, and some replace all parts. */
        @Override
        void run(Path folder, int version) throws IOException {
            if (!drafts.containsKey(folder)) {
                for (String part : ExportedFolder.filesIn(folder)) {
                    Files.delete(folder.resolve(part));
                }
            }
            Composition shaped = version % 3 == 0 ? Workshop.terrain(version) : plain;
            TerrainSource source = Layers.dabbed(Worksite.of(shaped), Tools.RAISE, 0, 9, 5 * version, 20)
                    .source();
            drafts.computeIfAbsent(folder, first -> new TerrainDraft())
                    .write(folder, source, folder.resolve("unsaved.terrain"), Progress.NONE);
        }

        @Override
        Map<String, String> results(Path folder) throws IOException {
            TerrainSource source = TerrainDraft.read(folder, plain.source(), Progress.NONE);
            Map<String, String> parts =
                    new TreeMap<>(Map.of("layers", source.layers().toString()));
            source.maps()
                    .forEach((key, map) -> parts.put(
                            key.toString(), Arrays.toString(map.tile(0).bits())));
            return Map.of("draft", digest(parts.toString().getBytes(StandardCharsets.UTF_8)));
        }
    },
    /** As Git calls it, with conflicts. Our side is put back first, so a kill may leave that too. */
    MERGE {
        @Override
        void run(Path folder, int version) throws IOException {
            try (WorkFile sides = WorkFile.scratchFolder()) {
                Workshop.writeTo(sides.path().resolve("base"), Saver.VERSIONS);
                Workshop.writeTo(sides.path().resolve("ours"), Saver.VERSIONS + 1);
                Workshop.writeTo(sides.path().resolve("theirs"), version);
                for (String name : List.of(Workshop.LEVEL, Workshop.TERRAIN)) {
                    Path ours = folder.resolve(name);
                    SafeFiles.write(ours, Files.readAllBytes(sides.path().resolve("ours/" + name)));
                    Call call = Call.of(
                            "merge",
                            sides.path().resolve("base/" + name),
                            ours,
                            sides.path().resolve("theirs/" + name),
                            ours);
                    assertTrue(call.err().contains("it shows our side and holds theirs"), call.err());
                }
            }
        }

        @Override
        Map<String, String> passingStates(Path scratch) throws IOException {
            Workshop.writeTo(scratch, Saver.VERSIONS + 1);
            return results(scratch);
        }
    },
    /** Falls, terrain shadows and navigation meshes. The poses show what a fall's chunks hold. */
    BAKE {
        @Override
        void run(Path folder, int version) throws IOException {
            Workshop.writeTo(folder, version);
            call("bake", folder.resolve(Workshop.LEVEL));
            call("bake", folder.resolve(Workshop.FILM));
            String poses = call("pose", folder.resolve(Workshop.FILM), "--time", 1.4);
            SafeFiles.write(folder.resolve("poses.csv"), poses.getBytes(StandardCharsets.UTF_8));
        }
    },
    LEVEL {
        @Override
        void run(Path folder, int version) throws IOException {
            Path scene = folder.resolve(Workshop.LEVEL);
            Workshop.writeTo(folder, version);
            call("level", scene, folder.resolve(OUT), "--class", "game.Names", "--sources", folder.resolve("src"));
        }
    },
    WEB {
        @Override
        void run(Path folder, int version) throws IOException {
            Workshop.writeTo(folder, version);
            call("export", folder.resolve(Workshop.FILM), folder.resolve(OUT), "--preset", "web");
        }
    },
    GLB {
        @Override
        void run(Path folder, int version) throws IOException {
            Workshop.writeTo(folder, version);
            call("export", folder.resolve(Workshop.FILM), folder.resolve("film.glb"));
        }
    },
    FRAMES {
        @Override
        void run(Path folder, int version) throws IOException {
            Workshop.writeTo(folder, version);
            call("render", folder.resolve(Workshop.FILM), folder.resolve("film.png"), "--frames", "all");
        }
    },
    VIDEO {
        @Override
        void run(Path folder, int version) throws IOException {
            Workshop.writeTo(folder, version);
            SlowVideo.render(folder.resolve(Workshop.FILM), folder.resolve("film.mp4"));
        }
    };

    /** The folder of an export that has many files. */
    static final String OUT = "out";

    abstract void run(Path folder, int version) throws IOException;

    /** Returns a digest of each of the job's files by its path, without work files, stamps and ledgers. */
    Map<String, String> results(Path folder) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (String path : ExportedFolder.filesIn(folder)) {
            if (!path.matches(".*\\.(tmp(\\.work.*)?|build|code)|\\.bakes/ledgers/.*")) {
                digests.put(path, digest(Files.readAllBytes(folder.resolve(path))));
            }
        }
        return digests;
    }

    /** Returns what files may be for a while between two versions. */
    Map<String, String> passingStates(Path scratch) throws IOException {
        return Map.of();
    }

    /** Arguments: the job, its folder and the first version. After that one it waits for a line to go on. */
    public static void main(String[] args) throws IOException {
        int first = Integer.parseInt(args[2]);
        for (int version = first; ; version++) {
            valueOf(args[0]).run(Path.of(args[1]), version % Saver.VERSIONS);
            System.out.println("done " + version);
            if (version == first && System.in.read() < 0) {
                System.exit(0);
            }
        }
    }

    private static String call(Object... arguments) {
        Call call = Call.of(arguments);
        assertEquals(0, call.code(), call.err());
        return call.out();
    }

    private static String digest(byte[] bytes) {
        return HexFormat.of().formatHex(Digests.sha256().digest(bytes));
    }
}
