package org.diorama.drawing.figures;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Piece;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Shape;
import org.diorama.drawing.gpu.Values;

/** What lies behind all else: the sky, the environment's image, or a plain colour. */
public final class Backdrop extends Figure {
    private static final Shape SCREEN =
            new Shape(Map.of(Attribute.POSITION, new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0}), new int[] {0, 1, 2});

    /** @param defines those of backdrop.frag */
    public Backdrop(Set<String> defines, Values values) {
        super(List.of(new Piece(SCREEN, look(defines, values), once(), false)), EVERYWHERE);
    }

    private static Look look(Set<String> defines, Values values) {
        return new Look(
                "Sky", new Program("backdrop.vert", "backdrop.frag", defines), Look.Layer.BACKDROP, true, values);
    }
}
