package org.diorama.physics;

import com.jme3.bullet.CollisionConfiguration;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.SolverInfo;
import com.jme3.bullet.SolverMode;
import com.jme3.bullet.SolverType;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.fall.Physics;

/** A world of Bullet's. Libbulletjme frees each native object once the garbage collector has found it unused. */
final class BulletWorld implements Physics.World {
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
    public void close() {
        bodies.forEach(BulletBody::leave);
        bodies.clear();
        PhysicsSpace.setLocalThreadPhysicsSpace(null);
    }
}
