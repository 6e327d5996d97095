package org.diorama.base;

/** Frames a second. People and files write the rates of NTSC television rounded: 29.97 stands for 30000/1001. */
public final class FrameRate {
    private static final double NTSC = 1.001;

    private FrameRate() {}

    /** Returns the rate that a written one stands for. */
    public static double exact(double written) {
        return isNtsc(written) ? Math.rint(written * NTSC) * 1000 / 1001 : written;
    }

    /** Returns a rate as people write it. */
    public static String label(double rate) {
        return Numbers.rounded(rate, 3);
    }

    /** Returns a rate as ffmpeg takes it, with no rounding. */
    public static String fraction(double rate) {
        return isNtsc(rate) ? Math.round(rate * NTSC) * 1000 + "/1001" : Numbers.exact(rate);
    }

    private static boolean isNtsc(double rate) {
        return rate > 20 && Math.abs(rate * NTSC - Math.rint(rate * NTSC)) < 0.005;
    }
}
