package org.diorama.animation.field;

import java.util.Arrays;
import java.util.Optional;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.keys.Curve;
import org.diorama.base.SeededRandom;
import org.joml.Vector3d;

/**
 * The weight of one field, before it is inverted, remapped or stacked. A shape is one unit across, about the origin.
 */
public record WeightShape(
        Form form,
        Curve falloff,
        Curve drift,
        Curve reach,
        String image,
        Optional<Rail> rail,
        int seed,
        Listening listening) {
    public enum Form {
        EVERYWHERE,
        SPHERE,
        BOX,
        CYLINDER,
        RAMP,
        NOISE,
        RANDOM,
        IMAGE,
        SPLINE,
        SOUND,
        SPECTRUM
    }

    private static final long STREAM = 7L << 32;

    /** The narrowest falloff, which makes a hard border. */
    private static final double HARD = 1e-6;

    /** Writes the weights at a block's local positions. It overwrites those, and the spare planes. */
    void weigh(Block block, double time, FormationInputs inputs, float[] weights) {
        float[] x = block.local[0];
        float[] y = block.local[1];
        int count = block.count();
        switch (form) {
            case EVERYWHERE -> Arrays.fill(weights, 1);
            case SOUND -> Arrays.fill(weights, listening.level(inputs.sound(), time));
            case SPECTRUM -> listening.spread(inputs.sound(), time, block, weights);
            case SPHERE, BOX, CYLINDER -> {
                radii(block, weights);
                fade(block, weights, 0.5, 0.5 * falloff.at(time));
            }
            case RAMP -> {
                System.arraycopy(x, 0, weights, 0, count);
                fade(block, weights, falloff.at(time) / 2, falloff.at(time));
            }
            case SPLINE -> {
                distances(block, weights);
                fade(block, weights, reach.at(time), reach.at(time) * falloff.at(time));
            }
            case NOISE -> {
                Eddies.sample(block, 0, drift.at(time) * time, weights, block.spare[0]);
                Eddies.sample(block, 1, drift.at(time) * time, block.spare[1], block.spare[0]);
                block.add(weights, 1, block.spare[1]);
                block.rescale(weights, 0.25, 0.5);
            }
            case RANDOM -> {
                for (int i = 0; i < count; i++) {
                    weights[i] = SeededRandom.unit(seed + STREAM, block.first() + i);
                }
            }
            case IMAGE -> {
                for (int i = 0; i < count; i++) {
                    boolean isOn = Math.abs(x[i]) <= 0.5f && Math.abs(y[i]) <= 0.5f;
                    weights[i] = isOn ? inputs.brightness(image, 0.5f + x[i], 0.5f - y[i]) : 0;
                }
            }
        }
    }

    /** Writes half the size at which the shape would just hold each position. */
    private void radii(Block block, float[] radii) {
        float[] x = block.local[0];
        float[] y = block.local[1];
        float[] z = block.local[2];
        if (form == Form.SPHERE) {
            block.length(x, y, z, radii);
            return;
        }
        for (int i = 0; i < block.count(); i++) {
            float level = form == Form.BOX
                    ? Math.max(Math.abs(x[i]), Math.abs(z[i]))
                    : (float) Math.sqrt(x[i] * x[i] + z[i] * z[i]);
            radii[i] = Math.max(level, Math.abs(y[i]));
        }
    }

    private void distances(Block block, float[] distances) {
        Arrays.fill(distances, Float.MAX_VALUE);
        if (rail.isEmpty()) {
            return;
        }
        Rail line = rail.get();
        float[] along = block.spare[3];
        for (int chord = 0; chord < line.chords(); chord++) {
            line.at(line.length() * chord / line.chords(), block.point, block.direction);
            double x = block.point.x;
            double y = block.point.y;
            double z = block.point.z;
            line.at(line.length() * (chord + 1) / line.chords(), block.point, block.direction);
            Vector3d step = block.point.sub(x, y, z);
            block.combine(block.local, step.x, step.y, step.z, -step.dot(x, y, z), along);
            block.rescale(along, 1 / Math.max(1e-12, step.lengthSquared()), 0);
            block.clampToUnit(along);
            block.combine(block.local, 1, 0, 0, -x, block.spare[0]);
            block.combine(block.local, 0, 1, 0, -y, block.spare[1]);
            block.combine(block.local, 0, 0, 1, -z, block.spare[2]);
            for (int axis = 0; axis < 3; axis++) {
                block.add(block.spare[axis], -step.get(axis), along);
            }
            block.length(block.spare[0], block.spare[1], block.spare[2], along);
            for (int i = 0; i < block.count(); i++) {
                distances[i] = Math.min(distances[i], along[i]);
            }
        }
    }

    /** Turns measures into weights that are 0 from an edge on, and rise smoothly to 1 over a width before it. */
    private static void fade(Block block, float[] values, double edge, double width) {
        block.rescale(values, -1, edge);
        block.rescale(values, 1 / Math.max(HARD, width), 0);
        block.clampToUnit(values);
        for (int i = 0; i < block.count(); i++) {
            values[i] *= values[i] * (3 - 2 * values[i]);
        }
    }
}
