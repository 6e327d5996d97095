package org.diorama.scene.ui.handles;

/** What the left button does to the selection. */
enum Mode {
    SELECT("Select"),
    MOVE("Move"),
    ROTATE("Rotate"),
    SCALE("Scale"),
    PAINT("Paint props on a terrain");

    private final String label;

    Mode(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }
}
