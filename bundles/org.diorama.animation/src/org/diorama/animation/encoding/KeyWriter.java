package org.diorama.animation.encoding;

import java.io.IOException;
import java.io.OutputStream;
import org.diorama.base.NumberWriter;
import org.diorama.runtime.motion.KeyTrack;

/** Writes one block of keys for a clip. See docs/levels.md. */
final class KeyWriter {
    /** A track that never changes is rounded to this, so that what rests is as exact as in a flight. */
    private static final double FINE_GRAIN = 0x1p-24;

    private final NumberWriter numbers = new NumberWriter();

    void add(KeyTrack track) {
        addTimes(track.times());
        double grain = track.changes() ? track.grain() : Math.min(FINE_GRAIN, track.grain());
        numbers.add(Math.getExponent(grain));
        int size = track.kind().planes();
        for (int plane = 0; plane < size; plane++) {
            long before = 0;
            for (int at = plane; at < track.values().length; at += size) {
                long steps = Math.round(track.values()[at] / grain);
                numbers.add(steps - before);
                before = steps;
            }
        }
    }

    void addTimes(float[] times) {
        numbers.add(times.length);
        long before = 0;
        for (float time : times) {
            numbers.add(Float.floatToIntBits(time) - before);
            before = Float.floatToIntBits(time);
        }
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(numbers.toBlock());
    }
}
