package org.diorama.graph.actor;

import java.util.ArrayList;
import java.util.List;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.eclipse.jdt.annotation.Nullable;

/** Poses a node's rigged mesh by its clips and morph weights. */
public final class SkeletonDriver implements NodeDriver {
    private record Posed(double time, List<MeshAsset.Part> parts) {}

    private final Performance performance;

    /** Kept so that a mesh that holds still keeps its identity. */
    private volatile @Nullable Posed newest;

    public SkeletonDriver(Performance performance) {
        this.performance = performance;
    }

    public Performance performance() {
        return performance;
    }

    @Override
    public Content change(Content content, double time) {
        // A viewer's client may have put another mesh under the actor's id.
        return content.withMesh(mesh -> mesh.rig() == performance.rig() ? posed(mesh, time) : mesh);
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return performance.isSameAt(time, otherTime);
    }

    @Override
    public double end() {
        return performance.end();
    }

    private MeshAsset posed(MeshAsset asset, double time) {
        Posed known = newest;
        if (known == null || !isSameAt(known.time, time)) {
            known = new Posed(time, performance.posed(asset, time));
            newest = known;
        }
        List<MeshAsset.Part> parts = new ArrayList<>();
        for (MeshAsset.Part part : asset.parts()) {
            parts.add(new MeshAsset.Part(known.parts.get(parts.size()).mesh(), part.material()));
        }
        return asset.withParts(parts);
    }
}
