package org.diorama.assets.interior;

import java.util.List;
import java.util.function.Consumer;
import org.diorama.assets.Pixels;
import org.diorama.assets.texture.GeneratedTexture;

/** Generated pictures of the outside wall of one room. */
public enum FacadeStyle {
    BRICK(0xf0ece4, 2, new Opening(0.11, 0.27, 0.28, 0.55), new Opening(0.61, 0.27, 0.28, 0.55)),
    PLASTER(0x4c3c30, 2, new Opening(0.26, 0.2, 0.48, 0.64)),
    CONCRETE(0x383c40, 4, new Opening(0.05, 0.27, 0.9, 0.58)),
    GLASS(0x8c949c, 4, new Opening(0, 0.02, 1, 0.82));

    private static final int SIDE = 1024;
    private static final double FRAME = 0.012;

    private record Opening(double x, double y, double width, double height) {}

    private final int frame;
    private final int panes;
    private final List<Opening> openings;

    FacadeStyle(int frame, int panes, Opening... openings) {
        this.frame = frame;
        this.panes = panes;
        this.openings = List.of(openings);
    }

    /** Transparent where there is glass. */
    public Pixels colour() {
        Sketch sketch = new Sketch(SIDE, 0);
        switch (this) {
            case BRICK -> sketch.tile(GeneratedTexture.BRICKS.colour(), 4, 3);
            case CONCRETE -> sketch.tile(GeneratedTexture.CONCRETE.colour(), 2, 1);
            case PLASTER -> sketch.fill(0xdcd8d0);
            case GLASS -> sketch.fill(0x2c3842);
        }
        if (this == PLASTER || this == CONCRETE) {
            sketch.shade(0, 0.955, 1, 0.012, 0.3);
        }
        for (Opening opening : openings) {
            if (this == BRICK || this == PLASTER) {
                sketch.shade(opening.x - 0.02, opening.y - 0.045, opening.width + 0.04, 0.02, 0.35);
                sketch.box(opening.x - 0.025, opening.y - 0.028, opening.width + 0.05, 0.028, 0xd0c8b8);
                sketch.box(opening.x - 0.025, opening.y + opening.height, opening.width + 0.05, 0.055, 0xd0c8b8);
            }
            sketch.box(opening.x, opening.y, opening.width, opening.height, frame);
            sketch.shade(opening.x, opening.y + opening.height - FRAME, opening.width, FRAME, 0.55);
        }
        forEachPane(pane -> sketch.erase(pane.x, pane.y, pane.width, pane.height, frame));
        return sketch.pixels();
    }

    public Pixels normals() {
        Sketch sketch = new Sketch(SIDE, 0);
        sketch.fill(0x8080ff);
        if (this == BRICK) {
            sketch.tile(GeneratedTexture.BRICKS.normals(), 4, 3);
        }
        for (Opening opening : openings) {
            sketch.box(opening.x, opening.y, opening.width, opening.height, 0x8080ff);
            sketch.box(opening.x, opening.y, FRAME / 2, opening.height, 0xd880d8);
            sketch.box(opening.x + opening.width - FRAME / 2, opening.y, FRAME / 2, opening.height, 0x2880d8);
            sketch.box(opening.x, opening.y, opening.width, FRAME / 2, 0x80d8d8);
            sketch.box(opening.x, opening.y + opening.height - FRAME / 2, opening.width, FRAME / 2, 0x8028d8);
        }
        return sketch.pixels();
    }

    /** Dull masonry, and shiny frames and glass. */
    public Pixels specular() {
        Sketch sketch = new Sketch(SIDE, 0);
        sketch.fill(this == GLASS ? 0xffffff : 0x404040);
        openings.forEach(opening -> sketch.box(opening.x, opening.y, opening.width, opening.height, 0xffffff));
        return sketch.pixels();
    }

    private void forEachPane(Consumer<Opening> action) {
        for (Opening opening : openings) {
            double pitch = (opening.width - FRAME) / panes;
            double lower = (this == BRICK || this == PLASTER ? 0.68 : 1) * (opening.height - FRAME);
            for (int i = 0; i < panes; i++) {
                double x = opening.x + FRAME + i * pitch;
                action.accept(new Opening(x, opening.y + FRAME, pitch - FRAME, lower - FRAME));
                action.accept(
                        new Opening(x, opening.y + FRAME + lower, pitch - FRAME, opening.height - lower - 2 * FRAME));
            }
        }
    }
}
