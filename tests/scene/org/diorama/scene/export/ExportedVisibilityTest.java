package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.scene.export.presets.ExportPresets;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportedVisibilityTest {
    /** A box and a lamp in a group that appears at the frame 2 and vanishes at 1 s, and a box that is never visible. */
    private static final String SCENE = """
            <meshes xsi:type="diorama:ShapeMesh" id="m" name="Cube"/>
            <nodes xsi:type="diorama:Group" id="g" name="Set" position="1 2 3">
              <children xsi:type="diorama:MeshNode" id="b" name="Box" mesh="m"/>
              <children xsi:type="diorama:Lamp" id="l" name="Torch"/>
            </nodes>
            <nodes xsi:type="diorama:MeshNode" id="c" name="Collider" mesh="m" displayed="false"/>
            <conductor><tracks target="g" property="displayed">
              <keys value="0"/><keys time="0.066667" value="1"/><keys time="1" value="0"/><keys time="2" value="0"/>
            </tracks></conductor>""";

    @TempDir
    Path folder;

    @Test
    void aGlbShrinksWhatIsNotVisibleToNothing() throws IOException {
        GlbFile glb = new GlbFile(Exports.export(Exports.scene(folder, "a", SCENE), folder));
        for (int frame = 0; frame < 40; frame++) {
            Map<String, Matrix4d> poses = glb.poses(frame / 30.0);
            assertEquals(frame >= 2 && frame < 30 ? 1 : 0, poses.get("Box").determinant(), 1e-9, "frame " + frame);
            assertEquals(0, poses.get("Collider").determinant(), 1e-9);
        }
        assertEquals(new Vector3d(1, 2, 3), glb.poses(0.5).get("Box").getTranslation(new Vector3d()));
    }

    @Test
    void whatAFormatCannotHideIsListed() throws IOException {
        SceneExport export = SceneExport.read(Exports.scene(folder, "a", SCENE), Map.of(), Progress.NONE);
        assertEquals(
                List.of("These lamps shine even while they are not visible: Torch."),
                about(new GlbExport(export, ExportOptions.DEFAULT).losses()));
        assertEquals(List.of(), about(notes(export, "level")));
        assertEquals(List.of(), about(notes(export, "web")));
    }

    private List<String> notes(SceneExport export, String preset) throws IOException {
        return FolderExport.run(export, ExportPresets.find(preset).orElseThrow(), folder.resolve(preset), Progress.NONE)
                .notes();
    }

    private static List<String> about(List<String> losses) {
        return losses.stream().filter(loss -> loss.contains("isible")).toList();
    }
}
