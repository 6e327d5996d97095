package org.diorama.scene.ui.editor;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.base.Numbers;
import org.diorama.gltf.tree.Flattening;
import org.diorama.gltf.tree.GltfTree;

/** Says what a mesh file holds that its picture does not show. */
final class MeshFacts {
    private MeshFacts() {}

    /** Returns the facts, each after a separator. */
    static String of(MeshAsset mesh) {
        Rig rig = mesh.rig();
        Optional<Flattening> file = Flattening.of(mesh);
        List<GltfTree.PlacedNode> nodes = file.map(Flattening::nodes).orElse(List.of());
        return count(rig == null ? 0 : rig.animations().size(), "animation")
                + count(mesh.morphs().size(), "morph target")
                + count(mesh.variants().size(), "variant")
                + count(
                        nodes.stream()
                                .filter(placed -> placed.node().light != null)
                                .count(),
                        "light")
                + count(
                        nodes.stream()
                                .filter(placed -> placed.node().camera != null)
                                .count(),
                        "camera")
                + file.map(each -> each.tree().credit())
                        .filter(credit -> !credit.isEmpty())
                        .map(credit -> " · " + credit)
                        .orElse("");
    }

    private static String count(long count, String what) {
        return count == 0 ? "" : " · " + Numbers.count(count, what);
    }
}
