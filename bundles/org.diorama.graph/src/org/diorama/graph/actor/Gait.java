package org.diorama.graph.actor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.Vec3;

/**
 * How fast an animation that walks on the spot would travel, along X and Z of its mesh, in the mesh's units a second.
 * That is the opposite of how the soles move while they are on the ground.
 */
public record Gait(double x, double z) {
    private static final int POSES = 60;

    /** An animation that covers less than this share of the mesh's height in one round does not walk. */
    private static final double SHORTEST_STRIDE = 0.15;

    /** The lowest vertex of a pose, and the way that it goes up to the next pose. */
    private record Contact(double height, double x, double z) {}

    /** Returns nothing for an animation that is no walk or run. */
    public static Optional<Gait> of(MeshAsset actor, SkeletalAnimation animation) {
        Rig rig = actor.rig();
        if (rig == null || animation.duration() <= 0 || actor.triangles() == 0) {
            return Optional.empty();
        }
        double step = animation.duration() / POSES;
        List<Contact> contacts = new ArrayList<>();
        List<MeshAsset.Part> now = posed(actor, rig, animation, 0);
        for (int i = 1; i <= POSES; i++) {
            List<MeshAsset.Part> next = posed(actor, rig, animation, i * step);
            contacts.add(contact(now, next));
            now = next;
        }
        // A runner is in the air for part of the time.
        List<Contact> grounded = contacts.stream()
                .sorted(Comparator.comparingDouble(Contact::height))
                .limit(POSES / 2)
                .toList();
        return Optional.of(new Gait(-median(grounded, Contact::x) / step, -median(grounded, Contact::z) / step))
                .filter(gait -> gait.speed(Vec3.ONE) * animation.duration()
                        > SHORTEST_STRIDE * actor.bounds().size().y);
    }

    /** Returns the metres a second of an actor with this scale. */
    public double speed(Vec3 scale) {
        return Math.hypot(x * scale.x(), z * scale.z());
    }

    private static List<MeshAsset.Part> posed(MeshAsset actor, Rig rig, SkeletalAnimation animation, double time) {
        return rig.posed(
                bone -> animation.apply(bone, time, rig.rest(bone)),
                Collections.nCopies(actor.parts().size(), Material.BLANK));
    }

    private static Contact contact(List<MeshAsset.Part> now, List<MeshAsset.Part> next) {
        Contact lowest = new Contact(Double.POSITIVE_INFINITY, 0, 0);
        for (int part = 0; part < now.size(); part++) {
            float[] from = now.get(part).mesh().positions();
            float[] to = next.get(part).mesh().positions();
            for (int at = 0; at < from.length; at += 3) {
                if (from[at + 1] < lowest.height) {
                    lowest = new Contact(from[at + 1], to[at] - from[at], to[at + 2] - from[at + 2]);
                }
            }
        }
        return lowest;
    }

    private static double median(List<Contact> contacts, ToDoubleFunction<Contact> part) {
        return contacts.stream().mapToDouble(part).sorted().toArray()[contacts.size() / 2];
    }
}
