package org.diorama.animation.flight;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Paint;

/**
 * The colour and the glow that instances get in a formation.
 *
 * @param share chooses among the colours, from 0 to 1
 * @param image the path of one that lies over the formation
 * @param glow none to keep what they have
 */
public record Colouring(
        Source source, List<Rgb> colours, InstanceValue share, String image, Optional<InstanceValue> glow, int seed) {
    public static final Colouring NONE =
            new Colouring(Source.UNCHANGED, List.of(), InstanceValue.constant(0), "", Optional.empty(), 0);

    /** Sets the random colours apart from a leg's random timing, and from the glow. */
    private static final int STREAM = 1 << 24;

    public enum Source {
        UNCHANGED,
        SINGLE,
        PALETTE,
        GRADIENT,
        IMAGE,
        FORMATION
    }

    public boolean changesNothing() {
        return source == Source.UNCHANGED && glow.isEmpty();
    }

    Stream<String> images() {
        return Stream.concat(
                Stream.of(image), Stream.concat(Stream.of(share), glow.stream()).flatMap(InstanceValue::images));
    }

    /** Returns the planes of {@link Paint}. Those that it leaves as they were are shared. */
    float[][] over(float[][] before, Assignment assignment, FormationInputs inputs) {
        float[][] paint = before.clone();
        int count = assignment.slots().length;
        glow.ifPresent(value -> paint[Paint.GLOW] =
                value.of(assignment, InstanceRandom.of(seed + 2 * STREAM, assignment, assignment), inputs));
        if (source != Source.UNCHANGED) {
            float[] shares = share.of(assignment, InstanceRandom.of(seed + STREAM, assignment, assignment), inputs);
            float[] uvs = assignment.places().uvs();
            int[] own = assignment.places().colours();
            Map<Rgb, Vec3> decoded = new HashMap<>();
            Arrays.setAll(paint, plane -> plane <= Paint.COVER ? new float[count] : paint[plane]);
            for (int i = 0; i < count; i++) {
                int pixel = source != Source.FORMATION
                        ? inputs.argb(image, uvs[2 * i], uvs[2 * i + 1])
                        : own.length > 0 ? own[i] : 0;
                float cover = (pixel >>> 24) / 255f;
                Vec3 light = decoded.computeIfAbsent(
                        source == Source.IMAGE || source == Source.FORMATION
                                ? Rgb.of(pixel)
                                : colourAt(shares[i], assignment.slots()[i]),
                        Rgb::linear);
                for (int plane = 0; plane < Paint.COVER; plane++) {
                    paint[plane][i] = cover * (float) light.get(plane);
                }
                paint[Paint.COVER][i] = cover;
            }
        }
        return paint;
    }

    private Rgb colourAt(float along, int slot) {
        int last = colours.size() - 1;
        if (source != Source.GRADIENT) {
            boolean takesTurns = share.source() == InstanceValue.Source.INDEX;
            return colours.get(
                    takesTurns ? slot % colours.size() : Numbers.clamp((int) (along * colours.size()), 0, last));
        }
        int stop = Numbers.clamp((int) (along * last), 0, last - 1);
        float part = along * last - stop;
        Rgb from = colours.get(stop);
        Rgb to = colours.get(stop + 1);
        return new Rgb(
                Math.round(from.red() + part * (to.red() - from.red())),
                Math.round(from.green() + part * (to.green() - from.green())),
                Math.round(from.blue() + part * (to.blue() - from.blue())));
    }
}
