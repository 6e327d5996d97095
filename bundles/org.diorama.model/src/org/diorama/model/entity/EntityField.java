package org.diorama.model.entity;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;

/**
 * One value that every entity of a kind has.
 *
 * @param options those of a choice, of which it has at least one
 */
public record EntityField(String id, FieldType type, Values values, List<Option> options) implements Declared {
    public record Option(String id, Values values) implements Declared {}

    public static final Parameter<String> DEFAULT = Parameter.text("default", "Default", "");
    public static final Parameter<String> MIN =
            Parameter.text("min", "Minimum", "").describedAs("Leave it empty for no limit.");
    public static final Parameter<String> MAX =
            Parameter.text("max", "Maximum", "").describedAs("Leave it empty for no limit.");
    public static final Parameter<String> UNIT =
            Parameter.text("unit", "Unit", "").describedAs("It shows after the number, as m or s does.");
    public static final Parameter<String> EXTENSIONS = Parameter.text("extensions", "Extensions", "")
            .describedAs("Such as: ogg wav. Leave it empty to take any file.");

    /** The id of the kind to which a reference is narrowed. */
    public static final Parameter<String> KIND = Parameter.text("kind", "Of kind", "");

    private static final int LARGEST = 1_000_000_000;

    /**
     * Returns the field as a parameter, whose values are doubles, integers, booleans, colours or texts. The text of a
     * choice is an option's id, that of a file its path, and that of a node or spline its path id. It throws an {@link
     * IllegalArgumentException} if the range or the default cannot be read.
     */
    public Parameter<Object> parameter() {
        ParameterType<Object> valueType = valueType();
        String stated = values.get(DEFAULT);
        String unstated =
                switch (type) {
                    case NUMBER, WHOLE -> "0";
                    case SWITCH -> "false";
                    case CHOICE -> options.get(0).id();
                    case COLOUR -> Rgb.WHITE.toString();
                    case TEXT, FILE, SPLINE, NODE -> "";
                };
        return new Parameter<>(
                id,
                name().substring(0, 1).toUpperCase(Locale.ROOT) + name().substring(1),
                description(),
                values.get(UNIT),
                valueType,
                valueType.constrain(valueType.parse(stated.isBlank() ? unstated : stated)));
    }

    /** Says what keeps a text from being a value of this field, as a clause that follows the field's name. */
    public Optional<String> faultOf(String text) {
        ParameterType<Object> valueType = valueType();
        try {
            Object value = valueType.parse(text);
            if (value instanceof Number number && Math.abs(number.doubleValue()) > LARGEST) {
                return Optional.of("is '" + text + "', which is beyond ±" + Numbers.count(LARGEST));
            } else if (value.equals(valueType.constrain(value))
                    && (type != FieldType.FILE || new ParameterType.File(extensions()).takes(text))) {
                return Optional.empty();
            }
        } catch (IllegalArgumentException unreadable) {
            // It gets the same words as a value that is out of range.
        }
        return Optional.of("is '" + text + "', and must be " + expected());
    }

    /** Says what is wrong with the field's own range or default, as a clause. */
    public Optional<String> fault() {
        for (Parameter<String> bound : List.of(MIN, MAX)) {
            String text = values.get(bound);
            Optional<String> fault =
                    text.isBlank() ? Optional.empty() : with(Values.DEFAULTS).faultOf(text);
            if (fault.isPresent()) {
                return Optional.of("the " + bound.id() + " of '" + name() + "' " + fault.get());
            }
        }
        if (bound(MIN, -LARGEST) > bound(MAX, LARGEST)) {
            return Optional.of("the min of '" + name() + "' is above its max");
        } else if (type == FieldType.CHOICE && options.isEmpty()) {
            return Optional.of("the choice '" + name() + "' has no option");
        }
        return values.get(DEFAULT).isBlank()
                ? Optional.empty()
                : faultOf(values.get(DEFAULT)).map(fault -> "the default of '" + name() + "' " + fault);
    }

    /** Returns those that a file may have, in lower case and without dots. With none, any file will do. */
    public List<String> extensions() {
        return Stream.of(values.get(EXTENSIONS).toLowerCase(Locale.ROOT).split("[\\s,;*.]+"))
                .filter(extension -> !extension.isEmpty())
                .toList();
    }

    public EntityField with(Values others) {
        return new EntityField(id, type, others, options);
    }

    public EntityField withOptions(List<Option> others) {
        return new EntityField(id, type, values, List.copyOf(others));
    }

    @SuppressWarnings("unchecked") // Forms and the compiler only hand back values of the type's own class.
    private ParameterType<Object> valueType() {
        ParameterType<?> valueType =
                switch (type) {
                    case NUMBER -> new ParameterType.Decimal(bound(MIN, -LARGEST), bound(MAX, LARGEST));
                    case WHOLE -> new ParameterType.Whole((int) bound(MIN, -LARGEST), (int) bound(MAX, LARGEST), "");
                    case SWITCH -> new ParameterType.Toggle();
                    case CHOICE ->
                        new ParameterType.Choice<>(options.stream()
                                .map(option -> new ParameterType.Option<>(option.id(), option.name(), option.id()))
                                .toList());
                    case COLOUR -> new ParameterType.Colour();
                    case FILE -> new ParameterType.File(extensions());
                    case TEXT, SPLINE, NODE -> new ParameterType.Text();
                };
        return (ParameterType<Object>) valueType;
    }

    private double bound(Parameter<String> bound, double otherwise) {
        return values.get(bound).isBlank() ? otherwise : Numbers.parse(values.get(bound));
    }

    /** Returns what a value must be, such as "true or false". */
    public String expected() {
        boolean hasMin = !values.get(MIN).isBlank();
        String range = (hasMin ? " from " + values.get(MIN) : "")
                + (values.get(MAX).isBlank() ? "" : (hasMin ? " to " : " up to ") + values.get(MAX));
        return switch (type) {
            case NUMBER -> "a number" + range;
            case WHOLE -> "a whole number" + range;
            case SWITCH -> "true or false";
            case CHOICE ->
                "one of "
                        + options.stream()
                                .map(each -> each.id.equals(each.name()) ? each.id : each.id + " (" + each.name() + ")")
                                .collect(Collectors.joining(", "));
            case COLOUR -> "a colour such as #80c0ff";
            case FILE -> extensions().isEmpty() ? "a file" : "a file of the type " + String.join(" or ", extensions());
            case TEXT, SPLINE, NODE -> "a " + type.tag();
        };
    }
}
