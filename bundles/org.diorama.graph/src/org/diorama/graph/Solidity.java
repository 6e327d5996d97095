package org.diorama.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.solid.Fit;
import org.diorama.assets.solid.Fitted;
import org.diorama.assets.solid.Fitter;

/**
 * What a node collides as. Its shapes are made only when somebody asks for them.
 *
 * @param assembly the parts that it stands for, if it shows a prefab
 */
public record Solidity(Fit fit, Optional<Assembly> assembly) {
    public static final Solidity NONE = new Solidity(Fit.NONE, Optional.empty());
    public static final Solidity AUTOMATIC = new Solidity(Fit.AUTOMATIC, Optional.empty());

    /** The parts of a prefab, in its space, which all its instances share. It equals only itself. */
    public static final class Assembly {
        private final List<SceneNode> joined;
        private final List<SceneNode> still;
        private final boolean isChosen;
        private final Map<Fit, List<Fitted>> known = new ConcurrentHashMap<>();

        /**
         * @param joined the parts that are no nodes of the scene, each with its own choice
         * @param still all the parts that one box, capsule or hull goes round
         */
        public Assembly(List<SceneNode> joined, List<SceneNode> still) {
            this.joined = List.copyOf(joined);
            this.still = List.copyOf(still);
            isChosen = joined.stream().anyMatch(part -> part.solidity().isChosen());
        }

        private List<Fitted> shapes(Fit fit) {
            return known.computeIfAbsent(fit, same -> fit.isConvex() ? about(fit) : ofParts(fit));
        }

        private List<Fitted> about(Fit fit) {
            List<MeshAsset.Part> parts = new ArrayList<>();
            for (SceneNode node : still) {
                if (node.content() instanceof MeshObject object && node.solidity().fit != Fit.NONE) {
                    object.parts()
                            .forEach(part -> parts.add(
                                    new MeshAsset.Part(part.mesh().transformed(node.world()), part.material())));
                }
            }
            return Fitter.fit(new MeshAsset(parts), fit).stream().toList();
        }

        private List<Fitted> ofParts(Fit fit) {
            return joined.stream()
                    .flatMap(part -> part.solidity().within(fit).shapes(meshOf(part)).stream()
                            .map(shape -> shape.under(part.world())))
                    .toList();
        }
    }

    /** Returns what a part collides as within an instance with a choice. One that was given none keeps that. */
    public Solidity within(Fit instance) {
        return instance.isAutomatic() || fit == Fit.NONE ? this : new Solidity(instance, assembly);
    }

    /** Whether a person has chosen its collider, or that of one of its parts. */
    public boolean isChosen() {
        return !fit.isAutomatic() || assembly.filter(parts -> parts.isChosen).isPresent();
    }

    /** Returns the shapes for one of the node's meshes, in that mesh's space. */
    List<Fitted> shapes(Optional<MeshAsset> mesh) {
        return fit == Fit.NONE
                ? List.of()
                : assembly.map(parts -> parts.shapes(fit))
                        .orElseGet(() -> mesh.flatMap(own -> Fitter.fit(own, fit)).stream()
                                .toList());
    }

    static Optional<MeshAsset> meshOf(SceneNode node) {
        return node.content() instanceof MeshObject object ? Optional.of(object.mesh()) : Optional.empty();
    }
}
