package org.diorama.render;

import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix4d;

/** Terrains from formulas. */
final class Terrains {
    interface Formula {
        double at(int x, int y);
    }

    private Terrains() {}

    static HeightField field(int width, int depth, Formula height) {
        return HeightField.ofRows(width, depth, GridScale.UNIT, (y, row) -> {
            for (int x = 0; x < width; x++) {
                row[x] = (float) height.at(x, y);
            }
        });
    }

    static Template tinted(int colour) {
        return new Template("", ImageSource.NONE, ImageSource.NONE, Rgb.of(colour), 1, 1);
    }

    /** In the colour of {@link Scenes#GREY}. */
    static Terrain plain(HeightField heights) {
        return Terrain.of(heights).withTemplates(List.of(tinted(0x909090))).withDoubleSampling(false);
    }

    static TerrainObject placed(Terrain terrain) {
        return new TerrainObject("terrain", new Matrix4d(), terrain);
    }
}
