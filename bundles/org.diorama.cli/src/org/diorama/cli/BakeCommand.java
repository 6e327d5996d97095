package org.diorama.cli;

import java.util.concurrent.CompletableFuture;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.tick.EditorTicker;
import org.diorama.scene.Bakes;
import org.diorama.scene.CompiledAnimator;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;
import picocli.CommandLine.Command;

@Command(
        name = "bake",
        description = "Bake a scene's stale animators, levels of detail, distance fields and terrain shadows.")
final class BakeCommand extends FileCommand {
    @Override
    void run() throws InputException {
        EditorTicker ticker = new EditorTicker();
        CompiledScene scene = readScene();
        for (CompiledAnimator animator : scene.animators()) {
            String name = animator.object().name();
            if (!animator.isBaked()) {
                CompletableFuture<Void> bake = Bakes.bake(animator, ticker, progress("Baking " + name));
                ticker.runUntilIdle();
                bake.join();
            }
            print(name + (animator.isBaked() ? ": up to date, " : ": baked, ") + Numbers.bytes(animator.bakeBytes()));
        }
        for (MeshBakes<?, ?> kind : MeshBakes.ALL) {
            kind.bake(scene.runtime(), file.toAbsolutePath().normalize(), progress("Baking " + kind.label()));
        }
        ShadowBakes.bake(scene.runtime(), file.toAbsolutePath().normalize(), progress("Baking terrain shadows"));
    }
}
