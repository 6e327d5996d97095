package org.diorama.scene.ui.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.render.frame.Wash;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.ui.editor.NearColliders.Picked;
import org.diorama.scene.ui.editor.NearColliders.Wanted;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class NearCollidersTest {
    @Test
    void ofALongRowOnlyTheNearestShowAndShareTheirWires() {
        Transforms row = new Transforms(100_000);
        IntStream.range(0, row.count())
                .forEach(i -> row.set(i, new Vector3d(2 * i, 0, 0), new Quaterniond(), new Vector3d(1)));
        MeshAsset cube = MeshAsset.of(Shape.BOX.mesh(Vec3.ONE), Material.DEFAULT);
        SceneGraph scene = SceneGraph.of(AnimatedObject.still("row", new Matrix4d(), cube, row));
        NearColliders near = new NearColliders();

        Picked picked = near.pick(new Wanted(scene, 0, Optional.empty()), new Vector3d(50_001, 0, 0));
        assertEquals(
                IntStream.rangeClosed(25_001 - 750, 25_000 + 750)
                        .mapToObj(i -> 2.0 * i)
                        .toList(),
                picked.washes().stream()
                        .map(wash -> wash.transform().m30())
                        .sorted()
                        .toList());
        assertEquals(1, picked.washes().stream().map(Wash::corners).distinct().count());
        assertTrue(picked.slack() < 750);
        assertEquals(
                List.of(),
                near.pick(new Wanted(scene, 0, Optional.of(Set.of("other"))), new Vector3d())
                        .washes());
    }

    @Test
    void aBoxShowsItsTwelveEdgesAndNoDiagonal() {
        float[] corners = ColliderWires.of(new Collider.Box(new Vec3(1, 2, 3)).triangles());
        for (int triangle = 0; triangle < 12; triangle++) {
            Wash.Line[] lines = new Wash.Line[3];
            for (int edge = 0; edge < 3; edge++) {
                int from = 4 * (3 * triangle + edge);
                int to = 4 * (3 * triangle + (edge + 1) % 3);
                long axes = IntStream.range(0, 3)
                        .filter(axis -> corners[from + axis] != corners[to + axis])
                        .count();
                lines[edge] = axes == 1 ? Wash.Line.STRONG : Wash.Line.NONE;
            }
            assertEquals(Wash.style(lines[0], lines[1], lines[2], false), corners[12 * triangle + 3]);
        }
    }
}
