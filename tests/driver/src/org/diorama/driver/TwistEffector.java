package org.diorama.driver;

import org.diorama.effectors.PieceEffector;
import org.diorama.generators.PlaceGenerator;
import org.diorama.terrain.source.Piece;
import org.joml.Vector3d;

/** An effector of another plug-in: it twists pieces about the effector's upright axis, more the higher they are. */
public final class TwistEffector implements PieceEffector {
    @Override
    public void declare(PlaceGenerator.Declarations declarations) {
        declarations.number("twist", "Twist", "°/m", 20, -3600, 3600);
    }

    @Override
    public void apply(PlaceGenerator.Settings settings, Piece piece) {
        Vector3d middle = piece.effector().getTranslation(new Vector3d());
        double angle = Math.toRadians(settings.number("twist")) * (piece.position().y - middle.y);
        piece.position().sub(middle).rotateY(angle).add(middle);
        piece.rotation().rotateLocalY(angle);
    }
}
