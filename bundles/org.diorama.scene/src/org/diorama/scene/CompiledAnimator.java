package org.diorama.scene;

import java.nio.file.Path;
import org.diorama.animation.bake.Baker;
import org.diorama.animation.flight.Tween;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.scene.compile.BakeCache;

/**
 * @param object plays the bake if that is fresh, and the live flight otherwise
 * @param bakeKey a hash of every input of the bake
 */
public record CompiledAnimator(
        AnimatedObject object, boolean shown, Flight<Tween> live, Baker baker, String bakeKey, BakeCache cache) {
    public Path bakeFile() {
        return cache.file(bakeKey);
    }

    /** Whether a fresh bake is played, or there is nothing to bake because the animator has no legs. */
    public boolean isBaked() {
        return object.motion() != live || live.stages().isEmpty();
    }

    /** Returns the size of the bake's samples, whether or not it has been made. */
    public long bakeBytes() {
        return baker.sampleBytes();
    }
}
