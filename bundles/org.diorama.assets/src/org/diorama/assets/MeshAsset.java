package org.diorama.assets;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.diorama.base.Bounds;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a mesh file or a built-in shape gives: meshes with their materials, all in one space.
 *
 * @param rig of which the parts are one pose, if the file is skinned, animated or has morph targets
 * @param source what the parts were joined from, if they come from a file
 * @param levels of detail, with rising errors: the file's own, or those that are baked so far
 */
public record MeshAsset(
        List<Part> parts, @Nullable Rig rig, @Nullable Source source, List<Level> levels) {
    /**
     * A simpler form of the mesh, for the distance.
     *
     * @param error about how far it differs from the mesh, in the mesh's own units. It serves where that is under a
     *     pixel.
     */
    public record Level(List<Part> parts, double error) {
        public int triangles() {
            return trianglesOf(parts);
        }
    }

    /** The nodes, names and credits of a mesh file, which exports keep. It equals only itself. */
    public interface Source {
        /** Returns the names of the file's material variants. */
        List<String> variants();

        /** Returns whether the file has levels of detail of its own. */
        boolean hasLevels();

        /** Joins the file anew, in the materials of a variant. */
        MeshAsset inVariant(String variant);
    }

    /** Triangles that share a material. */
    public record Part(TriangleMesh mesh, Material material) {
        /** Returns the mesh with the tangents that the material needs. The first call may be slow. */
        public TriangleMesh shadedMesh() {
            Map<MaterialMap.Slot, MaterialMap> maps = material.maps();
            MaterialMap normals =
                    maps.getOrDefault(MaterialMap.Slot.NORMAL, maps.get(MaterialMap.Slot.CLEARCOAT_NORMAL));
            return normals == null || material.projection() != null ? mesh : mesh.withTangents(normals.uvSet());
        }

        /**
         * Returns whether a point of a triangle is not cut out by alpha. The holes of a continuous texture are not
         * known here.
         *
         * @param u the weight of the second corner
         * @param v the weight of the third
         */
        public boolean isSolid(int firstCorner, double u, double v) {
            if (material.get(MaterialFactor.ALPHA_CUTOFF) == 0) {
                return true;
            }
            double[] weights = {1 - u - v, u, v};
            double alpha = material.get(MaterialFactor.OPACITY);
            if (mesh.has(Attribute.COLOUR)) {
                alpha *= interpolate(Attribute.COLOUR, 3, firstCorner, weights);
            }
            MaterialMap base = material.map(MaterialMap.Slot.BASE).orElse(null);
            if (base != null && material.projection() == null) {
                Attribute set = mesh.has(base.uvSet()) ? base.uvSet() : Attribute.UV;
                int argb =
                        base.argb(interpolate(set, 0, firstCorner, weights), interpolate(set, 1, firstCorner, weights));
                alpha *= (argb >>> 24) / 255.0;
            }
            return alpha >= material.get(MaterialFactor.ALPHA_CUTOFF);
        }

        private double interpolate(Attribute attribute, int component, int firstCorner, double[] weights) {
            double sum = 0;
            for (int corner = 0; corner < 3; corner++) {
                int vertex = mesh.indices()[firstCorner + corner];
                sum += weights[corner] * mesh.values(attribute)[attribute.size() * vertex + component];
            }
            return sum;
        }
    }

    public MeshAsset {
        parts = List.copyOf(parts);
    }

    public MeshAsset(List<Part> parts) {
        this(parts, null, null);
    }

    public MeshAsset(List<Part> parts, @Nullable Rig rig, @Nullable Source source) {
        this(parts, rig, source, List.of());
    }

    public static MeshAsset of(TriangleMesh mesh, Material material) {
        return new MeshAsset(List.of(new Part(mesh, material)));
    }

    /** Returns the same meshes, all in the given material. */
    public MeshAsset withMaterial(Material material) {
        return withMaterials(own -> material);
    }

    public MeshAsset withMaterials(UnaryOperator<Material> change) {
        UnaryOperator<List<Part>> changed = old -> old.stream()
                .map(part -> new Part(part.mesh(), change.apply(part.material())))
                .toList();
        return new MeshAsset(
                changed.apply(parts),
                rig,
                source,
                levels.stream()
                        .map(level -> new Level(changed.apply(level.parts), level.error))
                        .toList());
    }

    public MeshAsset withLevels(List<Level> others) {
        return new MeshAsset(parts, rig, source, others);
    }

    /** Returns the asset with each part in another pose, and without levels. */
    public MeshAsset withParts(List<Part> others) {
        return new MeshAsset(others, rig, source);
    }

    /** Returns the names of its morph targets. */
    public List<String> morphs() {
        Rig own = rig;
        return own == null ? List.of() : own.morphs();
    }

    public List<String> variants() {
        Source file = source;
        return file == null ? List.of() : file.variants();
    }

    public Bounds bounds() {
        return parts.stream().map(part -> part.mesh().bounds()).reduce(Bounds.EMPTY, Bounds::union);
    }

    public int triangles() {
        return trianglesOf(parts);
    }

    public boolean hasFoliage() {
        return parts.stream().anyMatch(part -> part.material().isFoliage());
    }

    /** Returns whether any part has a texture that runs on from one piece to the next. */
    public boolean isContinuous() {
        return parts.stream().anyMatch(part -> part.material().isContinuous());
    }

    private static int trianglesOf(List<Part> parts) {
        return parts.stream().mapToInt(part -> part.mesh().triangles()).sum();
    }

    /** Returns the area of all parts, in square metres. */
    public double area() {
        return parts.stream().mapToDouble(part -> part.mesh().area()).sum();
    }
}
