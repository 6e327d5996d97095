package org.diorama.gltf.tree;

import java.util.List;
import org.diorama.assets.skeleton.PoseCurve;

/** Curves that move the nodes of a tree together. */
public record GltfAnimation(String name, List<Channel> channels) {
    /** The name of the animation that plays an exported scene. */
    public static final String SCENE = "Scene";

    public record Channel(GltfNode node, PoseCurve curve) {}
}
