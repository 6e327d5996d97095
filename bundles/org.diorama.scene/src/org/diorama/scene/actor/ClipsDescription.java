package org.diorama.scene.actor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.actor.Cast;
import org.diorama.graph.actor.Performance;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Scene;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.query.EditingAids;

/** The actors' clips of a scene model, copied into plain records. */
public record ClipsDescription(List<Actor> actors) {
    public record Actor(String id, String name, List<Item> clips) {}

    /** @param plays false if it is muted */
    public record Item(
            String action,
            double start,
            double length,
            double offset,
            double speed,
            boolean loop,
            double fade,
            boolean plays) {}

    public static ClipsDescription of(Scene scene, EditingAids aids) {
        Predicate<Lane> playing = aids.playing(scene.getConductor());
        List<Actor> actors = new ArrayList<>();
        for (Drawn node : Scenes.all(scene, Drawn.class)) {
            List<Item> clips = node.getClips().stream()
                    .map(clip -> new Item(
                            clip.getAction(),
                            clip.getStart(),
                            clip.getLength(),
                            clip.getOffset(),
                            clip.getSpeed(),
                            clip.isLoop(),
                            clip.getFade(),
                            playing.test(clip)))
                    .toList();
            if (!clips.isEmpty()) {
                actors.add(new Actor(node.getId(), node.getName(), clips));
            }
        }
        return new ClipsDescription(actors);
    }

    /** The rig of what an object shows. */
    public static Optional<Rig> rigOf(SceneObject object) {
        return object.asset().flatMap(mesh -> Optional.ofNullable(mesh.rig()));
    }

    /** The scene with its rigged meshes playing. A clip whose animation is missing becomes a problem. */
    public RuntimeScene compile(RuntimeScene scene, Collection<Problem> problems) {
        Map<String, Performance> performances = new HashMap<>();
        double end = 0;
        for (Actor actor : actors) {
            Optional<SceneObject> object = scene.find(actor.id);
            Optional<Rig> rig = object.flatMap(ClipsDescription::rigOf);
            List<Performance.Clip> playing = new ArrayList<>();
            for (Item clip : actor.clips) {
                end = Math.max(end, clip.start + clip.length);
                Optional<SkeletalAnimation> animation = rig.flatMap(found -> found.animation(clip.action));
                if (animation.isPresent() && clip.plays) {
                    playing.add(new Performance.Clip(
                            animation.get(), clip.start, clip.length, clip.offset, clip.speed, clip.loop, clip.fade));
                } else if (animation.isEmpty() && object.isPresent()) {
                    problems.add(Problem.warning(
                            actor.id,
                            "The mesh of '" + actor.name + "' has no animation"
                                    + (clip.action.isBlank() ? "" : " '" + clip.action + "'") + " for its clip"));
                }
            }
            if (!playing.isEmpty()) {
                performances.put(actor.id, new Performance(rig.orElseThrow(), playing));
            }
        }
        return actors.isEmpty() ? scene : scene.withKeys(new Cast(scene.keys(), performances, end));
    }
}
