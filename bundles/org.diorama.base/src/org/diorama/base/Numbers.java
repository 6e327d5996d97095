package org.diorama.base;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads and writes numbers as text, in the same way in every language and on every Java version. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");

    private Numbers() {}

    /** Reads a finite number with a decimal point or comma, or throws a {@link NumberFormatException}. */
    public static double parse(String text) {
        String number = text.strip();
        double value = DECIMAL.matcher(number).matches() ? Double.parseDouble(number.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new NumberFormatException("'" + text + "' is not a number");
        }
        return value;
    }

    /** Returns a short text that reads back as the same finite value. */
    public static String exact(double value) {
        BigDecimal all = new BigDecimal(value);
        for (int digits = 15; ; digits++) {
            BigDecimal rounded = all.round(new MathContext(digits));
            if (rounded.doubleValue() == value) {
                return rounded.stripTrailingZeros().toPlainString();
            }
        }
    }

    /** Returns a finite value with at most the given decimals and no trailing zeros. */
    public static String rounded(double value, int decimals) {
        return new BigDecimal(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns a count for people to read, such as 12,000. */
    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns a size for people to read, such as 1.5 MB. */
    public static String bytes(long size) {
        return size < 1000
                ? size + " B"
                : size < 999_500 ? rounded(size / 1e3, 0) + " kB" : rounded(size / 1e6, 1) + " MB";
    }

    public static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Returns 0 up to 0 and 1 from 1 on, and rises between them without a kink. */
    public static double smoothStep(double value) {
        double share = clamp(value, 0, 1);
        return share * share * (3 - 2 * share);
    }

    public static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Returns a count with a noun whose plural ends in s, such as "1 piece" or "2,000 pieces". */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Returns a length with its unit, in metres or kilometres, rounded for reading. */
    public static String metres(double metres) {
        return metres < 1000 ? rounded(metres, metres < 1 ? 2 : 1) + " m" : rounded(metres / 1000, 2) + " km";
    }
}
