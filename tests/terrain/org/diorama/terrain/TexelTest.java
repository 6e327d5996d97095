package org.diorama.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.Texel;
import org.junit.jupiter.api.Test;

class TexelTest {
    @Test
    void oneTemplateIsItsIndex() {
        float[] weights = new float[32];
        weights[31] = 0.2f;
        assertEquals(31, Texel.of(weights));
    }

    @Test
    void keepsTheThreeStrongestInProportion() {
        Random random = new Random(3);
        for (int run = 0; run < 500; run++) {
            float[] weights = new float[32];
            random.ints(6, 0, 32).forEach(i -> weights[i] = random.nextFloat());
            List<Integer> strongest = IntStream.range(0, 32)
                    .boxed()
                    .sorted(Comparator.comparing(i -> -weights[i]))
                    .limit(3)
                    .toList();
            double sum = strongest.stream().mapToDouble(i -> weights[i]).sum();
            int texel = Texel.of(weights);
            assertEquals(strongest.get(0), Texel.template(texel, 0));
            strongest.forEach(i -> assertEquals(weights[i] / sum, Texel.share(texel, i), 1.5 / 255));
        }
    }
}
