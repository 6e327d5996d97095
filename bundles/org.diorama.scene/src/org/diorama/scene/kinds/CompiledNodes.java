package org.diorama.scene.kinds;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.diorama.graph.SceneNode;
import org.diorama.scene.material.MaterialDescription;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.mesh.MeshOrigin;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

/**
 * The nodes of a scene's last compilation, which the next takes over where it can. A mesh's files may have changed in
 * between, so one node of each mesh and material is compiled in any case, and vouches for the others.
 */
final class CompiledNodes {
    /** @param above the transform of the node's parent into the world */
    private record Entry(NodeDescription description, Matrix4dc above, SceneNode node) {}

    private Map<String, Entry> earlier = Map.of();
    private Map<String, Entry> present = Map.of();

    /** By material, the meshes that have come out as before. A material is known by its identity, which is fast. */
    private final Map<@Nullable MaterialDescription<?>, Set<MeshOrigin>> vouched = new IdentityHashMap<>();

    /** Starts the next compilation. */
    void begin(int count) {
        earlier = present;
        present = new HashMap<>(2 * count);
        vouched.clear();
    }

    void end() {
        earlier = Map.of();
    }

    /** Returns the node of a description. It, or failing that its content, keeps its identity if it is the same. */
    SceneNode get(NodeDescription description, Matrix4dc above, Supplier<SceneNode> compiler) {
        Entry before = earlier.get(description.id());
        Appearance shared = before != null && before.description == description && before.above == above
                ? sharedAppearance(description)
                : null;
        if (before != null && shared != null && vouchedWith(shared).contains(shared.origin())) {
            present.put(description.id(), before);
            return before.node;
        }
        SceneNode node = compiler.get();
        if (before != null && node.content().equals(before.node.content())) {
            node = node.withContent(before.node.content());
            if (node.equals(before.node)) {
                node = before.node;
            }
            if (shared != null && node == before.node) {
                vouchedWith(shared).add(shared.origin());
            }
        }
        present.put(description.id(), new Entry(description, above, node));
        return node;
    }

    private Set<MeshOrigin> vouchedWith(Appearance appearance) {
        return vouched.computeIfAbsent(appearance.material().orElse(null), material -> new HashSet<>());
    }

    /** Returns the appearance of a node whose result depends on nothing outside it but a mesh and a material. */
    private static @Nullable Appearance sharedAppearance(NodeDescription node) {
        return node.content() instanceof MeshDescription mesh
                        && node.entity().isEmpty()
                        && node.aboveGround().isEmpty()
                        && node.constraints() == Constraints.NONE
                        && mesh.appearance().variant().isEmpty()
                        && mesh.appearance().clips().clips().isEmpty()
                        && mesh.appearance().clips().morphs().isEmpty()
                ? mesh.appearance()
                : null;
    }
}
