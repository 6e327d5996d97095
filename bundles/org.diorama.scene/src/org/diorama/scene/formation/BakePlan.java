package org.diorama.scene.formation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.bake.BakeFile;
import org.diorama.animation.bake.BakeKey;
import org.diorama.animation.bake.Baker;
import org.diorama.animation.flight.Tween;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.CompileContext;

/**
 * How an animator's live motion is baked.
 *
 * @param key a hash of every input of the bake
 * @param sufficientRate the lowest sample rate that follows the motion, in Hz
 * @param lacksTime whether some instances have no time in which to move
 */
public record BakePlan(Flight<Tween> live, Baker baker, String key, double sufficientRate, boolean lacksTime) {
    /** The extension of the files. */
    public static final String KIND = "bake";

    private static final double HIGHEST_RATE = 240;

    private record Stored(List<SampledProgress> legs) {}

    public static BakePlan of(FlightSource source, Flight<Tween> live, MeshAsset mesh, double rate) {
        Baker baker = new Baker(live, rate, mesh.bounds().reach());
        return new BakePlan(
                live,
                baker,
                BakeKey.of(source.plan(), live, mesh, rate),
                baker.sufficientRate(HIGHEST_RATE),
                live.stages().stream().anyMatch(stage -> stage.progress().leavesSomeNoTime()));
    }

    /** Says why a bake at a rate would not look like the live motion, if it would not. */
    public Optional<String> warning(String name, double rate) {
        if (lacksTime) {
            return Optional.of("Some instances of '" + name
                    + "' jump, because their late start and early finish add up to 1 or more");
        } else if (sufficientRate <= rate) {
            return Optional.empty();
        }
        return Optional.of("'" + name + "' moves too fast for its sample rate of " + Numbers.exact(rate) + " Hz. "
                + (sufficientRate > HIGHEST_RATE
                        ? "Give its instances more time"
                        : Numbers.exact(sufficientRate) + " Hz would do"));
    }

    /** Returns the bake if the scene's cache has it, and otherwise the live motion. */
    public Motion bestMotion(CompileContext context) {
        // A bake outlives its live flight when only the anchors change, so it takes all else from that.
        return new BakeCache(context.sceneFile(), KIND, Set.of(key))
                .load(key, Stored.class, this::read, context)
                .map(stored ->
                        context.cached(Motion.class, List.of(stored, live), () -> live.withProgress(stored.legs)))
                .orElse(live);
    }

    private Stored read(Path file) throws InputException {
        return new Stored(BakeFile.read(file, key, baker).stages().stream()
                .map(Flight.Stage::progress)
                .toList());
    }
}
