package org.diorama.scene.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.diorama.model.SceneIndex;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Track;
import org.eclipse.emf.ecore.EObject;

/** Mute and solo. A clip that does not play holds its first formation, and a track leaves its property unkeyed. */
public final class Lanes {
    private static final SceneIndex.Question<List<Lane>> ACTOR_CLIPS =
            new SceneIndex.Question<>(scene -> addActorClips(scene.getNodes(), new ArrayList<>()), Set.of());

    private Lanes() {}

    /** Returns the time of the last key or actor's clip, whether or not that plays. */
    public static double keysEnd(Conductor conductor) {
        return all(conductor).stream().mapToDouble(Lanes::keysEnd).max().orElse(0);
    }

    /**
     * Returns the end of a track, an actor's clip or a sound that has a length of its own, and 0 for any other lane.
     */
    public static double keysEnd(Lane lane) {
        if (lane instanceof ActorClip clip) {
            return clip.getStart() + clip.getLength();
        } else if (lane instanceof SoundClip sound) {
            return sound.getLength() > 0 ? sound.getStart() + sound.getLength() : 0;
        }
        double end = 0;
        for (Key key : lane instanceof Track track ? track.getKeys() : List.<Key>of()) {
            end = Math.max(end, key.getTime());
        }
        return end;
    }

    /** Says which lanes play, until the next edit. */
    public static Predicate<Lane> playing(Conductor conductor) {
        boolean anySolo = hasSolo(conductor);
        return lane -> !lane.isMuted() && (lane.isSolo() || !anySolo);
    }

    public static boolean hasSolo(Conductor conductor) {
        return all(conductor).stream().anyMatch(Lane::isSolo);
    }

    /** Returns the clips among some lanes, and the keys of the tracks. */
    public static List<EObject> items(List<Lane> lanes) {
        List<EObject> items = new ArrayList<>();
        lanes.forEach(lane -> items.addAll(lane instanceof Track track ? track.getKeys() : List.of(lane)));
        return items;
    }

    /** Returns the conductor's clips, tracks and sounds, and the clips of its scene's actors. */
    public static List<Lane> all(Conductor conductor) {
        List<Lane> lanes = new ArrayList<>(conductor.getClips());
        lanes.addAll(conductor.getTracks());
        lanes.addAll(conductor.getSounds());
        if (conductor.eContainer() instanceof Scene scene) {
            lanes.addAll(SceneIndex.of(scene).answer(ACTOR_CLIPS));
        }
        return lanes;
    }

    private static List<Lane> addActorClips(List<Node> nodes, List<Lane> lanes) {
        for (Node node : nodes) {
            if (node instanceof Drawn drawn) {
                lanes.addAll(drawn.getClips());
            }
            addActorClips(node.getChildren(), lanes);
        }
        return lanes;
    }
}
