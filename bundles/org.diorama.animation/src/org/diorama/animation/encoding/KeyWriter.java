package org.diorama.animation.encoding;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.DeflaterOutputStream;
import org.diorama.runtime.motion.KeyTrack;

/** Writes one block of keys for a clip: small whole numbers of 7 bits a byte, deflated. See docs/levels.md. */
final class KeyWriter {
    /** A track that never changes is rounded to this, so that what rests is as exact as in a flight. */
    private static final double FINE_GRAIN = 0x1p-24;

    private final Bits bytes = new Bits();

    void add(KeyTrack track) {
        addTimes(track.times());
        double grain = track.changes() ? track.grain() : Math.min(FINE_GRAIN, track.grain());
        add(Math.getExponent(grain));
        int size = track.kind().planes();
        for (int plane = 0; plane < size; plane++) {
            long before = 0;
            for (int at = plane; at < track.values().length; at += size) {
                long steps = Math.round(track.values()[at] / grain);
                add(steps - before);
                before = steps;
            }
        }
    }

    void addTimes(float[] times) {
        add(times.length);
        long before = 0;
        for (float time : times) {
            add(Float.floatToIntBits(time) - before);
            before = Float.floatToIntBits(time);
        }
    }

    void writeTo(OutputStream out) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed)) {
            deflating.write(bytes.toArray());
        }
        ClipWriter.write(out, bytes.length(), packed.size());
        packed.writeTo(out);
    }

    private void add(long number) {
        long bits = number << 1 ^ number >> 63;
        for (; bits >>> 7 != 0; bits >>>= 7) {
            bytes.put(bits | 128, Byte.SIZE);
        }
        bytes.put(bits, Byte.SIZE);
    }
}
