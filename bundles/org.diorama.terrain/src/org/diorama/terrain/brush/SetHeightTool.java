package org.diorama.terrain.brush;

import java.util.List;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Worksite;

/** Levels the ground to a height that is typed, or that an inverted click takes from the ground. */
record SetHeightTool(String id, String label, String description) implements Tool {

    @Override
    public List<Parameter<?>> ownParameters() {
        return List.of(Brush.LEVEL);
    }

    @Override
    public boolean buildsUp() {
        return true;
    }

    @Override
    public double defaultStrength() {
        return 1;
    }

    @Override
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        return Sculpting.stroke(brush, target, target.sculpture(), first, Sculpting::setHeight);
    }

    @Override
    public Optional<Brush> pick(Brush brush, Terrain terrain, double x, double z) {
        Values picked = brush.values().with(Brush.LEVEL, terrain.heights().heightAt(x, z));
        return brush.inverted() ? Optional.of(new Brush(this, picked, brush.template())) : Optional.empty();
    }
}
