package org.diorama.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.Activation;
import com.jme3.bullet.collision.CollisionFlag;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.diorama.animation.fall.BodyState;
import org.diorama.animation.fall.Physics;
import org.diorama.runtime.collision.Collider;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One body. Bullet cannot change what kind a body is, so each role is played by a new one of its own. */
final class BulletBody implements Physics.Body {

    /** Opens up what Libbulletjme keeps for its subclasses. */
    private static final class Rigid extends PhysicsRigidBody {
        Rigid(CollisionShape shape, float mass) {
            super(shape, mass);
        }

        void setState(int activation) {
            setActivationState(nativeId(), activation);
        }

        void guide() {
            setCollisionFlags(nativeId(), CollisionFlag.KINEMATIC_OBJECT);
            setState(Activation.exempt);
        }

        void jump(Vector3f position, Matrix3f rotation) {
            setLocationAndBasis(position, rotation);
        }
    }

    private final int number;
    private final PhysicsSpace space;
    private final Physics.Laws laws;
    private final Set<BulletBody> ignored = new LinkedHashSet<>();
    private final Vector3f vector = new Vector3f();
    private final Quaternion rotation = new Quaternion();
    private @Nullable Rigid rigid;

    BulletBody(int number, PhysicsSpace space, Physics.Laws laws) {
        this.number = number;
        this.space = space;
        this.laws = laws;
    }

    @Override
    public void become(Physics.Role role, Collider shape, double mass, BodyState state) {
        leave();
        boolean isFree = role == Physics.Role.FREE;
        Rigid made = new Rigid(BulletShapes.of(shape), isFree ? (float) mass : 0);
        rigid = made;
        made.setUserIndex(number);
        // Bullet multiplies the values of two bodies that touch.
        made.setFriction((float) Math.sqrt(laws.friction()));
        made.setRestitution((float) Math.sqrt(laws.bounce()));

        place(made, state);
        if (isFree && shape instanceof Collider.Convex convex) {

            linger(false);
            made.setCcdMotionThreshold((float) (0.7 * convex.core()));
            made.setCcdSweptSphereRadius((float) (0.5 * convex.core()));
        }
        // A guided body joins as a still one, since Bullet pairs those with free bodies only.
        space.addCollisionObject(made);
        if (isFree) {
            write(state);
        } else if (role == Physics.Role.GUIDED) {
            made.guide();
        }
        ignored.forEach(other -> link(other, true));
    }

    @Override
    public void leave() {
        Rigid own = rigid;
        if (own != null) {
            own.clearIgnoreList();
            space.removeCollisionObject(own);
            rigid = null;
        }
    }

    /**
     * Bullet takes a guided body's speed from the last two places that it was given. Rotation and position can only be
     * given one by one, so the old place is put back before the last call.
     */
    @Override
    public void send(BodyState place) {
        Rigid own = Objects.requireNonNull(rigid);
        Vector3f position = own.getPhysicsLocation(null);
        Matrix3f turn = own.getPhysicsRotationMatrix(null);
        place(own, place);
        own.jump(position, turn);
        own.setPhysicsLocation(toBullet(place.position));
    }

    @Override
    public void read(BodyState result, boolean whole) {
        Rigid own = Objects.requireNonNull(rigid);
        boolean wasAsleep = result.isAsleep;
        result.isAsleep = !own.isActive();
        if (whole || !wasAsleep || !result.isAsleep) {
            fromBullet(own.getPhysicsLocation(vector), result.position);
            own.getPhysicsRotation(rotation);
            result.rotation.set(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW());
            fromBullet(own.getLinearVelocity(vector), result.velocity);
        }
        if (whole) {
            fromBullet(own.getAngularVelocity(vector), result.spin);
            result.calm = own.getDeactivationTime();
        }
    }

    @Override
    public void write(BodyState state) {
        Rigid own = Objects.requireNonNull(rigid);
        place(own, state);
        own.setLinearVelocity(toBullet(state.velocity));
        own.setAngularVelocity(toBullet(state.spin));
        own.setState(state.isAsleep ? Activation.sleeping : Activation.active);
        own.setDeactivationTime((float) state.calm);
    }

    /** Writes the state if the body is a free one. */
    void park(BodyState state) {
        Rigid own = rigid;
        if (own != null && own.isDynamic()) {
            write(state);
        }
    }

    @Override
    public void damp(double speedLoss, double spinLoss) {
        Objects.requireNonNull(rigid).setDamping((float) speedLoss, (float) spinLoss);
    }

    @Override
    public void linger(boolean lingers) {
        float slow = lingers ? 1e6f : (float) laws.slow();
        Objects.requireNonNull(rigid).setSleepingThresholds(slow, lingers ? slow : 2 * slow);
    }

    @Override
    public void pull(Vector3dc acceleration) {
        Objects.requireNonNull(rigid).setGravity(toBullet(acceleration));
    }

    @Override
    public SortedMap<Integer, Double> depths() {
        SortedMap<Integer, Double> depths = new TreeMap<>();
        Rigid own = rigid;
        if (own != null) {
            space.contactTest(
                    own,
                    contact -> depths.merge(
                            (contact.getObjectA() == own ? contact.getObjectB() : contact.getObjectA()).userIndex(),
                            (double) -contact.getDistance1(),
                            Math::max));
        }
        return depths;
    }

    @Override
    public double depthIn(Physics.Body other) {
        double[] depth = {0};
        Rigid theirs = ((BulletBody) other).rigid;
        if (rigid != null && theirs != null) {
            space.pairTest(rigid, theirs, contact -> depth[0] = Math.max(depth[0], -contact.getDistance1()));
        }
        return depth[0];
    }

    @Override
    public void ignore(Physics.Body body, boolean ignores) {
        BulletBody other = (BulletBody) body;
        if (ignores) {
            ignored.add(other);
            other.ignored.add(this);
        } else {
            ignored.remove(other);
            other.ignored.remove(this);
        }
        link(other, ignores);
    }

    private void link(BulletBody other, boolean ignores) {
        Rigid own = rigid;
        if (own != null && other.rigid != null && ignores) {
            own.addToIgnoreList(other.rigid);
        } else if (own != null && other.rigid != null) {
            own.removeFromIgnoreList(other.rigid);
        }
    }

    private void place(Rigid own, BodyState state) {
        Quaterniond turn = state.rotation;
        own.setPhysicsRotation(rotation.set((float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w));
        own.setPhysicsLocation(toBullet(state.position));
    }

    private Vector3f toBullet(Vector3dc given) {
        return toBullet(given, vector);
    }

    static Vector3f toBullet(Vector3dc given, Vector3f result) {
        return result.set((float) given.x(), (float) given.y(), (float) given.z());
    }

    private static void fromBullet(Vector3f given, Vector3d result) {
        result.set(given.x, given.y, given.z);
    }
}
