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
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.diorama.base.Progress;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.motion.Transforms;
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

    /** It has one instance, which goes from the origin to x = 4 in 2 s. */
    @Test
    void theSamplesOfVersion2StillPlay() throws IOException {
        ByteBuffer clip = ByteBuffer.allocate(120).order(ByteOrder.LITTLE_ENDIAN);
        clip.put("DCLP".getBytes(StandardCharsets.US_ASCII))
                .putInt(2)
                .putInt(1)
                .putInt(1)
                .putInt(2);
        for (int time = 0; time <= 2; time += 2) {
            clip.putDouble(time);
            IntStream.of(2 * time, 0, 0, 0, 0, 0, 1, 1, 1, 1).forEach(clip::putFloat);
        }
        CRC32 checksum = new CRC32();
        checksum.update(clip.array(), 0, 116);
        Path file = Files.write(
                folder.resolve("old.clip"),
                clip.putInt((int) checksum.getValue()).array());
        Transforms pose = new Transforms(1);
        ClipReader.read(file, 0).motion().pose(0.5, pose);
        assertEquals(1, pose.plane(0)[0]);
    }

    /** The checksum fits each damage: an unknown encoding, wrong numbers of instances or bytes, a negative duration. */
    @ParameterizedTest
    @CsvSource({
        "8, 4",
        "12, 2000000000",
        "12, -1",
        "12, 5",
        "20, -1074790400",
        "24, 2000000000",
        "24, 9",
        "28, -1",
        "32, 0"
    })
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
