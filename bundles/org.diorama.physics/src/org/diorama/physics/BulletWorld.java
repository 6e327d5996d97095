package org.diorama.physics;

import com.jme3.bullet.CollisionConfiguration;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.SolverInfo;
import com.jme3.bullet.SolverMode;
import com.jme3.bullet.SolverType;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.fall.BodyState;
import org.diorama.animation.fall.Physics;
import org.diorama.runtime.collision.Collider;
import org.joml.Vector3dc;

/** A world of Bullet's. Libbulletjme frees each native object once the garbage collector has found it unused. */
final class BulletWorld implements Physics.World {
    private static final int MANY = 4000;

    /** Each step forgets a tenth of the pairs that have parted. */
    private static final int STEPS_TO_FORGET = 30;

    private final Physics.Laws laws;
    private final PhysicsSpace space;
    private final List<BulletBody> bodies = new ArrayList<>();

    BulletWorld(Physics.Laws laws) {
        this.laws = laws;
        space = new PhysicsSpace(
                new Vector3f(-1, -1, -1),
                new Vector3f(1, 1, 1),
                PhysicsSpace.BroadphaseType.DBVT,
                SolverType.SI,
                new CollisionConfiguration(16 + 4 * laws.bodies(), 1));
        space.setGravity(new Vector3f(0, (float) -laws.gravity(), 0));
        space.setForceUpdateAllAabbs(false);
        space.setOverlapFilterEnabled(false);
        space.setCcdWithStaticOnly(true);
        SolverInfo solver = space.getSolverInfo();
        solver.setNumIterations(laws.iterations());
        // With friction along two steady directions, heaps creep far less.
        solver.setMode(solver.mode() | SolverMode.Use2Directions | SolverMode.NoVelocityDependent);
    }

    @Override
    public Physics.Body body(int number) {
        BulletBody body = new BulletBody(number, space, laws);
        bodies.add(body);
        return body;
    }

    @Override
    public void step(double seconds) {
        space.update((float) seconds, 0);
    }

    @Override
    public boolean isWalledOff(Vector3dc from, Vector3dc to) {
        return space
                .rayTestRaw(BulletBody.toBullet(from, new Vector3f()), BulletBody.toBullet(to, new Vector3f()))
                .stream()
                .map(PhysicsRayTestResult::getCollisionObject)
                .anyMatch(hit -> hit.isStatic() && hit.getCollisionShape() instanceof MeshCollisionShape);
    }

    @Override
    public void close() {
        if (bodies.size() > MANY) {
            part();
        }
        bodies.forEach(BulletBody::leave);
        bodies.clear();
        PhysicsSpace.setLocalThreadPhysicsSpace(null);
    }

    /** Removing a body takes a look at all pairs of neighbours, so many bodies are first put to sleep far apart. */
    private void part() {
        BodyState apart = new BodyState();
        apart.isAsleep = true;
        for (int i = 0; i < bodies.size(); i++) {
            apart.position.set(i % 256, 4000, i / 256).mul(64);
            bodies.get(i).park(apart);
        }
        space.setForceUpdateAllAabbs(true);
        // Bullet forgets pairs only in steps in which something has moved.
        BodyState flying = new BodyState();
        flying.position.y = -1e5;
        flying.velocity.x = 1e5;
        body(0).become(Physics.Role.FREE, new Collider.Capsule(1, 0), 1, flying);
        for (int i = 0; i < STEPS_TO_FORGET; i++) {
            step(1e-3);
            space.setForceUpdateAllAabbs(false);
        }
    }
}
