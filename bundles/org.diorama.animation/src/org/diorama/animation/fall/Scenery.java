package org.diorama.animation.fall;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Brings the obstacles into the worlds of one fall, as far as pieces come near them. */
final class Scenery {
    /** The number of every obstacle's body. */
    static final int NUMBER = -1;

    private static final int MOST_TRIANGLES = 4_000_000;

    /** The engine misjudges the contact of a piece with a triangle that is very many times as long. */
    private static final double LONGEST_EDGE = 32;

    private static final int MOST_SPLITS = 20_000;

    /** A box carries stacks better than a plane, so the floor is a plane only beyond this box, a small step lower. */
    private static final Collider.Box SLAB = new Collider.Box(new Vec3(256, 16, 256));

    private static final double STEP_DOWN = 0.03;

    private record Patch(int obstacle, int index) {}

    /** @param stretch the obstacle's transform without its rotation and position, rounded */
    private record Stretched(Patch patch, Matrix3dc stretch) {}

    /** @param centre the shape's origin in the obstacle's own space */
    private record Form(Optional<Collider> shape, Vector3dc centre, int triangles) {}

    private final Arena arena;
    private final List<Obstacle> obstacles;
    private final Bounds[] stillBounds;
    private final Map<Patch, Puppet> puppets = new LinkedHashMap<>();
    private final Map<Patch, Map.Entry<Stretched, Form>> forms = new HashMap<>();
    private Bounds reach = Bounds.EMPTY;
    private long triangles;
    private boolean lacksPlane;

    Scenery(Arena arena, List<Obstacle> obstacles) {
        this.arena = arena;
        this.obstacles = obstacles;
        stillBounds = obstacles.stream()
                .map(each -> each.bounds().transformed(place(each, 0)))
                .toArray(Bounds[]::new);
    }

    /** Starts on a new world. Only the shapes that the last one had are kept. */
    void enter(Physics.World world) {
        lacksPlane = arena.script().settings().hasFloor();
        if (lacksPlane) {
            addFloor(world, SLAB, SLAB.half().y());
        }
        forms.keySet().retainAll(puppets.keySet());
        puppets.clear();
        reach = Bounds.EMPTY;
        triangles = 0;
    }

    private void addFloor(Physics.World world, Collider shape, double depth) {
        BodyState place = new BodyState();
        place.position.y = arena.floor() - depth;
        world.body(NUMBER).become(Physics.Role.STILL, shape, 0, place);
    }

    /** Returns what the pieces have come near in this world, as a {@link Chunk} states it. */
    Bounds reach() {
        return arena.outside(reach.grown(0.01));
    }

    /**
     * Readies the obstacles for the way from a sample to the next.
     *
     * @param pieces for each free piece, a box that it stays in until then
     */
    void approach(Physics.World world, int sample, List<Bounds> pieces, Progress progress) throws Refusal {
        Bounds all = pieces.stream().reduce(Bounds.EMPTY, Bounds::union);
        reach = reach.union(all);
        double spread = Math.max(Math.max(-all.minX(), all.maxX()), Math.max(-all.minZ(), all.maxZ()));
        if (lacksPlane && spread > SLAB.half().x()) {
            addFloor(world, new Collider.Floor(), STEP_DOWN);
            lacksPlane = false;
        }
        Set<Patch> near = new LinkedHashSet<>();
        for (int i = 0; i < obstacles.size(); i++) {
            Obstacle obstacle = obstacles.get(i);
            Bounds swept = obstacle.moves()
                    ? obstacle.bounds()
                            .transformed(place(obstacle, sample))
                            .union(obstacle.bounds().transformed(place(obstacle, sample + 1)))
                    : stillBounds[i];
            int index = i;
            if (swept.meets(all) && obstacle instanceof Obstacle.Ground ground) {
                Matrix4d inwards = place(obstacle, sample).invertAffine();
                BitSet patches = new BitSet();
                pieces.stream()
                        .filter(box -> box.meets(swept) && inwards.isFinite())
                        .forEach(box -> ground.forEachPatch(box.transformed(inwards), patches::set));
                patches.stream().forEach(patch -> near.add(new Patch(index, patch)));
            } else if (swept.meets(all)) {
                near.add(new Patch(index, 0));
            }
        }
        near.removeIf(puppets::containsKey);
        puppets.forEach((patch, puppet) -> {
            if (obstacles.get(patch.obstacle).moves()) {
                aim(patch, puppet, sample);
            }
        });
        for (Patch patch : near) {
            Simulation.checkCancelled(progress);
            Puppet puppet = new Puppet(world.body(NUMBER));
            puppets.put(patch, puppet);
            triangles += aim(patch, puppet, sample).triangles;
            if (triangles > MOST_TRIANGLES) {
                throw Refusal.ofTriangles(MOST_TRIANGLES);
            }
        }
    }

    /** Returns whether an obstacle that pieces have come near moves before the next sample. */
    boolean isStirring() {
        return puppets.values().stream().anyMatch(Puppet::stirs);
    }

    boolean hasTriangles() {
        return triangles > 0;
    }

    void advance(double share) {
        puppets.values().forEach(puppet -> puppet.advance(share));
    }

    private Matrix4d place(Obstacle obstacle, int sample) {
        return arena.place(obstacle.world(), arena.script().seconds(sample));
    }

