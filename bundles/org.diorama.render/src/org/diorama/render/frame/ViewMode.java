package org.diorama.render.frame;

/** What a frame shows: the finished picture, or one aspect of it. */
public enum ViewMode {
    SHADED("Shaded"),
    WIREFRAME("Wireframe"),
    NORMALS("Normals"),
    TANGENTS("Tangents"),
    FIRST_UV("First UV Set"),
    SECOND_UV("Second UV Set"),
    GRID_COORDINATES("Grid Coordinates"),
    LIGHTING("Lighting Only"),
    DIRECT_LIGHT("Direct Light"),
    INDIRECT_LIGHT("Indirect Light"),
    VOXELS("Voxels");

    private final String label;

    ViewMode(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
