package org.diorama.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import org.diorama.drawing.figures.Figure;
import org.diorama.drawing.gpu.Piece;

/** One draw call of a figure, as a part of a node. */
final class PiecePart extends NodePart {
    final Figure figure;
    final Piece piece;

    PiecePart(Figure figure, Piece piece, Mesh mesh) {
        super(
                new MeshPart(piece.look().name, mesh, 0, piece.shape().indices.length, GL20.GL_TRIANGLES),
                new Material(piece.look().name));
        this.figure = figure;
        this.piece = piece;
    }

    @Override
    public NodePart copy() {
        PiecePart copy = new PiecePart(figure, piece, meshPart.mesh);
        copy.material = material.copy();
        copy.enabled = enabled;
        return copy;
    }
}
