package org.diorama.scene.ui.handles;

/** What the left button does to the selection. */
enum ToolMode {
    SELECT("Select"),
    MOVE("Move"),
    ROTATE("Rotate"),
    SCALE("Scale"),
    PIVOT("Move the pivot"),
    MEASURE("Measure"),
    ROUTE("Try a &Path"),
    PAINT("Paint plants on a terrain"),
    TERRAIN("Sculpt and paint a terrain, and draw its roads and rivers");

    private final String label;

    ToolMode(String label) {
        this.label = label;
    }

    boolean hasHandles() {
        return this == MOVE || this == ROTATE || this == SCALE;
    }

    String label() {
        return label;
    }
}
