package org.diorama.render.internal.terrain;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Resource;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.terrain.Template;

/** Template images on the GPU, a layer for each. */
final class TemplateArrays implements Resource {
    private static final double SMALLEST_TILING = 1e-3;

    private final Texture colours;
    private final Texture normals;
    private final double[] brightness;

    TemplateArrays(Device device, TemplateImages images) {
        // The shader decodes sRGB after filtering, which software renderers do several times faster.
        colours = Texture.array(Texture.Format.COLOUR, images.side(), images.count());
        normals = Texture.array(Texture.Format.COLOUR, images.side(), images.count());
        brightness = new double[images.count()];
        for (int layer = 0; layer < images.count(); layer++) {
            colours.write(layer, images.colour(layer));
            normals.write(layer, images.normals(layer));
            byte[] rgba = images.colour(layer).rgba();
            for (int green = 1; green < rgba.length; green += 4) {
                brightness[layer] += (rgba[green] & 255) * 4 / (255.0 * rgba.length);
            }
        }
        device.sharpened(colours.mipmapped());
        device.sharpened(normals.mipmapped());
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
                    .set("templateScales[" + i + "]", 1 / Math.max(SMALLEST_TILING, template.tiling()), brightness[i]);
        }
    }

    @Override
    public void free() {
        colours.free();
        normals.free();
    }
}
