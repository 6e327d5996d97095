package org.diorama.scene.kinds;

import java.util.Optional;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.keys.Curve;
import org.diorama.model.Property;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What ties one node to others, copied from the model. Nodes go by their ids, and an empty id is none.
 *
 * @param bone the name of a bone of the node that it rides on, or empty
 * @param front the sign of the Z axis that is the node's front
 */
public record Constraints(
        Optional<Following> path,
        String ridesOn,
        String bone,
        String looksAt,
        Curve lookWeight,
        String focusOn,
        int front) {
    static final Constraints NONE = new Constraints(Optional.empty(), "", "", "", Curve.constant(1), "", 1);

    /**
     * @param rail the curve of a spline, or none for a terrain
     * @param line the id of a terrain's line
     */
    record Following(String nodeId, Optional<Rail> rail, String line, Curve along, Curve banking, boolean turns) {}

    static Constraints of(Node node, SceneKeys keys) {
        String focus = node instanceof Camera camera && camera.isDepthOfField() ? id(camera.getFocusOn()) : "";
        if (!NodeSpace.isConstrained(node) && focus.isEmpty()) {
            return NONE;
        }
        return new Constraints(
                Optional.ofNullable(node.getFollows())
                        .map(followed -> new Following(
                                followed.getId(),
                                InfluenceReader.railOf(followed instanceof Generator spline ? spline : null),
                                node.getFollowedLine(),
                                curve(node, ScenePackage.Literals.NODE__ALONG, keys),
                                curve(node, ScenePackage.Literals.NODE__BANKING, keys),
                                node.isTurnsAlong())),
                id(node.getRidesOn()),
                node.getRiddenBone(),
                id(node.getLooksAt()),
                curve(node, ScenePackage.Literals.NODE__LOOK_WEIGHT, keys),
                focus,
                NodeSpace.front(node));
    }

    private static String id(@Nullable Node node) {
        return node == null ? "" : node.getId();
    }

    private static Curve curve(Node node, EStructuralFeature number, SceneKeys keys) {
        return keys.curves(Property.of(node, number)).get(0);
    }
}
