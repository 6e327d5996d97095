package org.diorama.terrain.shadow;

/** For each sample of a tile, the set of angles at which it is dark, and the four boundaries that stand for it. */
final class DarkAngles {
    private static final int WORDS = 4;
    private static final int BOUNDARIES = 4;

    private final int samples;
    private final int anglesPerRay;
    private final long[] bits;
    private final int[] flips = new int[SunStep.ANGLES + BOUNDARIES];

    /** Starts with every sample lit. Each ray stands for the given number of successive angles. */
    DarkAngles(int samples, int anglesPerRay) {
        this.samples = samples;
        this.anglesPerRay = anglesPerRay;
        bits = new long[WORDS * samples];
    }

    void add(int sample, int firstRay, int count) {
        int end = (firstRay + count) * anglesPerRay;
        for (int angle = firstRay * anglesPerRay; angle < end; angle = (angle | 63) + 1) {
            long run = end - angle >= Long.SIZE ? -1 : (1L << end - angle) - 1;
            bits[(angle >> 6) * samples + sample] |= run << angle;
        }
    }

    /** Returns the sample's value in an occlusion map. */
    int boundaries(int sample) {
        int count = 0;
        long darkBefore = 1;
        for (int word = 0; word < WORDS; word++) {
            long dark = bits[word * samples + sample];
            long changes = dark ^ (dark << 1 | darkBefore);
            darkBefore = dark >>> 63;
            for (changes &= word == WORDS - 1 ? Long.MAX_VALUE : -1; changes != 0; changes &= changes - 1) {
                flips[count++] = Long.SIZE * word + Long.numberOfTrailingZeros(changes);
            }
        }
        do {
            flips[count++] = SunStep.ANGLES;
        } while (count < BOUNDARIES || count % 2 != 0);
        for (; count > BOUNDARIES; count -= 2) {
            dropClosestPair(count);
        }
        return flips[0] | flips[1] << 8 | flips[2] << 16 | flips[3] << 24;
    }

    private void dropClosestPair(int count) {
        int closest = 0;
        for (int i = 1; i + 1 < count; i++) {
            if (flips[i + 1] - flips[i] < flips[closest + 1] - flips[closest]) {
                closest = i;
            }
        }
        System.arraycopy(flips, closest + 2, flips, closest, count - closest - 2);
    }
}
