package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.render.internal.pass.PassCamera;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One part of a batch's mesh, for a run of its instances.
 *
 * @param order the instances as they are drawn, or none for all as they are numbered
 * @param first counts along that order
 */
record BatchPart(Batch batch, int partIndex, int @Nullable [] order, int first, int count) {
    /** Returns every part with a wanted material in the batches that the camera may see, with all of its instances. */
    static List<BatchPart> seen(List<Batch> batches, PassCamera camera, Predicate<Material> wanted) {
        List<BatchPart> pieces = new ArrayList<>();
        for (Batch batch : batches) {
            InstancePose pose = batch.pose();
            int count = pose == null ? 1 : pose.transforms().count();
            List<MeshAsset.Part> parts =
                    camera.sees(batch.bounds()) ? batch.asset().parts() : List.of();
            for (int part = 0; part < parts.size(); part++) {
                if (wanted.test(parts.get(part).material())) {
                    pieces.add(new BatchPart(batch, part, null, 0, count));
                }
            }
        }
        return pieces;
    }

    MeshAsset.Part part() {
        return batch.asset().parts().get(partIndex);
    }

    Material material() {
        return part().material();
    }
}
