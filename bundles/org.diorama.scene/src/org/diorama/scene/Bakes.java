package org.diorama.scene;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.diorama.animation.bake.BakeFile;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.scene.compile.BakeCache;

/** Bakes animators into their scene's {@link BakeCache}. The next compilation finds them there. */
public final class Bakes {
    private static final double SAMPLING_SHARE = 0.85;

    private Bakes() {}

    /** Samples on the ticker's ticks, then writes the file on another thread. The progress can cancel either. */
    public static CompletableFuture<Void> bake(CompiledAnimator animator, EditorTicker ticker, Progress progress) {
        if (!Limits.fitsInMemory(2 * animator.bakeBytes())) {
            return CompletableFuture.failedFuture(new IOException(
                    "Baking '" + animator.object().name() + "' " + Limits.memoryAdvice(2 * animator.bakeBytes())));
        }
        return animator.baker()
                .start(ticker, progress.part(0, SAMPLING_SHARE))
                .thenAcceptAsync(baked -> write(animator, baked, progress.part(SAMPLING_SHARE, 1)));
    }

    private static void write(CompiledAnimator animator, Flight<SampledProgress> baked, Progress progress) {
        try {
            animator.cache()
                    .write(animator.bakeKey(), file -> BakeFile.write(file, animator.bakeKey(), baked, progress));
        } catch (InputException e) {
            throw new CompletionException(e);
        }
    }
}
