package org.diorama.scene.props;

import java.util.List;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.graph.GroundCover;
import org.diorama.runtime.motion.Transforms;

/**
 * Makes the plants of one species of a layer that exists only near the camera.
 *
 * @param mesh the bounds of the species' mesh
 */
public record CoverSower(
        Sowing sowing, String speciesId, Singles singles, Stance stance, Bounds mesh, Surface.Ground ground)
        implements GroundCover.Sower {
    /** The furthest that a cover may reach, in spacings. That is about 300,000 plants. */
    public static final int MOST_SPACINGS = 400;

    @Override
    public double cellSide() {
        return sowing.lattice().cellSide();
    }

    @Override
    public double heightAt(double x, double z) {
        return ground.heights().heightAt(x, z);
    }

    @Override
    public Transforms sow(int column, int row) {
        Bounds cell = sowing.lattice().cell(column, row);
        long[] grown = sowing.over(cell).grow(column, row, ground)[sowing.indexOf(speciesId)];
        Singles inCell = singles.in(cell);
        return Transforms.joined(List.of(
                stance.stand(grown, grown, ground, mesh), stance.stand(inCell.places(), inCell.looks(), ground, mesh)));
    }
}
