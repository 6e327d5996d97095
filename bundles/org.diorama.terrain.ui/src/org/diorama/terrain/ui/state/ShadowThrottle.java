package org.diorama.terrain.ui.state;

import org.diorama.runtime.terrain.Terrain;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Passes on a bake's tiles at once when it starts, and ever more rarely as it goes on. A view that changed with each
 * tile would stay at draft quality for the whole of a long bake.
 */
public final class ShadowThrottle {
    private static final long LONGEST_PAUSE_NANOS = 15_000_000_000L;

    private @Nullable Terrain passed;
    private long editedAt;
    private long passedAt;

    /** Returns the terrain to show in place of the newest one. */
    public Terrain filter(Terrain newest) {
        Terrain last = passed;
        long now = System.nanoTime();
        if (last == null
                || !newest.castsSameShadows(last)
                || !last.withOcclusion(newest.occlusion()).equals(newest)) {
            editedAt = now;
        } else if (last == newest
                || !newest.occlusion().isFresh()
                        && now - passedAt < Math.min(LONGEST_PAUSE_NANOS, (passedAt - editedAt) / 2)) {
            return last;
        }
        passed = newest;
        passedAt = now;
        return newest;
    }
}
