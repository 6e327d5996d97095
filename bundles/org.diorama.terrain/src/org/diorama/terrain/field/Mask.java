package org.diorama.terrain.field;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.GroundMove;

/** A stack of fields, which says where a layer, a brush or an operation works. Without a field that is everywhere. */
public record Mask(List<WeightField> fields) {
    public static final Mask NONE = new Mask(List.of());
    public static final int MOST_FIELDS = 16;

    public Mask {
        fields = List.copyOf(fields);
    }

    public static Mask of(FieldKind kind, Values values) {
        return new Mask(List.of(new WeightField(kind, values)));
    }

    public boolean isEmpty() {
        return fields.isEmpty();
    }

    public boolean has(FieldKind kind) {
        return fields.stream().anyMatch(field -> field.kind() == kind);
    }

    /** Returns this mask's fields, followed by another's. */
    public Mask and(Mask more) {
        return new Mask(Stream.concat(fields.stream(), more.fields.stream()).toList());
    }

    /** Returns the samples around a place whose heights its weight depends on, or -1 if it depends on none. */
    public int reach(GridScale scale) {
        return fields.stream()
                .mapToInt(field -> field.kind().reach(field.values(), scale))
                .max()
                .orElse(-1);
    }

    /** Returns a new array with the weights at a site. */
    public float[] weigh(Site site) {
        if (isEmpty()) {
            float[] all = new float[site.patch().region().area()];
            Arrays.fill(all, 1);
            return all;
        }
        float[] weights = fields.get(0).weigh(site);
        for (WeightField field : fields.subList(1, fields.size())) {
            float[] own = field.weigh(site);
            if (field.values().get(WeightField.ADDS)) {
                for (int i = 0; i < weights.length; i++) {
                    weights[i] = Math.max(weights[i], own[i]);
                }
            } else {
                for (int i = 0; i < weights.length; i++) {
                    weights[i] *= own[i];
                }
            }
        }
        return weights;
    }

    public Mask moved(GroundMove move) {
        return changed(field -> field.kind().moved(field.values(), move));
    }

    /** Returns the mask with each template's index replaced. */
    public Mask renumbered(IntUnaryOperator change) {
        return changed(field -> GroundParameters.renumbered(field.values(), field.parameters(), change));
    }

    private Mask changed(Function<WeightField, Values> values) {
        return new Mask(fields.stream()
                .map(field -> field.withValues(values.apply(field)))
                .toList());
    }
}
