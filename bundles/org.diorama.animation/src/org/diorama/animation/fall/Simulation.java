package org.diorama.animation.fall;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.encoding.RecordingWriter;
import org.diorama.base.Progress;
import org.diorama.runtime.motion.Recording;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * Simulates the chunks of one fall. Each gets a new world that is built from nothing but what the chunks before it have
 * stored, so a fall that is taken up again later has the same bytes as one that never stopped. It is for one thread at
 * a time.
 */
public final class Simulation {
    /** In metres, at any point of a piece. */
    private static final double TOLERANCE = 0.0005;

    /** The error as a share of the usual piece, if that is less. Pieces go on from their recorded places. */
    private static final double FINEST = 0.002;

    /** The steps in which a new world finds its contacts and their forces, and which are then taken back. */
    private static final int REHEARSAL = 3;

    /** The units by which a piece may be knocked off its way between two samples. */
    private static final double KNOCK = 2;

    private static final int SAMPLES_BETWEEN_REVIEWS = 2;

    private final Physics physics;
    private final Script script;
    private final Arena arena;
    private final Scenery scenery;

    /** Prepares the pieces' shapes, which is too slow for the UI thread. */
    public Simulation(Physics physics, Script script, List<Obstacle> obstacles) {
        this.physics = physics;
        this.script = script;
        arena = new Arena(script);
        scenery = new Scenery(arena, obstacles);
    }

    /** Returns the next chunk of a pending fall. It throws a {@link CancellationException} soon after a cancel. */
    public Chunk next(Fall fall, Progress progress) throws IOException {

        try (Physics.World world = physics.open(arena.laws())) {
            return new Run(fall, world, progress).simulate();
        } catch (Refusal e) {
            return new Chunk(scenery.reach(), String.valueOf(e.getMessage()), new byte[0], new byte[0]);
        }
    }

    static void checkCancelled(Progress progress) {
        if (progress.isCancelled()) {
            throw new CancellationException();
        }
    }

    /** The simulation of one chunk. */
    private final class Run {
        private final Fall fall;
        private final Physics.World world;
        private final Progress progress;
        private final int first;
        private final int last;
        private final int[] releases;
        private final RigidPiece[] pieces;
        private final Overlaps overlaps;
        private final Transforms pose = new Transforms(script.count());
        private final Transforms guide = new Transforms(script.count());

        Run(Fall fall, Physics.World world, Progress progress) {
            this.fall = fall;
            this.world = world;
            this.progress = progress;
            first = fall.names().size() * Script.CHUNK;
            last = script.end(fall.names().size());
            releases = script.releases(fall.names().size());
            pieces = IntStream.range(0, script.count())
                    .mapToObj(i -> new RigidPiece(i, arena, world))
                    .toArray(RigidPiece[]::new);
            overlaps = new Overlaps(pieces);
        }

        Chunk simulate() throws IOException, Refusal {
            scenery.enter(world);
            Arena.Frame frame = arena.frame(script.seconds(first));
            RecordingWriter writer = start(frame);
            writer.add(script.seconds(first), pose);
            for (int sample = first; sample < last; sample++) {
                Arena.Frame next = arena.frame(script.seconds(sample + 1));
                int[] held = guide(sample, frame, next);
                List<RigidPiece> free =
                        Stream.of(pieces).filter(RigidPiece::isFree).toList();
                scenery.approach(
                        world,
                        sample,
                        free.stream().map(piece -> piece.reach(KNOCK)).toList(),
                        progress);
                Bedding.update(free, held.length > 0 || scenery.isStirring());
                prepare(sample, free);
                for (int step = 1; step <= arena.steps(); step++) {
                    double share = (double) step / arena.steps();
                    scenery.advance(share);
                    Arrays.stream(held).forEach(piece -> pieces[piece].advance(share));
                    world.step(arena.step());
                    progress.step((sample - first + share) / (last - first));
                }
                for (RigidPiece piece : free) {
                    piece.read(
                            next,
                            pose,
                            sample + 1 == last,
                            (from, to) -> scenery.hasTriangles() && world.isWalledOff(from, to));
                }
                Arrays.stream(held).forEach(piece -> pose.copy(piece, guide, piece));
                writer.add(script.seconds(sample + 1), pose);
                frame = next;
            }
            return new Chunk(
                    scenery.reach(), "", writer.take(), last - first < Script.CHUNK ? new byte[0] : handover());
        }

        /** Fills the world with what the chunks before have left, and returns the writer that goes on from them. */
        private RecordingWriter start(Arena.Frame frame) throws IOException {

            double tolerance = Math.min(TOLERANCE / arena.unit(), FINEST) / Math.max(1e-9, frame.size());
            double reach = script.pieces().meshes().stream()
                    .flatMap(List::stream)
                    .mapToDouble(mesh -> mesh.bounds().reach())
                    .reduce(0, Math::max);
            script.hold(script.seconds(first), pose);
            Recording earlier = fall.recording().orElse(null);
            if (earlier == null) {
                return new RecordingWriter(script.count(), false, tolerance, reach);
            }
            earlier.pose(earlier.duration(), guide);
            DataInputStream handover = new DataInputStream(new ByteArrayInputStream(fall.handover()));
            for (int piece = 0; piece < pieces.length; piece++) {
                checkCancelled(progress);
                if (releases[piece] < first) {
                    pose.copy(piece, guide, piece);
                    pieces[piece].resume(frame, pose, handover);
                }
            }
            overlaps.read(handover);
            return new RecordingWriter(earlier, tolerance, reach);
        }

        /** Lets go of the pieces whose time has come, and aims and returns those that are still held. */
        private int[] guide(int sample, Arena.Frame frame, Arena.Frame next) throws Refusal {
            int[] held = IntStream.range(0, pieces.length)
                    .filter(piece -> releases[piece] > sample)
                    .toArray();
            int[] going = IntStream.range(0, pieces.length)
                    .filter(piece -> releases[piece] == sample)
                    .toArray();
            if (held.length > 0) {
                script.hold(script.seconds(sample + 1), guide);
            }
            for (int piece : held) {
                checkCancelled(progress);
                pieces[piece].hold(frame, pose, next, guide);
            }
            if (going.length > 0) {
                double before = script.seconds(sample) - Script.RUN_UP;
                Transforms earlier = script.hold(before, new Transforms(pieces.length));
                Arena.Frame earlierFrame = arena.frame(before);
                for (int piece : going) {
                    checkCancelled(progress);
                    pieces[piece].release(frame, pose, earlierFrame, earlier);
                    overlaps.find(pieces[piece]);
                }
            }
            return held;
        }

        private void prepare(int sample, List<RigidPiece> free) {
            if (sample % SAMPLES_BETWEEN_REVIEWS == SAMPLES_BETWEEN_REVIEWS - 1) {
                overlaps.review();
            }
            Vector3d wind = new Vector3d(script.settings().wind().toArray()).div(arena.unit());
            if (wind.lengthSquared() > 0) {
                free.forEach(piece -> piece.blow(wind));
            }
            if (sample == first && free.stream().anyMatch(RigidPiece::isAwake)) {
                for (int step = 0; step < REHEARSAL; step++) {
                    checkCancelled(progress);
                    world.step(arena.step());
                }
                free.forEach(RigidPiece::rewind);
            }
        }

        private byte[] handover() throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            for (int piece = 0; piece < pieces.length; piece++) {
                if (releases[piece] < last) {
                    pieces[piece].handOver(out);
                }
            }
            overlaps.write(out);
            return Arrays.equals(bytes.toByteArray(), fall.handover()) ? new byte[0] : bytes.toByteArray();
        }
    }
}
