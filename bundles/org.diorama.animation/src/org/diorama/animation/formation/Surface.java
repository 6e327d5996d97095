package org.diorama.animation.formation;

import java.util.List;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.Silhouette;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;

/** Something of the scene on which places can lie, in its own space. */
public sealed interface Surface {
    record Triangles(List<TriangleMesh> meshes) implements Surface {}

    /** The shape of a text, a drawing or an image, which its generator offers to itself. */
    record Flat(Silhouette shape) implements Surface {}

    /** A terrain without what cannot move a place, such as its shadows. */
    record Ground(HeightField heights, TextureMap textures, List<Template> templates, HoleMap holes)
            implements Surface {
        public static Ground of(Terrain terrain) {
            return new Ground(terrain.heights(), terrain.textures(), terrain.templates(), terrain.holes());
        }

        public boolean isHole(double x, double z) {
            return holes.isHoleAt(x, z, heights.scale());
        }

        /** Returns the index of the strongest template at a point in metres. */
        int templateAt(double x, double z) {
            return textures.strongestAt(
                    x / heights.scale().spacingX(), z / heights.scale().spacingZ(), templates.size());
        }
    }
}
