package org.diorama.jme;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.Objects;
import org.diorama.drawing.Stage;
import org.diorama.drawing.figures.Figure;
import org.diorama.drawing.gpu.Piece;
import org.eclipse.jdt.annotation.Nullable;

/** The geometries of one figure, of which each camera gets those that it needs. */
final class FigureNode extends Node {
    final Figure figure;

    FigureNode(Figure figure, Stage stage, JmeAssets assets) {
        super("");
        this.figure = figure;
        for (Piece piece : figure.pieces()) {
            attachChild(new PieceGeometry(
                    piece, figure.bounds(), assets.mesh(piece.shape()), assets.material(piece.look(), stage)));
        }
    }

    /** Returns the figures below a spatial that are not hidden, with any copies that the game has made. */
    static void collect(Spatial spatial, List<FigureNode> result) {
        if (spatial.getCullHint() == CullHint.Always) {
            return;
        } else if (spatial instanceof FigureNode figure) {
            result.add(figure);
        } else if (spatial instanceof Node node) {
            node.getChildren().forEach(child -> collect(child, result));
        }
    }

    org.joml.Matrix4f toWorld() {
        return Conversions.toJoml(getWorldTransform().toTransformMatrix());
    }

    @Override
    public void runControlRender(@Nullable RenderManager manager, @Nullable ViewPort view) {
        if (figure.hasChoices()) {
            figure.choose(Conversions.sight(Objects.requireNonNull(view).getCamera()), toWorld());
        }
        super.runControlRender(manager, view);
    }
}
