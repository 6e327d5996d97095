package org.diorama.scene.ui.rows;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Property;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.edit.ConstraintEdits;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EStructuralFeature;

/** What Properties does about constraints beyond the rows that the .ecore describes. */
public final class ConstraintRows {
    private ConstraintRows() {}

    public static ConstraintEdits edits(SceneDocument document) {
        return new ConstraintEdits(
                document.compiled().runtime(),
                document.space(),
                document.playback().keyTime());
    }

    /** Returns a property's value at the playhead. The position of a node on the ground has the height that shows. */
    static Object shown(Property<Object> property, SceneDocument document) {
        Object value = document.keys().value(property, document.playback().time());
        return value instanceof Vec3 position && isOnGround(property, ScenePackage.Literals.NODE__POSITION)
                ? position.with(1, Math.round(1000 * heightOf((Node) property.owner(), document)) / 1000.0)
                : value;
    }

    private static double heightOf(Node node, SceneDocument document) {
        return document.space().local(node).position().y();
    }

    private static boolean isOnGround(Property<Object> property, EStructuralFeature feature) {
        return property instanceof Property.OfFeature own
                && own.feature() == feature
                && own.owner() instanceof Node node
                && NodeSpace.staysOnGround(node);
    }

    /** A node that is taken off the ground stays where it shows, and one that is given a height leaves the ground. */
    private static void leaveGroundFor(Property<Object> property, Object value, SceneDocument document) {
        if (isOnGround(property, ScenePackage.Literals.NODE__ON_GROUND) && value.equals(false)) {
            Grounding.storeHeight((Node) property.owner(), document.space());
        } else if (isOnGround(property, ScenePackage.Literals.NODE__POSITION)
                && ((Vec3) value).y() != ((Vec3) shown(property, document)).y()) {
            ((Node) property.owner()).setOnGround(false);
        }
    }

    /** Sets a property if it ties a node to another, and returns whether it does. */
    static boolean tie(Property<Object> property, Object value, SceneDocument document) {
        leaveGroundFor(property, value, document);
        if (!(property instanceof Property.OfFeature own && own.owner() instanceof Node node)
                || value.equals(property.get())) {
            return false;
        }
        Node other = value instanceof Node chosen ? chosen : null;
        if (own.feature() == ScenePackage.Literals.NODE__FOLLOWS) {
            edits(document).follow(node, other);
        } else if (own.feature() == ScenePackage.Literals.NODE__RIDES_ON) {
            edits(document).rideOn(node, other);
        } else if (own.feature() == ScenePackage.Literals.NODE__LOOKS_AT) {
            edits(document).lookAt(node, other);
        } else if (own.feature() == ScenePackage.Literals.CAMERA__DEPTH_OF_FIELD
                && node instanceof Camera camera
                && !camera.isDepthOfField()
                && camera.getFocusOn() == null) {
            camera.setDepthOfField(true);
            camera.setFocusOn(camera.getLooksAt());
        } else {
            return false;
        }
        return true;
    }

    /** Adds the choice of a terrain's line or of a bone after the row that names the terrain or the actor. */
    public static void addAfter(EStructuralFeature feature, FormRows rows) {
        SceneDocument document = rows.document();
        if (document.selection().size() != 1 || !(document.selection().get(0) instanceof Node node)) {
            return;
        }
        Map<String, String> labels = new LinkedHashMap<>();
        if (feature == ScenePackage.Literals.NODE__FOLLOWS && node.getFollows() instanceof TerrainNode terrain) {
            edits(document).linesOf(terrain).forEach(line -> labels.put(line.id(), line.name()));
            labels.putIfAbsent(node.getFollowedLine(), "None");
            rows.add(choice("Line", labels), List.of(node), Node::getFollowedLine, Node::setFollowedLine);
        } else if (feature == ScenePackage.Literals.NODE__RIDES_ON && node.getRidesOn() != null) {
            labels.put("", "Its origin");
            edits(document).bonesOf(node.getRidesOn()).forEach(bone -> labels.put(bone, bone));
            labels.putIfAbsent(node.getRiddenBone(), node.getRiddenBone() + " (missing)");
            if (labels.size() > 1) {
                rows.add(
                        choice("Bone", labels),
                        List.of(node),
                        Node::getRiddenBone,
                        (rider, bone) -> edits(document).rideOnBone(rider, bone));
            }
        }
    }

    /** Describes a choice among some ids, of which the first is the default. */
    static Parameter<String> choice(String label, Map<String, String> labels) {
        var options = labels.entrySet().stream()
                .map(each -> new ParameterType.Option<>(each.getKey(), each.getValue(), each.getKey()))
                .toList();
        return new Parameter<>(
                label,
                label,
                "",
                "",
                new ParameterType.Choice<>(options),
                options.get(0).value());
    }
}
