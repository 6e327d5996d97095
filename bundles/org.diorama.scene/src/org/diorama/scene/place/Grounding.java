package org.diorama.scene.place;

import org.diorama.base.Vec3;
import org.diorama.graph.Picker;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.NodeSpace;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps "On the ground" in step with what the user does to a node. Its edits belong inside an undo step. */
public final class Grounding {
    /** What was added within so many metres of a terrain's height was meant to stand on it. */
    private static final double NEAR = 0.15;

    private final Node node;
    private final SceneGraph scene;
    private final NodePose start;
    private final boolean wasOnGround;
    private final double gap;

    /** Begins a move of a node from the pose in which it shows. */
    public Grounding(Node node, NodePose start, SceneGraph scene) {
        this.node = node;
        this.scene = scene;
        this.start = start;
        wasOnGround = NodeSpace.staysOnGround(node) && !NodeSpace.isCarried(node);
        gap = node.getGroundOffset();
    }

    /** Keeps a mesh, an instance or an empty on the ground if it was added at a point of a terrain. */
    public static void added(Node node, Vec3 point, SceneGraph scene) {
        boolean isPiece = node instanceof MeshNode || node instanceof PrefabInstance;
        if (node.eContainer() instanceof Scene
                && (isPiece || node instanceof Empty)
                && Math.abs(point.y() - heightAt(scene, point.x(), point.z())) < NEAR) {
            stand(node, isPiece ? 0 : node.getPosition().y() - point.y());
        }
    }

    /** Keeps a node on the ground, just as it stands, if its body has landed with its origin or bottom on a terrain. */
    public static void landed(Node node, Body body, SceneGraph scene) {
        Vector3dc origin = body.origin();
        double ground = heightAt(scene, origin.x(), origin.z());
        double bottom = body.objects().stream()
                .mapToDouble(object -> object.bounds().minY())
                .min()
                .orElse(origin.y());
        if (Math.min(Math.abs(origin.y() - ground), Math.abs(bottom - ground)) < 0.01) {
            stand(node, bottom - ground);
        }
    }

    /** Stores the height at which the ground holds a node in its position, so that it keeps it without the ground. */
    public static void storeHeight(Node node, NodeSpace shown) {
        if (NodeSpace.staysOnGround(node) && !hasKeys(node)) {
            double height = shown.local(node).position().y();
            if (Math.abs(height - node.getPosition().y()) > 1e-3) {
                node.setPosition(node.getPosition().with(1, millimetres(height)));
            }
        }
    }

    /**
     * Gives the node its starting pose after a change.
     *
     * @param meansHeight whether the user has chosen the new height too. A node that is on the ground then gets another
     *     gap under it, or leaves the ground if keys move it. Otherwise it keeps its gap.
     */
    public void move(TransformChange change, boolean meansHeight) {
        NodePose pose = change.apply(start);
        Vector3d from = start.origin();
        Vector3d to = pose.origin();
        double climb = wasOnGround ? heightAt(scene, to.x, to.z) - heightAt(scene, from.x, from.z) : Double.NaN;
        double lift = meansHeight && !Double.isNaN(climb) ? millimetres(to.y - from.y - climb) : 0;
        if (wasOnGround) {
            boolean leaves = lift != 0 && hasKeys(node);
            node.setOnGround(!leaves);
            node.setGroundOffset(leaves ? gap : NodeSpace.rounded(gap + lift));
        }
        Vector3d toGround = new Vector3d(0, meansHeight || Double.isNaN(climb) ? 0 : from.y + climb - to.y, 0);
        new TransformChange.Move(toGround).apply(pose).write(node);
    }

    private static void stand(Node node, double gap) {
        node.setOnGround(true);
        node.setGroundOffset(Math.abs(gap) < 2e-3 ? 0 : millimetres(gap));
    }

    private static boolean hasKeys(Node node) {
        return KeyTracks.hasTrack(Property.of(node, ScenePackage.Literals.NODE__POSITION));
    }

    /** Returns the height of the highest terrain at a place, or NaN. */
    private static double heightAt(SceneGraph scene, double x, double z) {
        return Picker.pickTerrain(scene, x, z).map(hit -> hit.point().y()).orElse(Double.NaN);
    }

    private static double millimetres(double metres) {
        return Math.round(metres * 1000) / 1000.0;
    }
}
