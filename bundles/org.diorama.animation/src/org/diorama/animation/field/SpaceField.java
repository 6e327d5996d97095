package org.diorama.animation.field;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.keys.Curve;
import org.diorama.runtime.motion.Transforms;

/**
 * Gives each place in an animator's space a weight from 0 to 1, at any time of the scene.
 *
 * @param place of the shape
 * @param outside with strength, the weights that 0 and 1 become at the end
 * @param adds whether it adds to the weights of the field that it is stacked on. Otherwise it narrows them.
 */
public record SpaceField(
        WeightShape shape,
        Trajectory place,
        boolean inverted,
        Curve outside,
        Curve strength,
        boolean adds,
        List<SpaceField> stacked) {
    /** Returns the paths of the images that it needs among its inputs. */
    public Stream<String> images() {
        return Stream.concat(Stream.of(shape.image()), stacked.stream().flatMap(SpaceField::images));
    }

    /** Returns a new array with the weight of each instance. */
    public float[] weigh(Transforms places, double time, FormationInputs inputs) {
        float[] weights = new float[places.count()];
        Block block = new Block();
        for (int first = 0; first < weights.length; first += Block.SIZE) {
            block.load(places, first, Math.min(weights.length, first + Block.SIZE));
            System.arraycopy(weigh(block, time, inputs), 0, weights, first, block.count());
        }
        return weights;
    }

    /** Returns the weights of a block's instances, in a plane of its own. It overwrites the local and spare planes. */
    public float[] weigh(Block block, double time, FormationInputs inputs) {
        return weigh(block, time, inputs, 0);
    }

    private float[] weigh(Block block, double time, FormationInputs inputs, int depth) {
        float[] weights = block.weights(depth);
        if (shape.form() == WeightShape.Form.EVERYWHERE || shape.form() == WeightShape.Form.SOUND) {
            shape.weigh(block, time, inputs, weights);
        } else if (place.at(time, inputs, block.matrix).invertAffine().isFinite()) {
            block.localise(block.matrix);
            shape.weigh(block, time, inputs, weights);
        } else {
            Arrays.fill(weights, 0);
        }
        if (inverted) {
            block.rescale(weights, -1, 1);
        }
        for (int next = 0; next < stacked.size(); next++) {
            float[] more = stacked.get(next).weigh(block, time, inputs, depth + 1);
            if (stacked.get(next).adds) {
                for (int i = 0; i < block.count(); i++) {
                    weights[i] = Math.max(weights[i], more[i]);
                }
            } else {
                block.multiply(weights, more);
            }
        }
        block.rescale(weights, strength.at(time) - outside.at(time), outside.at(time));
        return weights;
    }
}
