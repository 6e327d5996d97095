package org.diorama.graph.export;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.diorama.base.InputException;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.TrackKind;

/** Writes the keys of an instance into an instance texture, one texel each; see docs/export-reference.md. */
final class KeyTexels {
    private KeyTexels() {}

    /**
     * Adds up to three tracks after their directory, and returns its address.
     *
     * @param keepsStill whether a track that never changes is written too. If none is written, the result is 0.
     */
    static int add(List<KeyTrack> tracks, boolean keepsStill, TexelBuffer texels) throws InputException {
        if (!keepsStill && tracks.stream().noneMatch(KeyTrack::changes)) {
            return 0;
        }
        int directory = texels.grow(1);
        double[] addresses = new double[TexelBuffer.CHANNELS];
        addresses[0] = texels.size();
        for (int i = 0; i < tracks.size(); i++) {
            KeyTrack track = tracks.get(i);
            for (int key = 0; (keepsStill || track.changes()) && key < track.times().length; key++) {
                texels.add(texel(track, key));
            }
            Arrays.fill(addresses, i + 1, addresses.length, texels.size());
        }
        texels.set(directory, addresses);
        return directory;
    }

    /** Rounding leaves the low bits 0, and so makes the file smaller. The keys of a rest stay exact. */
    private static double[] texel(KeyTrack track, int key) {
        int size = track.kind().planes();
        double factor = 1;
        if (track.kind() == TrackKind.ROTATION) {
            // These are the modified Rodrigues parameters, of whichever sign of the quaternion keeps them below 1.
            double w = track.values()[size * key + 3];
            factor = (w < 0 ? -1 : 1) / (1 + Math.abs(w));
        }
        double[] texel = {0, 0, 0, track.times()[key]};
        for (int i = 0; i < Math.min(3, size); i++) {
            double exact = factor * track.values()[size * key + i];
            texel[i] = rests(track, key) ? exact : track.grain() * Math.round(exact / track.grain());
        }
        return texel;
    }

    private static boolean rests(KeyTrack track, int key) {
        int size = track.kind().planes();
        float[] values = track.values();
        IntPredicate isKept = from ->
                Arrays.equals(values, size * from, size * (from + 1), values, size * (from + 1), size * (from + 2));
        return key == 0 || key == track.times().length - 1 || isKept.test(key - 1) || isKept.test(key);
    }
}
