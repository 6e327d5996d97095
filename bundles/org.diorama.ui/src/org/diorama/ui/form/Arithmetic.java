package org.diorama.ui.form;

import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.diorama.base.Numbers;

/** Reads what people type into a number field: sums, products, brackets, and numbers with units. */
final class Arithmetic {
    private static final java.util.regex.Pattern NUMBER =
            java.util.regex.Pattern.compile("((?:\\d+[.,]?\\d*|[.,]\\d+)(?:[eE][+-]?\\d+)?)\\s*(/s\\b|[\\p{L}°%]*)");
    private static final int LONGEST = 200;

    /** Maps a field's unit to the other units that it accepts, each with its size in the field's unit. */
    private static final Map<String, Map<String, Double>> UNITS = Map.of(
            "m", Map.of("mm", 0.001, "cm", 0.01, "km", 1000.0, "in", 0.0254, "ft", 0.3048),
            "mm", Map.of("cm", 10.0, "m", 1000.0),
            "s", Map.of("ms", 0.001, "min", 60.0),
            "°", Map.of("deg", 1.0, "rad", 180 / Math.PI),
            "", Map.of("%", 0.01));

    private final String text;
    private final String unit;
    private int at;

    private Arithmetic(String text, String unit) {
        this.text = text;
        this.unit = unit;
    }

    /** Returns what the text makes of a value: its own value, or after +=, -=, *= or /= the value changed by that. */
    static UnaryOperator<Double> change(String text, String unit) {
        String typed = text.strip();
        if (!typed.matches("(?s)[-+*/]=.*")) {
            double value = evaluate(typed, unit);
            return own -> value;
        }
        double operand = evaluate(typed.substring(2), unit);
        if (typed.startsWith("/") && operand == 0) {
            throw new NumberFormatException("Nothing can be divided by 0");
        }
        return own -> switch (typed.charAt(0)) {
            case '+' -> own + operand;
            case '-' -> own - operand;
            case '*' -> own * operand;
            default -> own / operand;
        };
    }

    /**
     * Returns the value of the text in the given unit.
     *
     * @throws NumberFormatException with a message that says what is wrong
     */
    private static double evaluate(String text, String unit) {
        Arithmetic reader = new Arithmetic(text.strip(), unit);
        double value = text.length() > LONGEST ? Double.NaN : reader.sum();
        if (reader.at < reader.text.length() || !Double.isFinite(value)) {
            throw reader.notANumber();
        }
        return value;
    }

    private double sum() {
        double value = product();
        for (char sign = take("+-"); sign != 0; sign = take("+-")) {
            value += sign == '+' ? product() : -product();
        }
        return value;
    }

    private double product() {
        double value = factor();
        for (char sign = take("*/"); sign != 0; sign = take("*/")) {
            value = sign == '*' ? value * factor() : value / factor();
        }
        return value;
    }

    private double factor() {
        char opening = take("+-(");
        if (opening == '(') {
            double value = sum();
            return take(")") == 0 ? Double.NaN : value;
        } else if (opening != 0) {
            return opening == '+' ? factor() : -factor();
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            throw notANumber();
        }
        at = number.end();
        String typed = number.group(2);
        Map<String, Double> others = UNITS.getOrDefault(unit, Map.of());
        if (!typed.isEmpty() && !typed.equalsIgnoreCase(unit) && !others.containsKey(typed)) {
            throw new NumberFormatException("'" + typed + "' is not a unit that this field takes");
        }
        return Numbers.parse(number.group(1)) * others.getOrDefault(typed, 1.0);
    }

    /** Consumes and returns the next character if it is one of the given signs, and otherwise returns 0. */
    private char take(String signs) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() && signs.indexOf(text.charAt(at)) >= 0 ? text.charAt(at++) : 0;
    }

    private NumberFormatException notANumber() {
        return new NumberFormatException("'" + text + "' is not a number");
    }
}
