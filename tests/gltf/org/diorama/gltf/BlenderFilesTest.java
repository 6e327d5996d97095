package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.gltf.blender.Blender;
import org.diorama.gltf.blender.Conversions;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.read.GltfReader;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Files that Blender converts. Shell scripts stand in for it, except in a long run. */
class BlenderFilesTest {
    private static final Duration AMPLE = Duration.ofMinutes(5);

    @TempDir
    Path folder;

    @Test
    void withoutBlenderTheMessageSaysWhatToDo() throws IOException {
        Path file = Files.writeString(folder.resolve("a.fbx"), "any");
        String message = assertThrows(InputException.class, () -> read(file, Optional.empty(), Progress.NONE))
                .getMessage();
        assertTrue(
                message.startsWith(file + ": ") && message.contains("DIORAMA_BLENDER") && message.contains("glTF"),
                message);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileIsConvertedOnceUntilItOrWhatItUsesChanges() throws IOException {
        Path file = Files.writeString(folder.resolve("a.fbx"), "any");
        Path image = Files.writeString(folder.resolve("skin.png"), "any");
        Path runs = folder.resolve("runs");
        Optional<Blender> blender =
                standIn("""
                printf x >> '%s'
                echo 'Diorama uses %s'
                for target; do :; done
                cp '%s' "$target"
                """.formatted(runs, image, MeshLooksTest.fixture("blender-with-lamp.glb")), AMPLE);
        assertEquals(12, read(file, blender, Progress.NONE).triangles());
        assertEquals(12, read(file, Optional.empty(), Progress.NONE).triangles());
        Files.writeString(image, "another");
        read(file, blender, Progress.NONE);
        Files.writeString(file, "another");
        read(file, blender, Progress.NONE);
        read(file, blender, Progress.NONE);
        assertEquals("xxx", Files.readString(runs));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void cancellingAndTheTimeLimitEndTheProcess() throws IOException {
        Path file = Files.writeString(folder.resolve("a.blend"), "any");
        Path id = folder.resolve("id");
        String endless = "echo $$ > '%s.new'; mv '%1$s.new' '%1$s'; exec sleep 600".formatted(id);
        Progress cancelling = Progress.of(fraction -> {}, () -> Files.exists(id));
        assertThrows(CancellationException.class, () -> read(file, standIn(endless, AMPLE), cancelling));
        assertEquals(
                Optional.empty(),
                ProcessHandle.of(Long.parseLong(Files.readString(id).strip())));
        InputException late =
                assertThrows(InputException.class, () -> read(file, standIn(endless, Duration.ZERO), Progress.NONE));
        assertTrue(late.reason().contains("was stopped"), late.reason());
    }

    @Test
    void blenderConvertsItsFormatsAndRunsNoScript() throws Exception {
        assumeTrue(TestData.isLongRun(), "It needs Blender.");
        Files.copy(MeshLooksTest.fixture("two.png"), folder.resolve("two.png"));
        Path script = TestData.checkout().resolve("tests/gltf/peers/blender_formats.py");
        ChildJvm.run(new ProcessBuilder(
                        "blender", "-b", "--python-exit-code", "1", "-P", script.toString(), "--", folder.toString())
                .redirectErrorStream(true));
        Files.deleteIfExists(folder.resolve("ran"));
        for (String name : List.of("a.blend", "a.fbx", "a.dae")) {
            if (Files.exists(folder.resolve(name)) || !name.endsWith(".dae")) {
                MeshAsset asset = read(folder.resolve(name), Blender.find(), Progress.NONE);
                assertEquals(12 + 48, asset.triangles(), name);
                assertEquals(48, asset.area(), 1e-3, name);
                assertEquals(6, asset.bounds().maxY(), 1e-3, name);
                assertTrue(
                        asset.parts().stream().anyMatch(part -> part.material().baseTexture() != null), name);
                assertTrue(name.endsWith(".dae") || asset.morphs().equals(List.of("Tall")), name);
            }
        }
        assertFalse(Files.exists(folder.resolve("ran")));
        MeshAsset takes = read(folder.resolve("takes.fbx"), Blender.find(), Progress.NONE);
        assertEquals(
                Map.of("Hop", 1.0, "Slide", 2.0),
                takes.rig().animations().stream()
                        .collect(Collectors.toMap(SkeletalAnimation::name, SkeletalAnimation::duration)));
        assertFalse(takes.parts().get(0).material().blended());
        for (String name : List.of("b.blend", "b.fbx", "b.dae")) {
            Path damaged = Files.writeString(folder.resolve(name), "not a model");
            String reason = assertThrows(InputException.class, () -> read(damaged, Blender.find(), Progress.NONE))
                    .reason();
            System.out.println(name + ": " + reason);
            assertTrue(reason.startsWith("Blender could not convert it: "), reason);
        }
    }

    private Optional<Blender> standIn(String script, Duration timeLimit) throws IOException {
        Path program = Files.writeString(folder.resolve("blender"), "#!/bin/sh\n" + script);
        assertTrue(program.toFile().setExecutable(true));
        return Optional.of(new Blender(program, timeLimit));
    }

    private MeshAsset read(Path file, Optional<Blender> blender, Progress progress) throws InputException {
        MeshImport files = new MeshImport(file, false);
        return new GltfReader(new Conversions(folder.resolve("conversions"), blender).convert(files, progress), files)
                .tree()
                .flattened();
    }
}
