package org.diorama.generators;

import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * Places instances, for the extension point {@code org.diorama.scene.generators}. Clients implement it, with a public
 * constructor that takes nothing. Scenes save only its id and its settings, so the same settings, mesh size and seed
 * must always give the same places.
 *
 * <p>One object serves all scenes, on several threads at once, the UI thread among them. What it is passed is good only
 * during the call. An exception from {@link #count} or {@link #generate} becomes an error marker of the scene, with its
 * message.
 */
public interface PlaceGenerator {
    /**
     * Takes the settings that Properties shows, in order and under their labels. Scenes save a setting by its id, which
     * must therefore stay the same in later versions. Each method throws an {@link IllegalArgumentException} for an id
     * that is empty or taken, or a default that is not among the values allowed.
     *
     * @noimplement Methods may be added.
     */
    interface Declarations {
        /**
         * A decimal number from min to max, both included.
         *
         * @param unit shown after the number, or empty
         */
        void number(String id, String label, String unit, double defaultValue, double min, double max);

        /**
         * A whole number from min to max, both included. In a new leg of an animator, one with the id {@code count}
         * starts at the number of its instances.
         */
        void whole(String id, String label, int defaultValue, int min, int max);

        /** A check box. */
        void toggle(String id, String label, boolean defaultValue);

        /** A line of text. */
        void text(String id, String label, String defaultValue);

        /**
         * One of some texts, which {@link Settings#text} reads.
         *
         * @param options one or more, the first being the default. Scenes save the text itself, so keep it the same
         */
        void choice(String id, String label, List<String> options);
    }

    /**
     * The values of the declared settings, each within its range. Asking for an id that was not declared, or with the
     * method of another kind, throws a runtime exception.
     *
     * @noimplement Methods may be added.
     */
    interface Settings {
        /** The value of a {@link Declarations#number}. */
        double number(String id);

        /** The value of a {@link Declarations#whole}. */
        int whole(String id);

        /** The value of a {@link Declarations#toggle}. */
        boolean toggle(String id);

        /** The value of a {@link Declarations#text}, or the chosen option of a {@link Declarations#choice}. */
        String text(String id);
    }

    /**
     * Takes places in the generator's own space: right-handed, +Y up, in metres.
     *
     * @noimplement Methods may be added.
     */
    interface Output {
        /** The size of the bounds of the mesh that will stand in each place. */
        Vector3dc meshSize();

        /** The seed that the user chose for this generator. Derive all randomness from it. */
        int seed();

        /**
         * Adds the next place, where the mesh is scaled, then turned, then moved. The arguments are copied.
         *
         * @param rotation of any length but 0
         * @throws IllegalArgumentException if a number is not finite, or the rotation has no length
         * @throws IllegalStateException for more places than {@link PlaceGenerator#count} gave
         */
        void add(Vector3dc position, Quaterniondc rotation, Vector3dc scale);
    }

    /**
     * Called once, before the other methods. If it throws, that is logged and the generator counts as not installed.
     */
    void declare(Declarations declarations);

    /** The most places that {@link #generate} will add. It is asked often, so it must be quick. */
    int count(Settings settings);

    /** Adds the places, in the order that numbers the instances. */
    void generate(Settings settings, Output output);
}
