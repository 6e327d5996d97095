package org.diorama.cli;

import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.scene.CompiledAnimator;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.fall.FallBake;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.scene.navigation.NavigationBake;
import picocli.CommandLine.Command;

@Command(
        name = "bake",
        description = "Simulate a scene's falls, and bake its levels of detail, distance fields, terrain shadows "
                + "and navigation meshes.")
final class BakeCommand extends FileCommand {
    @Override
    void run() throws InputException {
        CompiledScene before = readScene(false);
        for (FallBake bake : before.bakes()) {
            bake.run(true, progress("Simulating " + bake.name()));
        }
        // A fall that follows another is known only now.
        CompiledScene scene = before.bakes().isEmpty() ? before : readScene(true);
        for (CompiledAnimator animator : scene.animators()) {
            boolean wasBaked = before.animator(animator.object().id())
                    .filter(CompiledAnimator::isBaked)
                    .isPresent();
            print(animator.object().name()
                    + (animator.falls().isEmpty()
                            ? ": plays live"
                            : (wasBaked ? ": up to date, " : ": baked, ") + Numbers.bytes(animator.bakeBytes())));
        }
        for (MeshBakes<?, ?> kind : MeshBakes.ALL) {
            kind.bake(scene.runtime(), file.toAbsolutePath().normalize(), progress("Baking " + kind.label()));
        }
        ShadowBakes.bake(scene.runtime(), file.toAbsolutePath().normalize(), progress("Baking terrain shadows"));
        for (NavigationBake.Mesh mesh : NavigationBake.run(
                scene.runtime(), file.toAbsolutePath().normalize(), progress(NavigationBake.LABEL))) {
            print(scene.runtime().node(mesh.area().id()).orElseThrow().name() + ": "
                    + Numbers.count(mesh.file().tiles().size()) + " tiles, "
                    + Numbers.bytes(mesh.file().size()));
        }
    }
}
