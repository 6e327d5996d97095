package org.diorama.runtime.level;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.NumberReader;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.TrackKind;

/** Reads one block of keys from a clip. A damaged one ends in a {@link BufferUnderflowException}. */
final class KeyReader {
    /** About what a byte of unpacked keys takes in memory, and an instance beside its keys. */
    private static final int MEMORY_PER_BYTE = 6;

    private static final int MEMORY_PER_INSTANCE = 400;
    private static final int FINEST_GRAIN = -120;

    private final NumberReader in;

    /** Unpacks the block of so many instances, and leaves the clip after it. The file is named in messages. */
    KeyReader(ByteBuffer clip, int count, Path file) throws InputException {
        int length = NumberReader.unpackedLength(clip);
        NumberReader.require(count >= 0 && length >= count);
        Limits.requireMemory(file, (long) MEMORY_PER_BYTE * length + (long) MEMORY_PER_INSTANCE * count);
        in = new NumberReader(clip);
    }

    /** Reads a track of each kind for the next instance. */
    KeyTrack[] tracks(List<TrackKind> kinds) {
        return kinds.stream().map(this::track).toArray(KeyTrack[]::new);
    }

    /** Reads rising times. */
    float[] times() {
        float[] times = new float[in.count()];
        long bits = 0;
        for (int i = 0; i < times.length; i++) {
            bits += in.next();
            times[i] = Float.intBitsToFloat((int) bits);
            NumberReader.require(Float.isFinite(times[i]) && (i == 0 || times[i] > times[i - 1]));
        }
        return times;
    }

    private KeyTrack track(TrackKind kind) {
        float[] times = times();
        long exponent = in.next();
        NumberReader.require(times.length > 0 && exponent >= FINEST_GRAIN && exponent <= 0);
        double grain = Math.scalb(1.0, (int) exponent);
        NumberReader.require((long) kind.planes() * times.length <= in.remaining());
        float[] values = new float[kind.planes() * times.length];
        for (int plane = 0; plane < kind.planes(); plane++) {
            long steps = 0;
            for (int at = plane; at < values.length; at += kind.planes()) {
                steps += in.next();
                values[at] = (float) (grain * steps);
            }
        }
        return new KeyTrack(kind, times, values, grain);
    }
}
