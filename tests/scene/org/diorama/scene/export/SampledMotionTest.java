package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32;
import org.diorama.base.Progress;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.scene.export.presets.ExportPresets;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A kind of motion that no exporter knows reaches every export, and follows its formula there. */
class SampledMotionTest {
    @TempDir
    Path folder;

    @Test
    void playsFromAGlbFile() throws IOException {
        Path file = folder.resolve("swirl.glb");
        new GlbExport(Swirl.export(folder), ExportOptions.DEFAULT).write(file, Progress.NONE);
        GlbFile glb = new GlbFile(file);
        for (double time : Swirl.times()) {
            Map<String, Matrix4d> poses = glb.poses(time);
            for (int i = 0; i < Swirl.COUNT; i++) {
                Swirl.assertPose(i, time, poses.get(Swirl.NAME + "." + i));
            }
        }
        assertEquals(9, glb.json.at("/animations/0/channels").size(), "three curves for each that moves");
    }

    @Test
    void playsFromTheTextureOfAWebPage() throws IOException {
        Path page = run("web");
        JsonNode instances =
                new ObjectMapper().readTree(page.resolve("scene.json").toFile()).at("/objects/0/instances");
        Matrix4d world = new Matrix4d().set(GlbFile.numbers(instances.get("matrix")));
        TexelPlayer player = TexelPlayer.read(page.resolve(instances.get("file").asText()));
        for (double time : Swirl.times()) {
            for (int i = 0; i < Swirl.COUNT; i++) {
                Swirl.assertPose(i, time, world.mul(player.pose(i, (float) time), new Matrix4d()));
            }
        }
    }

    @Test
    void playsFromALevel() throws IOException {
        Level level = Level.load(run("level"));
        assertEquals(2.75, level.duration(), 1e-6);
        LevelNode node = level.find(Swirl.NAME).orElseThrow();
        FloatBuffer matrices = FloatBuffer.allocate(16 * Swirl.COUNT);
        for (double time : Swirl.times()) {
            node.instances().orElseThrow().matrices(time, matrices);
            for (int i = 0; i < Swirl.COUNT; i++) {
                Swirl.assertPose(
                        i, time, new Matrix4d().set(matrices.array(), 16 * i).mulLocal(node.transform()));
            }
        }
    }

    /** The checksum fits each damage: an unknown encoding, wrong numbers of instances or samples, a falling time. */
    @ParameterizedTest
    @CsvSource({"8, 2", "12, 2000000000", "12, -1", "16, 2000000000", "16, 0", "192, -1074790400"})
    void aDamagedClipIsRefusedByName(int offset, int value) throws IOException {
        Path level = run("level");
        ByteBuffer clip = ByteBuffer.wrap(Files.readAllBytes(level.resolve("clips/swirl.clip")));
        CRC32 checksum = new CRC32();
        checksum.update(
                clip.order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value).array(), 0, clip.limit() - 4);
        Files.write(
                level.resolve("clips/swirl.clip"),
                clip.putInt(clip.limit() - 4, (int) checksum.getValue()).array());
        String message =
                assertThrows(IOException.class, () -> Level.load(level)).getMessage();
        assertTrue(message.endsWith("swirl.clip: the file is damaged or cut short"), message);
    }

    private Path run(String preset) throws IOException {
        Path out = folder.resolve(preset);
        FolderExport.run(Swirl.export(folder), ExportPresets.find(preset).orElseThrow(), out, Progress.NONE);
        return out;
    }
}
