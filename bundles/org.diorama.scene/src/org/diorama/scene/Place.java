package org.diorama.scene;

import org.diorama.model.scene.Node;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4dc;

/** @param transform into world space */
public record Place(String id, String name, Matrix4dc transform, boolean shown) {
    public static Place of(Node node, EditingAids aids) {
        return new Place(node.getId(), node.getName(), NodeSpace.toWorld(node), aids.shows(node));
    }
}
