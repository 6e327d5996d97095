package org.diorama.animation.fall;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Recording;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;

/**
 * A fall as far as it is simulated. Each chunk is named by a hash of the chunk before it and of the script, and then by
 * a hash of the obstacles that its pieces came near. So an edit keeps the chunks before its time, and all of them if
 * it is far away.
 *
 * @param names of the chunks so far
 * @param link stands for those chunks in the key of the next
 * @param bytes that their files take
 * @param failure why the fall cannot go on, as a clause, or empty
 */
public record Fall(
        Script script,
        List<String> names,
        String link,
        Optional<Recording> recording,
        byte[] handover,
        long bytes,
        String failure) {
    /** Below so many metres a second, a piece counts as still. */
    private static final double SLOW = 0.03;

    /** Returns the fall before any of it is simulated. */
    public static Fall of(Script script) {
        return new Fall(script, List.of(), "", Optional.empty(), new byte[0], 0, script.refusal());
    }

    /** Returns whether there is more to simulate. */
    public boolean isPending() {
        return failure.isEmpty() && names.size() < script.chunks();
    }

    public boolean isComplete() {
        return failure.isEmpty() && !isPending();
    }

    public double duration() {
        return script.duration();
    }

    /** Returns the seconds that are simulated. */
    public double done() {
        return Math.min(duration(), recording.map(Recording::duration).orElse(0.0));
    }

    /** Returns the seconds that will be simulated with the next chunk. */
    public double nextDone() {
        return Math.min(duration(), script.seconds(script.end(names.size())));
    }

    /** Returns how many pieces a complete fall never lets go. */
    public long held() {
        return Arrays.stream(script.releases(script.chunks() - 1))
                .filter(sample -> sample > script.samples())
                .count();
    }

    /** Returns how many pieces move where the simulation ends. */
    public long moving() {
        Transforms last = new Transforms(script.count());
        Transforms before = new Transforms(script.count());
        double interval = script.seconds(1);
        recording.ifPresent(poses -> {
            poses.pose(done(), last);
            poses.pose(done() - interval, before);
        });
        return IntStream.range(0, last.count())
                .filter(i -> IntStream.range(0, 3)
                        .anyMatch(axis -> Math.abs(last.plane(axis)[i] - before.plane(axis)[i]) > SLOW * interval))
                .count();
    }

    /** Returns how the name of the next chunk starts. */
    public String nextKey() {
        return new InputHash().add(link).add(script.hash(names.size())).finish() + "-";
    }

    /** Returns the name that a next chunk has if it was simulated among these obstacles. */
    public String nameOf(Chunk next, List<Obstacle> obstacles) {
        InputHash hash = new InputHash();
        next.reach().corners().forEach(hash::add);
        int first = names.size() * Script.CHUNK;
        for (Obstacle obstacle : obstacles) {
            List<Matrix4d> way = IntStream.rangeClosed(first, obstacle.moves() ? script.end(names.size()) : first)
                    .mapToObj(sample -> script.place(obstacle.world(), script.seconds(sample)))
                    .toList();
            Bounds swept = way.stream().map(obstacle.bounds()::transformed).reduce(Bounds.EMPTY, Bounds::union);
            if (swept.meets(next.reach())) {
                // A node that gets its first keys later on has not moved yet.
                way.stream()
                        .limit(way.stream().allMatch(way.get(0)::equals) ? 1 : way.size())
                        .forEach(hash::add);
                if (obstacle instanceof Obstacle.Prop prop) {
                    hash.add(prop.meshes());
                } else if (obstacle instanceof Obstacle.Ground ground) {
                    ground.hash(
                            way.stream()
                                    .map(place -> next.reach().transformed(place.invertAffine(new Matrix4d())))
                                    .reduce(Bounds.EMPTY, Bounds::union),
                            hash);
                }
            }
        }
        return nextKey() + hash.finish();
    }

    /** Returns the fall with its next chunk. */
    public Fall with(String name, Chunk next) {
        List<String> all = Stream.concat(names.stream(), Stream.of(name)).toList();
        String problem = next.failure();
        if (problem.isEmpty()) {
            try {
                ByteBuffer poses = ByteBuffer.wrap(next.poses());
                Recording longer = recording.isEmpty()
                        ? Recording.read(poses)
                        : recording.get().followedBy(poses);
                if (longer.count() != script.count() || longer.duration() != script.seconds(script.end(names.size()))) {
                    throw new IOException("its bake is that of another fall");
                }
                byte[] file = next.bytes();
                return new Fall(
                        script,
                        all,
                        name + Chunk.checksum(file),
                        Optional.of(longer),
                        next.handover().length == 0 ? handover : next.handover(),
                        bytes + file.length,
                        "");
            } catch (IOException e) {
                problem = String.valueOf(e.getMessage());
            }
        }
        return new Fall(script, all, link, recording, handover, bytes, problem);
    }
}
