package org.diorama.scene.export;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Projection;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.runtime.level.LevelFormat;

/** Says in a level what glTF cannot say of a material: its keys, and how a continuous texture runs on. */
final class LevelMaterials {
    /** The names of all materials' values start with this. */
    static final String PREFIX = LevelFormat.materialValue("", "").strip();

    private final Set<String> values;

    /** @param values the names of the level's values */
    LevelMaterials(Set<String> values) {
        this.values = values;
    }

    /** Gives the values of the scene's own materials. */
    static void addValues(SceneGraph now, BiConsumer<String, double[]> values) {
        Set<String> done = new HashSet<>(Set.of(""));
        now.objects().stream()
                .flatMap(object -> object.parts().stream())
                .map(MeshAsset.Part::material)
                .filter(material -> done.add(material.id()))
                .forEach(material -> {
                    Vec3 base = material.baseColour();
                    List<double[]> own = List.of(
                            new double[] {base.x(), base.y(), base.z(), material.get(MaterialFactor.OPACITY)},
                            material.emission().toArray(),
                            new double[] {material.get(MaterialFactor.METALLIC)},
                            new double[] {material.get(MaterialFactor.ROUGHNESS)});
                    for (int i = 0; i < LevelFormat.MATERIAL_VALUES.size(); i++) {
                        values.accept(
                                LevelFormat.materialValue(material.id(), LevelFormat.MATERIAL_VALUES.get(i)),
                                own.get(i));
                    }
                    values.accept(
                            LevelTracks.NOT_CARRIED + material.name() + LevelTracks.OF + material.id(),
                            restOf(material));
                });
    }

    /** Returns the mesh with extras on the materials that need them, or itself if none does. */
    MeshAsset marked(MeshAsset mesh) {
        return mesh.parts().stream().allMatch(part -> extrasOf(part.material()).isEmpty())
                ? mesh
                : mesh.withMaterials(material -> {
                    Map<String, Object> all = new LinkedHashMap<>(material.extras());
                    all.put(LevelFormat.MATERIAL_EXTRAS, extrasOf(material));
                    return material.toBuilder().extras(all).build();
                });
    }

    /** Returns the numbers of a material whose keys a level does not carry. */
    private static double[] restOf(Material material) {
        Material rest = material.toBuilder()
                .baseColour(Vec3.ZERO)
                .emissive(Vec3.ZERO)
                .set(MaterialFactor.OPACITY, 0)
                .set(MaterialFactor.EMISSIVE_STRENGTH, 0)
                .set(MaterialFactor.METALLIC, 0)
                .set(MaterialFactor.ROUGHNESS, 0)
                .build();
        return DoubleStream.concat(
                        rest.factors().stream().mapToDouble(Double::doubleValue),
                        rest.colours().stream().flatMapToDouble(colour -> Arrays.stream(colour.toArray())))
                .toArray();
    }

    private Map<String, Object> extrasOf(Material material) {
        Map<String, Object> extras = new TreeMap<>();
        if (LevelFormat.MATERIAL_VALUES.stream()
                .anyMatch(name -> values.contains(LevelFormat.materialValue(material.id(), name)))) {
            extras.put("id", material.id());
        }
        Projection projection = material.projection();
        if (projection != null && material.isContinuous()) {
            extras.put(
                    "offset",
                    Arrays.stream(projection.offset().toArray()).boxed().toList());
            extras.put(
                    "scale", Arrays.stream(projection.scale().toArray()).boxed().toList());
            extras.put("repeats", material.get(MaterialFactor.TEXTURE_SCALE));
        }
        return extras;
    }
}
