package org.diorama.drawing.figures;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.drawing.gpu.Entries;
import org.diorama.drawing.gpu.Piece;
import org.joml.Matrix4fc;

/** Something that a node shows, in the node's own space. */
public abstract class Figure {
    /** The bounds of what no camera may cull. */
    static final Bounds EVERYWHERE = new Bounds(-1e6, -1e6, -1e6, 1e6, 1e6, 1e6);

    private final List<Piece> pieces;
    private final Bounds bounds;

    Figure(List<Piece> pieces, Bounds bounds) {
        this.pieces = List.copyOf(pieces);
        this.bounds = bounds;
    }

    /** Returns whether its bounds say where it is. */
    public final boolean isBounded() {
        return !bounds.equals(EVERYWHERE);
    }

    /** Returns all that it may ever draw. */
    public final List<Piece> pieces() {
        return pieces;
    }

    /** Returns a box that holds it at all times. */
    public final Bounds bounds() {
        return bounds;
    }

    public boolean castsShadows() {
        return false;
    }

    /** Returns whether {@link #choose} does anything. */
    public boolean hasChoices() {
        return true;
    }

    /** Fills its pieces' entries with what a sight needs. The engine has found that its bounds are in sight. */
    public void choose(Sight sight, Matrix4fc toWorld) {}

    /** Takes on its pose at a time of the level. The wind's time goes on where that ends or starts again. */
    public void play(double time, double windTime) {}

    /** Returns the entries of a piece that is always drawn once. */
    static Entries once() {
        Entries entries = new Entries(0);
        entries.add(new float[0], 0, 1);
        return entries;
    }
}
