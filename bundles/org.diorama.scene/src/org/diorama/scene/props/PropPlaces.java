package org.diorama.scene.props;

import java.math.BigDecimal;
import java.util.StringTokenizer;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropPatch;

/** The stored form of a prop's places. In memory they are X and Z in turn, in whole centimetres. */
public final class PropPlaces {
    /** Each patch is a line of the file, so a stroke changes only the lines that it touches. */
    static final int PER_PATCH = 64;

    private static final double MOST_METRES = 2e7;

    private PropPlaces() {}

    public static long count(Prop prop) {
        return prop.getPatches().stream()
                .map(PropPatch::getPlaces)
                .filter(text -> !text.isBlank())
                .mapToLong(
                        text -> 1 + text.chars().filter(letter -> letter == ',').count())
                .sum();
    }

    /** @throws NumberFormatException with the cause */
    public static int[] parse(String text) {
        StringTokenizer words = new StringTokenizer(text, " ,\t\r\n");
        int[] places = new int[words.countTokens()];
        if (places.length % 2 != 0) {
            throw new NumberFormatException("an X lacks its Z");
        }
        for (int i = 0; i < places.length; i++) {
            String word = words.nextToken();
            double metres = Numbers.parse(word);
            if (Math.abs(metres) > MOST_METRES) {
                throw new NumberFormatException(word + " is too far away");
            }
            places[i] = (int) Math.round(metres * 100);
        }
        return places;
    }

    static String format(int[] places) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < places.length; i++) {
            text.append(i == 0 ? "" : i % 2 == 0 ? ", " : " ")
                    .append(BigDecimal.valueOf(places[i], 2)
                            .stripTrailingZeros()
                            .toPlainString());
        }
        return text.toString();
    }
}
