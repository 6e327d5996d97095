package org.diorama.terrain.io.grid;

/**
 * What a file leaves open, so that only its user can say how to read it.
 *
 * @param doubt a clause in lower case, such as "its cells may be degrees or metres"
 */
public record Question(Topic topic, String doubt) {
    public enum Topic {
        RANGE("--range MIN:MAX, or else --heights metres or feet"),
        COLOURS("--heights terrain-rgb, terrarium or red"),
        CELLS("--cells degrees, metres or feet, or else --spacing X[:Z]");

        private final String options;

        Topic(String options) {
            this.options = options;
        }
    }

    /** Returns the doubt, and the options that settle it. */
    public String reason() {
        return doubt + ". Use the import wizard, or convert it with " + topic.options;
    }
}
