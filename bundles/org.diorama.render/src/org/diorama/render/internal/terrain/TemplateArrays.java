package org.diorama.render.internal.terrain;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.terrain.Template;

/** Template images on the GPU, a layer for each. */
final class TemplateArrays extends CompoundResource {
    private static final double SMALLEST_TILING = 1e-3;

    private final Texture colours;
    private final Texture normals;

    TemplateArrays(Device device, TemplateImages images) {
        // The shader decodes sRGB after filtering, which software renderers do several times faster.
        colours = own(device.sharpened(Texture.repeating(Texture.Format.COLOUR, images.colours)));
        normals = own(device.sharpened(Texture.repeating(Texture.Format.COLOUR, images.normals)));
    }

    /** Sets the uniforms of terrain_templates.glsl. */
    void apply(Program program, List<Template> templates) {
        program.set("templateColours", colours)
                .set("templateNormals", normals)
                .setInt("templateCount", templates.size());
        for (int i = 0; i < templates.size(); i++) {
            Template template = templates.get(i);
            Vec3 tint = template.tint().linear();
            program.set("templateLooks[" + i + "]", tint.x(), tint.y(), tint.z(), template.roughness())
                    .set("templateRepeats[" + i + "]", 1 / Math.max(SMALLEST_TILING, template.tiling()));
        }
    }
}
