package org.diorama.scene.ui.editor;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.render.frame.Wash;
import org.diorama.runtime.collision.Collider;
import org.joml.Vector3f;

/** Turns a collider into the corners of a {@link Wash}: rims and creases strong, bends faint, and flat joins unseen. */
final class ColliderWires {
    /** The cosines of the angles between two faces beyond which their edge is a bend, and a crease. */
    private static final double BEND = 0.9999;

    private static final double CREASE = 0.8;

    private ColliderWires() {}

    static float[] of(Collider.Triangles mesh) {
        Map<List<Vector3f>, Vector3f> normalsByEdge = new HashMap<>();
        for (int corner = 0; corner < 3 * mesh.count(); corner++) {
            Vector3f normal = normal(mesh, corner);
            if (normal.isFinite()) {
                normalsByEdge.put(List.of(point(mesh, corner, 0), point(mesh, corner, 1)), normal);
            }
        }
        FloatBuffer corners = FloatBuffer.allocate(12 * mesh.count());
        for (int first = 0; first < 3 * mesh.count(); first += 3) {
            Wash.Line[] lines = new Wash.Line[3];
            Vector3f normal = normal(mesh, first);
            for (int edge = 0; edge < 3; edge++) {
                Vector3f beyond = normalsByEdge.get(List.of(point(mesh, first, edge + 1), point(mesh, first, edge)));
                double cosine = beyond == null ? 0 : beyond.dot(normal);
                lines[edge] = cosine < CREASE ? Wash.Line.STRONG : cosine < BEND ? Wash.Line.FAINT : Wash.Line.NONE;
            }
            for (int corner = first; corner < first + 3; corner++) {
                corners.put(mesh.points(), 3 * mesh.indices()[corner], 3)
                        .put(Wash.style(lines[0], lines[1], lines[2], false));
            }
        }
        return corners.array();
    }

    private static Vector3f normal(Collider.Triangles mesh, int corner) {
        Vector3f start = point(mesh, corner, 0);
        return point(mesh, corner, 1)
                .sub(start)
                .cross(point(mesh, corner, 2).sub(start))
                .normalize();
    }

    /** Returns the point that lies some corners further round a corner's triangle. */
    private static Vector3f point(Collider.Triangles mesh, int corner, int further) {
        int at = 3 * mesh.indices()[corner - corner % 3 + (corner + further) % 3];
        return new Vector3f(mesh.points()[at], mesh.points()[at + 1], mesh.points()[at + 2]);
    }
}
