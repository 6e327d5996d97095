package org.diorama.gltf.tree;

import java.util.List;
import org.diorama.assets.skeleton.PoseCurve;

/** Curves that move the nodes of a tree together. */
public record GltfAnimation(String name, List<Channel> channels) {
    public record Channel(GltfNode node, PoseCurve curve) {}
}
