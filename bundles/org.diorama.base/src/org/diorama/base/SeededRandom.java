package org.diorama.base;

/**
 * Random values that depend only on a seed and an index, so they are the same in any order and on any thread. Saved
 * scenes rely on these exact values: they are part of the file format.
 */
public final class SeededRandom {
    private SeededRandom() {}

    /** Returns the output of SplitMix64 (Steele, Lea and Flood, 2014) at the index, which counts from 0. */
    public static long bits(long seed, long index) {
        long z = seed + (index + 1) * 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Returns a uniform random value of at least 0 and less than 1. */
    public static float unit(long seed, long index) {
        return (bits(seed, index) >>> 40) * 0x1p-24f;
    }
}
