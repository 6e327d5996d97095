package org.diorama.terrain.merge;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Vocabulary;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;

/**
 * Calls the parts of a terrain as its editor does.
 *
 * @param templates those to which the layers' settings refer
 */
record TerrainVocabulary(List<Template> templates) implements Vocabulary {
    @Override
    public String field(Part part, String field) {
        return parameter(part, field)
                .map(Parameter::label)
                .orElse(field.replaceFirst("^its ", ""))
                .toLowerCase(Locale.ROOT);
    }

    @Override
    public String value(Part part, String field) {
        Object value = part.values().get(field);
        Optional<Parameter<?>> parameter = parameter(part, field);
        if (parameter.isPresent()) {
            return setting(parameter.get(), value instanceof String text ? Optional.of(text) : Optional.empty());
        } else if (value instanceof Double number) {
            return Numbers.exact(number);
        } else if (value instanceof TerrainGrid grid) {
            return grid.samples().width() + " by " + grid.samples().depth() + " samples, "
                    + Numbers.rounded(grid.scale().spacingX(), 3) + " m apart, stretch "
                    + Numbers.rounded(grid.scale().stretch(), 3);
        } else if (value instanceof ImageSource.File image) {
            return String.valueOf(image.path().getFileName());
        } else if (value instanceof ImageSource.BuiltIn image) {
            return image.name();
        } else if (value instanceof ByteBuffer bytes) {
            return Numbers.bytes(bytes.capacity());
        }
        return value instanceof String || value instanceof Boolean || value instanceof Part.Spot || value instanceof Rgb
                ? value.toString()
                : "";
    }

    @Override
    public String summary(Part part) {
        Object kind = part.values().get(TerrainVersions.KIND);
        return kind instanceof LayerKind layer
                ? layer.id()
                : kind instanceof FieldKind field
                        ? field.name().toLowerCase(Locale.ROOT)
                        : value(part, TerrainVersions.PLACE);
    }

    private <T> String setting(Parameter<T> parameter, Optional<String> text) {
        var value = text.map(parameter.type()::parse).orElse(parameter.defaultValue());
        return GroundParameters.isTemplate(parameter) && value instanceof Integer at && at >= 0 && at < templates.size()
                ? templates.get(at).name()
                : parameter.type().format(value);
    }

    private static Optional<Parameter<?>> parameter(Part part, String id) {
        Object kind = part.values().get(TerrainVersions.KIND);
        List<Parameter<?>> parameters = kind instanceof LayerKind layer
                ? Layer.parameters(layer)
                : kind instanceof FieldKind field
                        ? new WeightField(field, Values.DEFAULTS).parameters()
                        : TerrainVersions.WATERS.equals(kind) ? WaterParameters.ALL : List.of();
        return parameters.stream().filter(each -> each.id().equals(id)).findFirst();
    }
}
