package org.diorama.scene.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.diorama.animation.keys.Curve;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.graph.actor.Performance;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Lane;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.SceneKeys;
import org.eclipse.jdt.annotation.Nullable;

/** The clips and the morph weights of one node, copied from the model. */
public record ActorClips(String id, String name, List<Item> clips, Map<String, Curve> morphs) {
    /** @param plays false if it is muted */
    public record Item(
            String action,
            double start,
            double length,
            double offset,
            double speed,
            boolean loop,
            double fade,
            boolean keepsPace,
            boolean plays) {}

    public static ActorClips of(Drawn node, Predicate<Lane> playing, SceneKeys keys) {
        return new ActorClips(
                node.getId(),
                node.getName(),
                node.getClips().stream()
                        .map(clip -> new Item(
                                clip.getAction(),
                                clip.getStart(),
                                clip.getLength(),
                                clip.getOffset(),
                                clip.getSpeed(),
                                clip.isLoop(),
                                clip.getFade(),
                                clip.isKeepsPace(),
                                playing.test(clip)))
                        .toList(),
                keys.morphsOf(node));
    }

    /** Returns nothing if no clip plays and no weight is set. A missing animation or morph target becomes a problem. */
    public Optional<SkeletonDriver> compile(@Nullable Rig rig, CompileContext context) {
        List<Performance.Clip> playing = new ArrayList<>();
        for (Item clip : clips) {
            Optional<SkeletalAnimation> animation = rig == null ? Optional.empty() : rig.animation(clip.action);
            if (animation.isEmpty()) {
                String action = clip.action.isBlank() ? "" : " '" + clip.action + "'";
                context.report(
                        Problem.warning(id, "The mesh of '" + name + "' has no animation" + action + " for its clip"));
            } else if (clip.plays) {
                playing.add(new Performance.Clip(
                        animation.get(),
                        clip.start,
                        clip.length,
                        clip.offset,
                        clip.speed,
                        clip.loop,
                        clip.fade,
                        clip.keepsPace,
                        Optional.empty()));
            }
        }
        Map<String, Curve> known = new HashMap<>(morphs);
        for (String morph : new TreeSet<>(morphs.keySet())) {
            if (rig == null || !rig.morphs().contains(morph)) {
                context.report(Problem.warning(id, "The mesh of '" + name + "' has no morph target '" + morph + "'"));
                known.remove(morph);
            }
        }
        return rig == null || playing.isEmpty() && known.isEmpty()
                ? Optional.empty()
                : Optional.of(new SkeletonDriver(new Performance(rig, playing, known)));
    }
}
