package org.diorama.render.internal.field;

import java.nio.FloatBuffer;
import java.util.List;
import org.diorama.assets.light.DistanceField;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Texture;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** Distance fields in one 3D texture, each scaled so that its diagonal is 1. */
final class FieldAtlas extends CompoundResource {
    static final int TEXELS_AN_ENTRY = 3;
    private static final int SIDE = DistanceField.MOST_NODES_A_SIDE;
    /** Every OpenGL 4.1 allows 2,048 texels a side. */
    private static final int PER_COLUMN = 2048 / SIDE;

    static final int MOST_FIELDS = PER_COLUMN * PER_COLUMN;
    /** Every solid is thickened by this much, which closes the seams between pieces that touch. */
    private static final double SEAM = 1e-4;

    private static final double SHORTEST_STEP = 0.003;

    final Texture texture;
    private final List<DistanceField> fields;

    FieldAtlas(List<DistanceField> fields) {
        this.fields = fields;
        int columns = (fields.size() - 1) / PER_COLUMN + 1;
        texture =
                own(Texture.solid(Texture.Format.HALF, SIDE * columns, SIDE, SIDE * Math.min(PER_COLUMN, fields.size()))
                        .smooth());
        for (int index = 0; index < fields.size(); index++) {
            DistanceField field = fields.get(index);
            float scale = (float) (1 / field.bounds().size().length());
            // The whole block is written, since filtering touches the texels next to a field.
            float[] block = new float[SIDE * SIDE * SIDE];
            for (int i = 0; i < field.distances().length; i++) {
                int row = i / field.width();
                block[(row / field.height() * SIDE + row % field.height()) * SIDE + i % field.width()] =
                        scale * field.distances()[i];
            }
            texture.write(corner(index), SIDE, block);
        }
    }

    int count() {
        return fields.size();
    }

    /** Returns the first texel of a field's entry. */
    int entryOf(DistanceField field) {
        return TEXELS_AN_ENTRY * fields.indexOf(field);
    }

    /** Appends an entry for each field, in the layout that field_rays.glsl reads. */
    void putEntries(FloatBuffer table) {
        for (int index = 0; index < fields.size(); index++) {
            DistanceField field = fields.get(index);
            double scale = 1 / field.bounds().size().length();
            Vector3d size = field.bounds().size().mul(scale);
            Vector3i corner = corner(index);
            for (double value : new double[] {
                size.x,
                size.y,
                size.z,
                field.skin() * scale + SEAM,
                corner.x + 0.5,
                corner.y + 0.5,
                corner.z + 0.5,
                field.slack() * scale + 2 * SEAM,
                field.width() - 1,
                field.height() - 1,
                field.depth() - 1,
                SHORTEST_STEP
            }) {
                table.put((float) value);
            }
        }
    }

    private static Vector3i corner(int index) {
        return new Vector3i(index / PER_COLUMN, 0, index % PER_COLUMN).mul(SIDE);
    }
}
