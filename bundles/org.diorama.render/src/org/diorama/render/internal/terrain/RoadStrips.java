package org.diorama.render.internal.terrain;

import java.util.List;
import org.diorama.render.internal.gl.BufferTexture;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.shading.StripTable;
import org.diorama.runtime.terrain.Route;
import org.joml.Vector4dc;

/** A terrain's {@link StripTable} on the GPU. */
final class RoadStrips extends CompoundResource {
    private final BufferTexture buffer = own(new BufferTexture(Texture.Format.EXACT));
    private final Vector4dc grid;

    RoadStrips(List<Route> roads) {
        StripTable table = StripTable.of(roads);
        grid = table.grid();
        buffer.write(table.texels());
    }

    void apply(Program program) {

        program.set("stripSegments", buffer.texture()).set("stripGrid", grid.x(), grid.y(), grid.z(), grid.w());
    }
}
