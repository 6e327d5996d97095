package org.diorama.graph.export;

import java.util.Collection;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.base.Vec3;
import org.diorama.graph.Content;
import org.diorama.graph.Cuts;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.constraint.Anchor;

/** Drives one camera so that it is always the one that a scene's cuts choose, for formats that have no cuts. */
public record CutCamera(SceneGraph scene) implements NodeDriver {
    /** No node of a scene has it, since their ids hold no space. */
    public static final String ID = "the cuts";

    private static final String NAME = "Cuts";

    /** Returns the scene with such a camera as a last root, if it has cuts. */
    public static SceneGraph addTo(SceneGraph scene) {
        if (scene.cuts().shots().isEmpty()) {
            return scene;
        }
        CutCamera driver = new CutCamera(scene);
        SceneCamera first = (SceneCamera) driver.chosen(0).contentAt(0);
        SceneNode node = SceneNode.of(NAME, new SceneCamera(ID, NAME, first.viewpoint(), first.lens()));
        return scene.withNodes(Stream.concat(scene.nodes().stream(), Stream.of(node.drivenBy(driver)))
                .toList());
    }

    @Override
    public boolean moves() {
        return true;
    }

    @Override
    public LocalTransform move(LocalTransform transform, double time) {
        return LocalTransform.of(Anchor.unscaled(scene.worldAt(chosen(time), time)), Vec3.ZERO);
    }

    @Override
    public Content change(Content content, double time) {
        SceneCamera shown = (SceneCamera) chosen(time).contentAt(time);
        return new SceneCamera(ID, NAME, shown.viewpoint(), shown.lens());
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return time == otherTime;
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        times.addAll(frames(scene, false));
        scene.cuts().shots().forEach(shot -> scene.track(chosen(shot.start())).addSampleTimes(rate, end, times));
    }

    /**
     * Returns the times at which to sample keyed values: 0, and both sides of each cut.
     *
     * @param all whether to add each frame of the scene
     */
    public static SortedSet<Double> frames(SceneGraph scene, boolean all) {
        SortedSet<Double> times = new TreeSet<>(Set.of(0.0));
        for (Cuts.Shot shot : scene.cuts().shots()) {
            times.add(Math.max(0, shot.start() - 4 * KeyFitter.gap(shot.start())));
            times.add(Math.max(0, shot.start() - KeyFitter.gap(shot.start())));
        }
        double rate = scene.timebase().frameRate();
        for (long frame = 0; all && frame <= Math.ceil(scene.duration() * rate); frame++) {
            times.add(Math.min(frame / rate, scene.duration()));
        }
        return times;
    }

    /** It cuts a moment early, so that the jump is over on the frame of the cut however its time is rounded. */
    private SceneNode chosen(double time) {
        return scene.node(scene.cuts()
                        .at(time + 2 * KeyFitter.gap(time))
                        .orElseThrow()
                        .cameraId())
                .orElseThrow();
    }
}
