package org.diorama.driver;

import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.gltf.MeshFiles;
import org.diorama.scene.ui.export.ExportsOnSave;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.junit.jupiter.api.Test;

/** Two runs of an IDE in which no editor opens. Between them, the mesh of a scene that exports on save is widened. */
final class ExportRestart {
    private ExportRestart() {}

    private static void awaitWidth(double width) {
        Path mesh =
                ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath().resolve("Game/assets/meshes/m.glb");
        Bot.await(
                "the export",
                () -> Files.exists(mesh) && MeshFiles.read(mesh).bounds().maxX() == width);
    }

    static class Before {
        @Test
        void aSaveExports() throws Exception {
            Path scene = PresetExportTest.writeSceneOfAMesh(
                    Bot.freshProject("Game").getLocation().toPath());
            ResourcesPlugin.getWorkspace().getRoot().refreshLocal(IResource.DEPTH_INFINITE, null);
            Bot.run(() -> ExportsOnSave.saved(scene));
            awaitWidth(1);
        }
    }

    static class After {
        @Test
        void theExportCatchesUpUnasked() {
            awaitWidth(20);
        }
    }
}
