package walk;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.diorama.level.InstanceCell;
import org.diorama.level.LevelNode;
import org.diorama.level.MeshLevel;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Shows one cell of still instances, in the level of detail that its distance needs. */
final class Thicket {
    private final Node node = new Node();
    private final LevelNode source;
    private final InstanceCell cell;
    private final Function<List<Path>, Crowd> maker;
    private final Map<List<Path>, Crowd> made = new HashMap<>();

    /** @param maker makes the cell's instances of mesh files */
    Thicket(LevelNode source, InstanceCell cell, Function<List<Path>, Crowd> maker) {
        this.source = source;
        this.cell = cell;
        this.maker = maker;
    }

    Node node() {
        return node;
    }

    /** @param pixelsPerMetre at a distance of one metre */
    void showFrom(Vector3f camera, float pixelsPerMetre) {
        Vector3d eye = new Vector3d(camera.x, camera.y, camera.z)
                .mulPosition(source.transform().invert(new Matrix4d()));
        double pixel = new Vector3d(eye).max(cell.min()).min(cell.max()).distance(eye) / pixelsPerMetre;
        List<Path> meshes = source.meshes();
        for (MeshLevel level : source.levels()) {
            meshes = level.error() <= pixel ? List.of(level.mesh()) : meshes;
        }
        Node wanted = made.computeIfAbsent(meshes, maker).node();
        if (wanted.getParent() == null) {
            node.detachAllChildren();
            node.attachChild(wanted);
        }
    }
}