    private Form aim(Patch patch, Puppet puppet, int sample) {
        Obstacle obstacle = obstacles.get(patch.obstacle);
        Matrix4d now = place(obstacle, sample);
        Matrix4d next = place(obstacle, sample + 1);
        BodyState start = new BodyState();
        BodyState end = new BodyState();
        Vector3d scale = new Vector3d();
        Transforms.decompose(next, end.rotation, scale);
        Transforms.decompose(now, start.rotation, scale);
        double[] stretch = new Matrix3d()
                .rotation(start.rotation)
                .transpose()
                .mul(now.get3x3(new Matrix3d()))
                .get(new double[9]);
        double grain = Math.scalb(1.0, Math.getExponent(scale.absolute().get(scale.minComponent())) - 20);
        Arrays.setAll(stretch, i -> Math.rint(stretch[i] / grain) * grain + 0.0);
        Stretched key = new Stretched(patch, new Matrix3d().set(stretch));
        Map.Entry<Stretched, Form> known = forms.get(patch);
        Form form = known != null && known.getKey().equals(key) ? known.getValue() : form(key);
        forms.put(patch, Map.entry(key, form));
        now.transformPosition(form.centre, start.position);
        next.transformPosition(form.centre, end.position);
        if (form.shape.isPresent() && start.position.length() + end.position.length() < 10 * Arena.FAR) {
            puppet.aim(form.shape.get(), start, end);
        } else {
            puppet.leave();
        }
        return form;
    }

    private Form form(Stretched key) {
        Obstacle obstacle = obstacles.get(key.patch.obstacle);
        Matrix3dc stretch = key.stretch;
        if (!stretch.isFinite()) {
            return new Form(Optional.empty(), new Vector3d(), 0);
        } else if (obstacle instanceof Obstacle.Prop prop) {
            int count = prop.meshes().stream().mapToInt(TriangleMesh::triangles).sum();
            if (count > MOST_TRIANGLES) {
                return new Form(Optional.empty(), new Vector3d(), count);
            }
            Solid solid = new Solid(prop.meshes());
            Vector3d scale = new Vector3d(stretch.m00(), stretch.m11(), stretch.m22());
            // A room or a dome about the pieces is hollow.
            boolean isAround = stillBounds[key.patch.obstacle].meets(new Bounds(0, 0, 0, 0, 0, 0));
            if (solid.exists()
                    && solid.isPlain()
                    && !isAround
                    && stretch.equals(new Matrix3d().scaling(scale), 1e-4 * scale.length())
                    && solid.radius(scale) < 4 * LONGEST_EDGE
                    && !(solid.shape(scale) instanceof Collider.Hull)) {
                return new Form(Optional.of(solid.shape(scale)), solid.centre(), 0);
            }
            return form(prop.triangles(), stretch);
        }
        return form(((Obstacle.Ground) obstacle).triangles(key.patch.index), stretch);
    }

    /** Returns triangles at the arena's size, about their middle. Long ones are halved, and those without area go. */
    private static Form form(Collider.Triangles own, Matrix3dc stretch) {
        Vector3d centre = Bounds.of(own.points()).centre();
        Deque<Vector3d[]> waiting = new ArrayDeque<>();
        DoubleStream.Builder corners = DoubleStream.builder();
        for (int i = 0; i < own.indices().length; i += 3) {
            Vector3d[] triangle = new Vector3d[3];
            for (int corner = 0; corner < 3; corner++) {
                int at = 3 * own.indices()[i + corner];
                float[] points = own.points();
                triangle[corner] = new Vector3d(points[at], points[at + 1], points[at + 2])
                        .sub(centre)
                        .mul(stretch);
            }
            sort(triangle, waiting, corners);
        }
        for (int splits = 0; splits < MOST_SPLITS && !waiting.isEmpty(); splits++) {
            Vector3d[] triangle = waiting.remove();
            Vector3d middle = triangle[0].lerp(triangle[1], 0.5, new Vector3d());
            sort(new Vector3d[] {triangle[0], middle, triangle[2]}, waiting, corners);
            sort(new Vector3d[] {middle, triangle[1], triangle[2]}, waiting, corners);
        }
        waiting.forEach(triangle -> keep(triangle, corners));
        double[] numbers = corners.build().toArray();
        float[] points = new float[numbers.length];
        IntStream.range(0, points.length).forEach(i -> points[i] = (float) numbers[i]);
        Collider shape = new Collider.Triangles(
                points, IntStream.range(0, points.length / 3).toArray());
        return new Form(points.length == 0 ? Optional.empty() : Optional.of(shape), centre, points.length / 9);
    }

    /** Keeps a triangle, or has it wait with its longest edge first. */
    private static void sort(Vector3d[] triangle, Deque<Vector3d[]> waiting, DoubleStream.Builder corners) {
        int longest = 0;
        for (int edge = 1; edge < 3; edge++) {
            double length = triangle[edge].distance(triangle[(edge + 1) % 3]);
            longest = length > triangle[longest].distance(triangle[(longest + 1) % 3]) ? edge : longest;
        }
        Vector3d[] turned = {triangle[longest], triangle[(longest + 1) % 3], triangle[(longest + 2) % 3]};
        double length = turned[0].distance(turned[1]);
        double area = new Vector3d(turned[1])
                .sub(turned[0])
                .cross(new Vector3d(turned[2]).sub(turned[0]))
                .length();
        if (area > 1e-7 * length * length && turned[0].length() + length < 100 * Arena.FAR) {
            if (length > LONGEST_EDGE) {
                waiting.add(turned);
            } else {
                keep(turned, corners);
            }
        }
    }

    private static void keep(Vector3d[] triangle, DoubleStream.Builder corners) {
        Stream.of(triangle)
                .forEach(corner -> corners.add(corner.x).add(corner.y).add(corner.z));
    }
}
