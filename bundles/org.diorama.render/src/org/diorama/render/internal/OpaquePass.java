package org.diorama.render.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.MeshPass;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.render.internal.terrain.PreparedTerrain;
import org.diorama.render.internal.terrain.TerrainPass;
import org.eclipse.jdt.annotation.Nullable;

/** Draws all that is opaque: meshes and terrains. */
record OpaquePass(MeshPass meshes, TerrainPass terrains) {
    /** Draws the opaque surfaces. The picture's height in pixels sets the terrains' level of detail. */
    void draw(FrameInputs inputs, PassCamera camera, int height, Lighting lighting) {
        draw(inputs, camera, height, lighting, null);
    }

    /**
     * Draws the finished light of the opaque surfaces into the target that is bound, without those that catch shadows.
     */
    void drawInto(Target target, FrameInputs inputs, PassCamera camera, Lighting lighting) {
        draw(inputs, camera, target.height(), lighting, target);
    }

    private void draw(FrameInputs inputs, PassCamera camera, int height, Lighting lighting, @Nullable Target target) {
        // Large things mostly lie behind small ones, and drawn last their hidden parts cost nothing.
        List<Batch> smallFirst = inputs.batches().stream()
                .filter(batch -> target == null || !batch.shadowsOnly())
                .sorted(Comparator.comparingDouble(
                        batch -> batch.bounds().size().lengthSquared()))
                .toList();
        // Light that is kept from frame to frame has a camera without pixels, and must see neither wind nor ground
        // cover.
        boolean isViewer = camera.pixels() > 0 && !camera.isMirrored();
        meshes.drawLit(
                isViewer
                        ? Stream.concat(inputs.meshes().cover().stream(), smallFirst.stream())
                                .toList()
                        : smallFirst,
                camera.pixels() > 0 ? camera : camera.seeing(height, Double.NaN),
                lighting,
                target);
        for (PreparedTerrain ground : inputs.grounds()) {
            terrains.drawLit(
                    ground, camera, height, lighting, inputs.scene().sun().pathAngle(), target);
        }
    }
}
