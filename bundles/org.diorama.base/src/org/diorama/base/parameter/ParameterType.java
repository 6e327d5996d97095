package org.diorama.base.parameter;

import java.util.List;
import java.util.Locale;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.eclipse.jdt.annotation.NonNull;

/** The kinds of value that a parameter can hold, with their ranges and their form as text. */
public sealed interface ParameterType<T> {
    /** Reads what {@link #format} writes, or throws an {@link IllegalArgumentException} that says what is expected. */
    T parse(String text);

    default String format(@NonNull T value) {
        return String.valueOf(value);
    }

    /** Returns the nearest value in range. */
    default T constrain(@NonNull T value) {
        return value;
    }

    record Decimal(double min, double max) implements ParameterType<Double> {
        @Override
        public Double parse(String text) {
            return Numbers.parse(text);
        }

        @Override
        public String format(Double value) {
            return Numbers.exact(value);
        }

        @Override
        public Double constrain(Double value) {
            return Numbers.clamp(value, min, max);
        }
    }

    /**
     * An integer in a range.
     *
     * @param zeroMeans a word that is shown in place of 0, or an empty text
     */
    record Whole(int min, int max, String zeroMeans) implements ParameterType<Integer> {
        @Override
        public Integer parse(String text) {
            double value = Numbers.parse(text);
            if (value != (int) value) {
                throw new NumberFormatException("'" + text + "' is not a whole number");
            }
            return (int) value;
        }

        @Override
        public Integer constrain(Integer value) {
            return Numbers.clamp(value, min, max);
        }
    }

    /** Three numbers that share a range. */
    record Vector(double min, double max) implements ParameterType<Vec3> {
        @Override
        public Vec3 parse(String text) {
            return Vec3.valueOf(text);
        }

        @Override
        public Vec3 constrain(Vec3 value) {
            return new Vec3(
                    Numbers.clamp(value.x(), min, max),
                    Numbers.clamp(value.y(), min, max),
                    Numbers.clamp(value.z(), min, max));
        }
    }

    record Toggle() implements ParameterType<Boolean> {
        @Override
        public Boolean parse(String text) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "true" -> true;
                case "false" -> false;
                default -> throw new IllegalArgumentException("true or false is expected");
            };
        }
    }

    record Text() implements ParameterType<String> {
        @Override
        public String parse(String text) {
            return text;
        }
    }

    record Colour() implements ParameterType<Rgb> {
        @Override
        public Rgb parse(String text) {
            return Rgb.valueOf(text);
        }
    }

    /**
     * The path of a file.
     *
     * @param extensions those that the file may have, in lower case and without dots; with none, any will do
     */
    record File(List<String> extensions) implements ParameterType<String> {
        public boolean takes(String path) {
            return extensions.isEmpty()
                    || extensions.stream()
                            .anyMatch(each -> path.toLowerCase(Locale.ROOT).endsWith("." + each));
        }

        @Override
        public String parse(String text) {
            return text.strip().replace('\\', '/');
        }
    }

    record Choice<T>(List<Option<T>> options) implements ParameterType<T> {
        @Override
        public T parse(String text) {
            for (Option<T> option : options) {
                if (option.id().equalsIgnoreCase(text.strip())) {
                    return option.value();
                }
            }
            List<String> ids = options.stream().map(Option::id).toList();
            throw new IllegalArgumentException("one of " + String.join(", ", ids) + " is expected");
        }

        @Override
        public String format(@NonNull T value) {
            int index = indexOf(value);
            return index < 0 ? "" : options.get(index).id();
        }

        /** Returns the index of the value among the options, or -1. */
        public int indexOf(T value) {
            return options.stream().map(Option::value).toList().indexOf(value);
        }
    }

    /** One of a choice's values, with the id under which it is saved. */
    record Option<T>(String id, String label, T value) {}
}
