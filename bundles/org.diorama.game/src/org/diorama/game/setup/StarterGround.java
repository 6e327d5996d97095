package org.diorama.game.setup;

import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.operation.Landscape;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;

/** The ground of a new game: hills, with a path from the spawn point to the gate of the template's scene. */
final class StarterGround {
    private static final int SAMPLES = 257;
    private static final double PATH_WIDTH = 3;

    private StarterGround() {}

    static Composition create(Progress progress) {
        Values grid = Values.DEFAULTS.with(TerrainParameters.WIDTH, SAMPLES).with(TerrainParameters.DEPTH, SAMPLES);
        Layer path = new Layer("path", "Path", LayerKinds.ROAD, Values.DEFAULTS)
                .with(RoadKind.PAINT, Template.DEFAULTS.indexOf(Template.EARTH))
                .withPoints(List.of(at(122, 180), at(128, 146), at(128, 124), at(140, 84)));
        Composition ground = Composition.of(
                Landscape.HILLS.create(grid, progress.part(0, 0.5)).source().adding(path));
        return ground.withOcclusion(
                Shadows.bake(ground.terrain(), progress.part(0.5, 1)).occlusion());
    }

    private static SplinePoint at(double x, double z) {
        return new SplinePoint(x, 0, z, PATH_WIDTH, 0, false);
    }
}
