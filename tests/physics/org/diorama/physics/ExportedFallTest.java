package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.level.Instances;
import org.diorama.level.Level;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportedFallTest {
    @TempDir
    Path folder;

    /** The fall begins between two frames, so none of its corners lies on a time that an export looks at first. */
    @Test
    void aLevelFollowsAHeapWithinAMillimetreAtAnyTime() throws IOException {
        Drop.Fallen fallen = new Drop(folder)
                .cubes(0.4)
                .grid(3, 3, 4, 0.4, "position='0 3 0' turnJitter='180 180 180'")
                .legs("<legs kind='keepPlaces' duration='0.3137'/><legs kind='letGo' duration='3' bounce='0.5'/>")
                .simulate();
        SceneExport export = SceneExport.read(folder.resolve("a.diorama"), Map.of(), Progress.NONE);
        FolderExport.run(export, LevelWriter.PRESET, folder.resolve("level"), Progress.NONE);
        Instances pieces = Level.load(folder.resolve("level"))
                .find("A")
                .orElseThrow()
                .instances()
                .orElseThrow();
        assertTrue(fallen.travel(0, 3) > 3);
        FloatBuffer matrices = FloatBuffer.allocate(16 * pieces.count());
        for (double time = 0; time < 3.4; time += 0.00173) {
            List<Matrix4d> live = fallen.at(time);
            pieces.matrices(time, matrices);
            for (int i = 0; i < live.size(); i++) {
                Vector3d played = new Matrix4d().set(matrices.array(), 16 * i).transformPosition(new Vector3d(0.2));
                assertEquals(0, live.get(i).transformPosition(new Vector3d(0.2)).distance(played), 0.001);
            }
        }
    }
}
