package org.diorama.scene.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Liveliness;
import org.diorama.graph.SceneNode;
import org.diorama.graph.actor.Performance;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.graph.export.InstanceTexture;
import org.diorama.runtime.motion.Motion;

/** Writes what lets a game move a node's content on the GPU: an instance texture, an actor's clips, and the wind. */
final class LevelMotion {
    /** An actor's bounds are taken so many times a second. */
    private static final double BOUNDS_RATE = 2;

    private static final int MOST_POSES = 120;

    /** They are grown by this share of their size, for what it does in between. */
    private static final double BOUNDS_MARGIN = 0.15;

    private final SceneExport export;
    private final LevelFiles files;
    private final double end;

    LevelMotion(SceneExport export, LevelFiles files, double end) {
        this.export = export;
        this.files = files;
        this.end = end;
    }

    static void addWind(Liveliness life, Map<String, Object> json) {
        if (!life.equals(Liveliness.NONE)) {
            json.put("bend", new float[] {(float) life.bendX(), (float) life.bendZ()});
            json.put("shadeSpread", (float) life.shadeSpread());
        }
    }

    /** Adds the file of a mesh with its skeleton, if that moves. */
    void addActor(SceneNode node, MeshAsset mesh, Map<String, Object> json) throws IOException {
        Optional<Performance> acting = node.driver(SkeletonDriver.class)
                .map(SkeletonDriver::performance)
                .filter(Performance::moves);
        if (acting.isEmpty()) {
            return;
        }
        int poses = (int) Math.min(MOST_POSES, Math.ceil(BOUNDS_RATE * end) + 1);
        Bounds bounds = IntStream.rangeClosed(0, poses)
                .mapToObj(pose -> acting.get().boundsAt(mesh, end * pose / poses))
                .reduce(Bounds.EMPTY, Bounds::union);
        String path = files.actor(mesh, acting.get(), end, node.name());
        json.put(
                "actor",
                new TreeMap<>(Map.of(
                        "mesh",
                        path,
                        "bounds",
                        bounds.grown(BOUNDS_MARGIN * mesh.bounds().size().length())
                                .corners())));
    }

    /** Adds the instance texture of instances that move, are painted, or have a continuous texture. */
    void addTexture(AnimatedObject instances, String name, Map<String, Object> json, Progress progress)
            throws IOException {
        Motion motion = instances.motion();
        boolean runsOn = instances.mesh().isContinuous();
        if (motion.count() == 0 || !(instances.plays() && motion.duration() > 0 || motion.isPainted() || runsOn)) {
            return;
        }
        String path = files.packed(
                "instances",
                name,
                List.of(LevelFiles.inputsOfClip(instances), runsOn),
                () -> texture(instances, progress));
        json.put(
                "texture",
                new TreeMap<>(
                        Map.of("file", path, "bounds", instances.localBounds().corners())));
    }

    private byte[] texture(AnimatedObject instances, Progress progress) {
        try {
            InstanceTexture texture =
                    new InstanceTexture(instances, export.motionOf(instances), export.file(), progress);
            byte[] texels = texture.bytes();
            return ByteBuffer.allocate(Integer.BYTES + texels.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(texture.mirrors() ? 1 : 0)
                    .put(texels)
                    .array();
        } catch (InputException tooLargeForOneTexture) {
            // A game then poses the instances from their clip.
            return new byte[Integer.BYTES];
        }
    }
}
