package org.diorama.graph.export;

import java.util.List;
import java.util.Map;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Quaterniondc;

/**
 * A node of a scene's hierarchy. The runtime scene holds what it shows under the same id.
 *
 * @param meshName of the mesh that it shows, or empty
 * @param properties the user's own, in their order
 */
public record ExportNode(
        String id,
        String name,
        String meshName,
        Vec3 position,
        Quaterniondc rotation,
        Vec3 scale,
        Map<String, String> properties,
        List<ExportNode> children) {
    /** Position, rotation and scale, in the order of {@link Transforms}. */
    double[] pose() {
        return pose(position, rotation, scale);
    }

    static double[] pose(Vec3 place, Quaterniondc turn, Vec3 size) {
        return new double[] {
            place.x(), place.y(), place.z(), turn.x(), turn.y(), turn.z(), turn.w(), size.x(), size.y(), size.z()
        };
    }
}
