package org.diorama.scene.ui.handles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.diorama.animation.Angles;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.TransformChange;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GizmoTest {
    private static final Vector3d ORIGIN = new Vector3d();

    @Test
    void keepsItsSizeAndIsHitWhereItShows() {
        for (double distance : new double[] {0.1, 10, 1e5}) {
            Gizmo gizmo = seenFrom(ToolMode.MOVE, 0, 0, distance);
            assertEquals(List.of(Handle.XY, Handle.X, Handle.Y, Handle.CENTRE), gizmo.handles());
            assertEquals(Optional.of(Handle.X), gizmo.handleAt(new Vector2d(495, 303)));
            assertEquals(Optional.of(Handle.Y), gizmo.handleAt(new Vector2d(396, 240)));
            assertEquals(Optional.of(Handle.XY), gizmo.handleAt(new Vector2d(434, 266)));
            assertEquals(Optional.of(Handle.CENTRE), gizmo.handleAt(new Vector2d(401, 300)));
            assertEquals(Optional.empty(), gizmo.handleAt(new Vector2d(510, 300)));
        }
    }

    @Test
    void hidesBehindTheEyeAndAtIt() {
        for (double z : new double[] {0, 5}) {
            Viewpoint view = new Viewpoint(ORIGIN, new Quaterniond(), 45);
            Gizmo gizmo = new Gizmo(ToolMode.MOVE, new Vector3d(0, 0, z), new Quaterniond(), view, 800, 600);
            assertEquals(List.of(), gizmo.handles());
        }
    }

    @Test
    void aMoveFollowsTheMouseAndAStepSuitsTheDistance() {
        Gizmo near = seenFrom(ToolMode.MOVE, 8, 9, 14);
        assertNear(new Vector3d(2.3, 0, 0), moved(near, Handle.X, new Vector3d(2.3, 0, 0)));
        assertNear(new Vector3d(-1.2, 0, 2.7), moved(near, Handle.ZX, new Vector3d(-1.2, 0, 2.7)));
        SnapSteps steps = new SnapSteps(0, 15, 0.1);
        assertEquals(1, steps.metresAt(near.metresPerPoint()));
        assertEquals(100, steps.metresAt(seenFrom(ToolMode.MOVE, 800, 900, 1400).metresPerPoint()));
    }

    @Test
    void aPlaneDragStopsAtTheHorizon() {
        GizmoDrag drag = drag(seenFrom(ToolMode.MOVE, 0, 3, 10), Handle.ZX, new Vector2d(420, 310));
        assertTrue(drag.to(new Vector2d(420, 200), false).isPresent());
        assertFalse(drag.to(new Vector2d(420, 10), false).isPresent());
    }

    @Test
    void aTurnCountsPastHalfACircleAndSnaps() {
        Gizmo gizmo = seenFrom(ToolMode.ROTATE, 8, 9, 14);
        GizmoDrag drag = drag(gizmo, Handle.Y, gizmo.onScreen(new Vector3d(0, 0, 2)));
        for (int degrees = 50; degrees <= 400; degrees += 50) {
            double radians = Math.toRadians(degrees);
            Vector2d mouse = gizmo.onScreen(new Vector3d(Math.sin(radians), 0, Math.cos(radians)));
            assertEquals(degrees + "°", drag.to(mouse, false).orElseThrow().amount());
            assertEquals(
                    Math.round(degrees / 15.0) * 15 + "°",
                    drag.to(mouse, true).orElseThrow().amount());
        }
    }

    @Test
    void aRingSeenEdgeOnRollsWithTheMouse() {
        GizmoDrag drag = drag(seenFrom(ToolMode.ROTATE, 0, 0, 10), Handle.Y, new Vector2d(400, 300));
        Vector2d mouse = new Vector2d(400 + Gizmo.RING * Gizmo.SIZE * Math.PI / 2, 320);
        assertEquals("90°", drag.to(mouse, false).orElseThrow().amount());
    }

    @Test
    void aScaleIsTheRatioOfDistancesAndNeverReachesZero() {
        GizmoDrag drag = drag(seenFrom(ToolMode.SCALE, 0, 0, 10), Handle.X, new Vector2d(480, 300));
        NodePose pose = new NodePose(new Matrix4d(), new Vec3(1, 1, 0), new Vec3(0, 90, 0), new Vec3(1, 1, 2));
        NodePose wider = drag.to(new Vector2d(522, 310), true).orElseThrow().apply(pose);
        assertEquals(new NodePose(pose.parent(), new Vec3(1.5, 1, 0), pose.rotation(), new Vec3(1, 1, 3)), wider);
        assertEquals(
                "× 0.01", drag.to(new Vector2d(100, 300), false).orElseThrow().amount());
    }

    @Test
    void changesAreInWorldSpaceUnderATurnedAndMirroredParent() {
        Matrix4d parent = new Matrix4d().translate(3, 4, 5).rotateXYZ(0.3, 1, 2).scale(-2, 2, 2);
        NodePose pose = new NodePose(parent, new Vec3(1, 2, 3), new Vec3(10, 200, 30), new Vec3(1, 2, 3));
        Vector3d centre = new Vector3d(1, 0, -2);
        Matrix4d turned = new Matrix4d()
                .translate(centre)
                .rotateZ(0.7)
                .translate(-1, 0, 2)
                .mul(world(pose));
        assertTrue(turned.equals(
                world(new TransformChange.Turn(centre, new Vector3d(0, 0, 1), 0.7).apply(pose)), 1e-4));
        NodePose moved = new TransformChange.Move(centre).apply(pose);
        assertTrue(new Matrix4d().translate(centre).mul(world(pose)).equals(world(moved), 1e-4));
        assertEquals(pose.rotation(), moved.rotation());
    }

    @Test
    void aQuarterTurnUpKeepsTheYaw() {
        NodePose pose = new NodePose(new Matrix4d(), Vec3.ZERO, new Vec3(0, 30, 0), Vec3.ONE);
        Vector3d ownX = new Vector3d(1, 0, 0).rotateY(Math.toRadians(30));
        assertEquals(new Vec3(90, 30, 0), pose.turned(ownX, Math.PI / 2).rotation());
        assertEquals(new Vec3(-90, 30, 0), pose.turned(ownX, -Math.PI / 2).rotation());
    }

    private static GizmoDrag drag(Gizmo gizmo, Handle handle, Vector2d start) {
        return new GizmoDrag(gizmo, handle, start, new SnapSteps(0, 15, 0.1));
    }

    private static Gizmo seenFrom(ToolMode mode, double x, double y, double z) {
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(x, y, z), ORIGIN, 45);
        return new Gizmo(mode, ORIGIN, new Quaterniond(), view, 800, 600);
    }

    private static Vector3d moved(Gizmo gizmo, Handle handle, Vector3d to) {
        TransformChange change = drag(gizmo, handle, gizmo.onScreen(ORIGIN))
                .to(gizmo.onScreen(to), false)
                .orElseThrow();
        return new Vector3d(((TransformChange.Move) change).offset());
    }

    private static Matrix4d world(NodePose pose) {
        return new Matrix4d(pose.parent())
                .translate(
                        pose.position().x(),
                        pose.position().y(),
                        pose.position().z())
                .rotate(Angles.toQuaternion(pose.rotation()))
                .scale(pose.scale().x(), pose.scale().y(), pose.scale().z());
    }

    private static void assertNear(Vector3d expected, Vector3d actual) {
        assertEquals(0, expected.distance(actual), 1e-9, actual::toString);
    }
}
