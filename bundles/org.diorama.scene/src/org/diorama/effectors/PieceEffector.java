package org.diorama.effectors;

import org.diorama.generators.PlaceGenerator;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Changes the pieces of an animator, for the extension point {@code org.diorama.scene.effectors}. Clients implement it,
 * with a public constructor that takes nothing. It changes each piece as if at full weight, and Diorama blends the
 * result by the effector's field. Its decimal settings can be keyed.
 *
 * <p>The same settings and the same piece must always give the same result, whatever was asked before. One object
 * serves all scenes, on several threads at once. What it is passed is good only during the call. An exception leaves
 * pieces as they were, and becomes an error marker of the scene if it happens at one of the times that are tried after
 * an edit.
 */
public interface PieceEffector {
    /**
     * One piece at one time, in its animator's space: right-handed, +Y up, in metres.
     *
     * @noimplement Methods may be added.
     */
    interface Piece {
        /** Its number, from 0. */
        int index();

        /** The number of all the animator's pieces. */
        int count();

        /** The time of the scene, in seconds. */
        double time();

        /** The effector's position and rotation, without its scale. */
        Matrix4dc effector();

        /** Change it to move the piece. It must stay finite. */
        Vector3d position();

        /** Change it to turn the piece. It may have any length but 0. */
        Quaterniond rotation();

        /** Change it to scale the piece. At 0 that is hidden. */
        Vector3d scale();

        /**
         * Colours the piece, if the effector {@link PieceEffector#paints}. The channels are in linear light, from 0 to
         * 1.
         *
         * @param glow the multiple of that colour that the piece gives off
         */
        void paint(double red, double green, double blue, double glow);
    }

    /** Called once, before the other methods. If it throws, that is logged and the effector counts as not installed. */
    void declare(PlaceGenerator.Declarations declarations);

    /** Whether it calls {@link Piece#paint}. The answer must never change. */
    default boolean paints() {
        return false;
    }

    /** Changes one piece. It is called for every piece with any weight in every frame, so it must be quick. */
    void apply(PlaceGenerator.Settings settings, Piece piece);
}
