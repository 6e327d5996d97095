package org.diorama.scene.compile;

/** Something wrong with one element of a scene. The rest of the scene still compiles. */
public record Problem(String elementId, String message, Severity severity) {
    /** That of a file which holds the other side of a merge. */
    public static final Problem CONFLICTS = new Problem(
            "", "it has conflicts from a merge, and shows our side until they are settled", Severity.CONFLICT);

    /** How much a problem matters. */
    public enum Severity {
        /** The element still shows nearly as it should. */
        WARNING,
        /** All shows and can be exported, but a check fails. */
        CONFLICT,
        ERROR
    }

    public Problem(String elementId, String message, boolean isError) {
        this(elementId, message, isError ? Severity.ERROR : Severity.WARNING);
    }

    public static Problem error(String elementId, String message) {
        return new Problem(elementId, message, Severity.ERROR);
    }

    public static Problem warning(String elementId, String message) {
        return new Problem(elementId, message, Severity.WARNING);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public boolean isWarning() {
        return severity == Severity.WARNING;
    }

    /** Returns the problem as one of an element that holds what has it. */
    public Problem passedOn(String holderId, String prefix) {
        return new Problem(holderId, prefix + message, severity);
    }
}
