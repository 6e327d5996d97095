package org.diorama.animation.fall;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.diorama.animation.encoding.RecordingWriter;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.routine.Falls;
import org.diorama.assets.Assortment;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All that a fall takes from its own animator, sample by sample: where the pieces are held, and when each is let go.
 * It is worked out only as far as it is asked for. Any thread may use it.
 */
public final class Script {
    public static final int MOST_PIECES = 50_000;
    public static final int MOST_SECONDS = 600;

    /** The intervals between samples in a chunk. */
    static final int CHUNK = RecordingWriter.SEGMENT;

    /** The seconds before its release over which a piece's speed is measured. */
    static final double RUN_UP = 1 / 240.0;

    private static final int BYTES_PER_TRANSFORM = 12;

    /**
     * The instances of an animator.
     *
     * @param meshes the triangles of each mesh of the assortment
     * @param world gives the animator's transform at a time of the scene
     */
    public record Pieces(
            List<List<TriangleMesh>> meshes,
            Assortment assortment,
            FormationInputs inputs,
            DoubleFunction<Matrix4dc> world) {}

    private final Falls.Release release;
    private final FallSettings settings;
    private final Pieces pieces;
    private final Vector3dc anchor;
    private final List<String> hashes = new ArrayList<>();

    /** The sample at which each piece is let go, as far as the chunks are hashed. */
    private final int[] releases;

    private double[] waits = {};

    public Script(Falls.Release release, FallSettings settings, Pieces pieces) {
        this.release = release;
        this.settings = settings;
        this.pieces = pieces;
        anchor = pieces.world.apply(release.begin()).getTranslation(new Vector3d());
        releases = new int[count()];
        Arrays.fill(releases, Integer.MAX_VALUE);
    }

    /** Returns why the fall is past a limit, as a clause that starts with "it", or an empty text. */
    String refusal() {
        long bytes = (long) BYTES_PER_TRANSFORM * count() * samples() + RecordingWriter.workingBytes(count());
        if (count() > MOST_PIECES) {
            return "it has " + Numbers.count(count()) + " pieces, and the limit is " + Numbers.count(MOST_PIECES);
        } else if (duration() > MOST_SECONDS) {
            return "it falls for longer than the limit of " + MOST_SECONDS + " s";
        }
        return Limits.fitsInMemory(bytes) ? "" : "it " + Limits.memoryAdvice(bytes);
    }

    public Falls.Release release() {
        return release;
    }

    FallSettings settings() {
        return settings;
    }

    Pieces pieces() {
        return pieces;
    }

    int count() {
        return release.guide().count();
    }

    double duration() {
        return Math.abs(release.end() - release.begin()) * settings.pace();
    }

    /** Returns the number of the last sample, which is at the fall's end or just after it. */
    int samples() {
        return Math.max(1, (int) Math.ceil(duration() * settings.rate() - 1e-3));
    }

    int chunks() {
        return (samples() + CHUNK - 1) / CHUNK;
    }

    /** Returns the sample with which a chunk ends, and the next begins. */
    int end(int chunk) {
        return Math.min(samples(), (chunk + 1) * CHUNK);
    }

    /** Returns the seconds since the fall began. */
    double seconds(int sample) {
        return sample / settings.rate();
    }

    /** Returns something's transform so many seconds into the fall, relative to where the animator stands at first. */
    Matrix4d place(DoubleFunction<Matrix4dc> world, double seconds) {
        return new Matrix4d(world.apply(sceneTime(seconds))).translateLocal(-anchor.x(), -anchor.y(), -anchor.z());
    }

    /** Writes where the pieces are held so many seconds into the fall. Stacked ones get a scale of 0. */
    Transforms hold(double seconds, Transforms result) {
        release.guide().pose(sceneTime(seconds), result);
        release.guide().forEachStacked(sceneTime(seconds), result::collapse);
        return result;
    }

    /** Returns the sample at which each piece is let go, or a later one than the chunk has. */
    synchronized int[] releases(int chunk) {
        hash(chunk);
        return releases.clone();
    }

    /** Returns a hash of what a chunk needs beyond what the chunks before it do. */
    synchronized String hash(int chunk) {
        while (hashes.size() <= chunk) {
            hashes.add(hashNext(hashes.size()));
        }
        return hashes.get(chunk);
    }

    /** Returns the time of the scene so many seconds into the simulation. */
    public double sceneTime(double seconds) {
        return release.begin() + (release.end() < release.begin() ? -seconds : seconds) / settings.pace();
    }

    private String hashNext(int chunk) {
        InputHash hash = chunk == 0 ? hashOfSettings() : new InputHash();
        Transforms pose = new Transforms(count());
        Transforms before = new Transforms(count());
        if (chunk == 0) {
            waits = settings.succession().waits(hold(0, pose), settings.blastCentre(), settings.seed());
        }
        for (int sample = chunk * CHUNK; sample <= end(chunk); sample++) {
            int now = sample;
            hash.add(place(pieces.world, seconds(now)));
            int[] held = IntStream.range(0, count())
                    .filter(piece -> releases[piece] >= now)
                    .toArray();
            if (held.length > 0) {
                hold(seconds(now), pose);
                Arrays.stream(held).forEach(piece -> hash.add(pose, piece));
                int[] going = now < end(chunk) ? going(held, pose, now) : new int[0];
                if (going.length > 0) {
                    hash.add(now).add(place(pieces.world, seconds(now) - RUN_UP));
                    hold(seconds(now) - RUN_UP, before);
                }
                for (int piece : going) {
                    releases[piece] = now;
                    hash.add(piece).add(before, piece);
                }
            }
        }
        return hash.finish();
    }

    private int[] going(int[] held, Transforms pose, int sample) {
        int[] due = Arrays.stream(held)
                .filter(piece -> !(waits[piece] > seconds(sample) + 1e-6))
                .toArray();
        if (settings.release().isEmpty()) {
            return due;
        }
        float[] weights = settings.release().get().weigh(pose, sceneTime(seconds(sample)), pieces.inputs);
        return Arrays.stream(due)
                .filter(piece -> weights[piece] >= 0.5 && pose.plane(Transforms.SCALE)[piece] != 0)
                .toArray();
    }

    private InputHash hashOfSettings() {
        InputHash hash = new InputHash()
                .add(Chunk.VERSION, settings.rate(), settings.gravity(), settings.friction(), settings.bounce())
                .add(settings.hasFloor() ? 1 : 0, settings.iterations(), settings.blast(), count())
                .add(settings.wind().toArray());
        if (settings.blast() > 0) {
            hash.add(settings.blastCentre().toArray()).add(settings.blastRadius(), settings.seed());
        }
        pieces.meshes.forEach(hash::add);
        IntStream.range(0, count()).forEach(piece -> hash.add(pieces.assortment.meshOf(piece)));
        return hash;
    }
}
