package org.diorama.graph.export;

import java.util.LinkedHashMap;
import java.util.Map;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.runtime.motion.Paint;

/** One instance's {@link Paint} at one time, which glTF can show only as a material of its own. */
record Look(Vec3 colour, double cover, double glow) {
    static final Look UNPAINTED = new Look(Vec3.ZERO, 0, 0);

    /** Takes a number for each plane of the paint. */
    static Look of(float[] paint) {
        return new Look(
                new Vec3(paint[Paint.COLOUR], paint[Paint.COLOUR + 1], paint[Paint.COLOUR + 2]),
                paint[Paint.COVER],
                paint[Paint.GLOW]);
    }

    /** Returns one channel of the base colour, where the material has the given value. */
    double over(double material, int channel) {
        return Numbers.clamp((1 - cover) * material + colour.get(channel), 0, 1);
    }

    GltfMesh on(GltfMesh mesh) {
        if (equals(UNPAINTED)) {
            return mesh;
        }
        Map<String, MeshAsset.Part> parts = new LinkedHashMap<>(mesh.parts());
        parts.replaceAll((id, part) -> new MeshAsset.Part(part.mesh(), on(part.material())));
        return mesh.withParts(parts);
    }

    private Material on(Material material) {
        Vec3 own = material.baseColour();
        Vec3 base = new Vec3(over(own.x(), 0), over(own.y(), 1), over(own.z(), 2));
        MaterialBuilder painted = material.toBuilder()
                .name((material.name() + " " + Rgb.ofLinear(base) + (glow > 0 ? " glowing" : "")).strip())
                .baseColour(base);
        if (glow > 0) {
            Vec3 light = material.emission();
            painted.emissive(new Vec3(
                            light.x() + glow * base.x(), light.y() + glow * base.y(), light.z() + glow * base.z()))
                    .set(MaterialFactor.EMISSIVE_STRENGTH, 1);
            if (light.equals(Vec3.ZERO)) {
                painted.map(MaterialMap.Slot.EMISSIVE, material.maps().get(MaterialMap.Slot.BASE));
            }
        }
        return painted.build();
    }
}
