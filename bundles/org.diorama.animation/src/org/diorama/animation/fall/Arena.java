package org.diorama.animation.fall;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The space and the steps in which a fall is simulated. Its origin lies among the pieces, its unit is their usual size,
 * and smaller pieces get shorter steps. So a fall is as steady at any size and place.
 */
final class Arena {
    /** The furthest that a body may be from the origin. One that gets further stays where it is. */
    static final double FAR = 1e5;

    /** In metres a second. */
    private static final double TOP_SPEED = 300;

    /** The steps a second for pieces of 1 m on Earth, and the most for any. */
    private static final double USUAL_STEPS = 60;

    private static final double MOST_STEPS = 480;
    private static final double EARTH = 9.81;

    private final Script script;
    private final List<Solid> solids;
    private final Vector3d origin = new Vector3d();
    private final double floor;
    private final int steps;
    private final Physics.Laws laws;
    private double unit = 1;

    Arena(Script script) {
        this.script = script;
        solids = script.pieces().meshes().stream().map(Solid::new).toList();
        Transforms pose = script.hold(0, new Transforms(script.count()));
        Frame frame = new Frame(0);
        List<double[]> seen = new ArrayList<>();
        BodyState state = new BodyState();
        Vector3d scale = new Vector3d();
        double lowest = 0;
        for (int piece = 0; piece < script.count(); piece++) {
            if (frame.enter(pose, piece, state, scale)) {
                Vector3d at = state.position;
                seen.add(new double[] {
                    at.x, at.y, at.z, StrictMath.cbrt(solid(piece).volume(scale))
                });
                lowest = Math.min(lowest, at.y + solid(piece).bottom(scale, state.rotation));
            }
        }
        if (!seen.isEmpty()) {
            origin.set(median(seen, 0), median(seen, 1), median(seen, 2));
            unit = Numbers.clamp(median(seen, 3), 1e-3, 1e4);
        }
        floor = (lowest - origin.y) / unit;
        double needed = USUAL_STEPS * Math.sqrt(Math.max(Math.abs(gravity()), EARTH / unit / 4) / EARTH);
        steps = (int) Math.max(
                1,
                Math.ceil(Numbers.clamp(needed, USUAL_STEPS, MOST_STEPS)
                                / script.settings().rate()
                        - 0.01));
        laws = findLaws();
    }

    private static double median(List<double[]> rows, int column) {
        return rows.stream().mapToDouble(row -> row[column]).sorted().toArray()[rows.size() / 2];
    }

    Script script() {
        return script;
    }

    Solid solid(int piece) {
        return solids.get(script.pieces().assortment().meshOf(piece));
    }

    /** Returns the metres in a unit. */
    double unit() {
        return unit;
    }

    double floor() {
        return floor;
    }

    double gravity() {
        return script.settings().gravity() / unit;
    }

    double topSpeed() {
        return TOP_SPEED / unit;
    }

    /** Returns the steps from one sample to the next. */
    int steps() {
        return steps;
    }

    /** Returns the seconds of a step. */
    double step() {
        return script.seconds(1) / steps();
    }

    Physics.Laws laws() {
        return laws;
    }

    private Physics.Laws findLaws() {
        double pull = Math.abs(gravity());
        // What falls freely must get too fast for sleep in good time, however weak the pull.
        double slow = Math.min(0.08 * Math.sqrt(pull), pull * Physics.SECONDS_TO_SLEEP / 4);
        return new Physics.Laws(
                script.count(),
                gravity(),
                script.settings().friction(),
                script.settings().bounce(),
                script.settings().iterations(),
                slow);
    }

    /** Returns the transform from something's own space to the arena's, so many seconds into the fall. */
    Matrix4d place(DoubleFunction<Matrix4dc> world, double seconds) {
        return script.place(world, seconds)
                .translateLocal(-origin.x, -origin.y, -origin.z)
                .scaleLocal(1 / unit);
    }

    /** Returns a box of the arena in metres, relative to where the animator stands at first. */
    Bounds outside(Bounds box) {
        return box.transformed(new Matrix4d().translation(origin).scale(unit));
    }

    Frame frame(double seconds) {
        return new Frame(seconds);
    }

    /** The animator's space at one time. An uneven scale of the animator moves the pieces, but does not shear them. */
    final class Frame {
        private final Matrix4d toArena;
        private final Matrix4d toAnimator;
        private final Quaterniond turn = new Quaterniond();
        private final double size;
        private final double mirror;
        private final Vector3d vector = new Vector3d();
        private final Quaterniond rotation = new Quaterniond();

        private Frame(double seconds) {
            toArena = place(script.pieces().world(), seconds);
            toAnimator = toArena.invertAffine(new Matrix4d());
            Transforms.decompose(toArena, turn, vector);
            size = StrictMath.cbrt(Math.abs(toArena.determinant3x3()));
            mirror = vector.x < 0 ? -1 : 1;
        }

        /** Returns the arena's units in one of the animator's. */
        double size() {
            return size;
        }

        Vector3d point(Vec3 own) {
            return toArena.transformPosition(new Vector3d(own.toArray()));
        }

        /** Finds a piece's place and scale on the arena. It returns false for one that is hidden or beyond reason. */
        boolean enter(Transforms pose, int piece, BodyState state, Vector3d scale) {
            pose.get(piece, state.position, rotation, scale);
            scale.mul(size * mirror, size, size);
            double bulk = Math.abs(scale.x * scale.y * scale.z);
            if (!(bulk > 1e-30 && bulk < 1e30 && solid(piece).exists())) {
                return false;
            }
            turn.mul(mirrored(), state.rotation).normalize();
            toArena.transformPosition(state.position).add(offset(piece, state, scale));
            return state.position.length() < FAR && state.rotation.isFinite();
        }

        /** Writes the position and rotation of a piece that has this place and scale on the arena. */
        void leave(BodyState state, Vector3dc scale, Transforms pose, int piece) {
            toAnimator.transformPosition(offset(piece, state, scale).negate().add(state.position));
            if (vector.isFinite()) {
                turn.conjugate(rotation).mul(state.rotation).normalize();
                float[][] planes = pose.planes();
                for (int axis = 0; axis < 3; axis++) {
                    planes[Transforms.POSITION + axis][piece] = (float) vector.get(axis);
                }
                planes[Transforms.ROTATION][piece] = (float) mirrored().x;
                planes[Transforms.ROTATION + 1][piece] = (float) rotation.y;
                planes[Transforms.ROTATION + 2][piece] = (float) rotation.z;
                planes[Transforms.ROTATION + 3][piece] = (float) rotation.w;
            }
        }

        /** Returns the way from a piece's origin to its centre of mass. */
        private Vector3d offset(int piece, BodyState state, Vector3dc scale) {
            return state.rotation.transform(vector.set(solid(piece).centre()).mul(scale));
        }

        private Quaterniond mirrored() {
            return rotation.set(rotation.x, mirror * rotation.y, mirror * rotation.z, rotation.w);
        }
    }
}
