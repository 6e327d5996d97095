package org.diorama.scene.compile;

/**
 * Something wrong with one element of a scene. The rest of the scene still compiles.
 *
 * @param isError false where the element still shows nearly as it should
 */
public record Problem(String elementId, String message, boolean isError) {
    public static Problem error(String elementId, String message) {
        return new Problem(elementId, message, true);
    }

    /** Returns the problem as one of an element that holds what has it. */
    public Problem passedOn(String holderId, String prefix) {
        return new Problem(holderId, prefix + message, isError);
    }

    public static Problem warning(String elementId, String message) {
        return new Problem(elementId, message, false);
    }
}
