package org.diorama.gltf.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MorphTarget;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.joml.Vector3d;

/** Gives normals to a mesh that has none. */
public final class FlatFaces {
    private FlatFaces() {}

    /** Gives each triangle vertices of its own, with the normal of its plane. Its morph targets turn that normal. */
    public static TriangleMesh of(TriangleMesh mesh, MemoryBudget budget) throws InputException {
        int[] corners = mesh.indices();
        budget.spend((double) corners.length
                * (mesh.bytesPerVertex() + 12 * (1 + mesh.targets().size())));
        TriangleMesh apart =
                mesh.gathered(corners, IntStream.range(0, corners.length).toArray());
        float[] normals = normals(apart);
        List<MorphTarget> targets = new ArrayList<>();
        for (MorphTarget target : apart.targets()) {
            float[] turned = normals(
                    new TriangleMesh(apart.attributes(), apart.indices(), List.of(target)).morphed(new double[] {1}));
            for (int i = 0; i < turned.length; i++) {
                turned[i] -= normals[i];
            }
            Map<Attribute, float[]> changes = new HashMap<>(target.changes());
            changes.put(Attribute.NORMAL, turned);
            targets.add(new MorphTarget(changes));
        }
        return new TriangleMesh(apart.with(Attribute.NORMAL, normals).attributes(), apart.indices(), targets);
    }

    /** A triangle without an area points up. */
    private static float[] normals(TriangleMesh apart) {
        float[] normals = new float[3 * apart.vertices()];
        for (int i = 0; i < apart.vertices(); i += 3) {
            Vector3d first = apart.position(i, new Vector3d());
            Vector3d normal = apart.position(i + 1, new Vector3d())
                    .sub(first)
                    .cross(apart.position(i + 2, new Vector3d()).sub(first))
                    .normalize();
            if (!normal.isFinite()) {
                normal.set(0, 1, 0);
            }
            for (int number = 0; number < 9; number++) {
                normals[3 * i + number] = (float) normal.get(number % 3);
            }
        }
        return normals;
    }
}
