package org.diorama.animation.bake;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.diorama.animation.Easing;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Tween;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Digests;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Transforms;

/** Hashes every input of a bake. It takes the places and timings, and not their settings, so none can be missed. */
public final class BakeKey {
    private final MessageDigest digest = Digests.sha256();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 14);

    private BakeKey() {}

    /** Returns the key for baking a flight, which the plan built, with a mesh at a rate. */
    public static String of(FlightPlan plan, Flight<Tween> live, MeshAsset mesh, double rate) {
        BakeKey key = new BakeKey();
        key.add(BakeFile.VERSION, rate, live.count());
        mesh.parts().forEach(part -> key.add(part.mesh().positions()));
        key.add(live.start());
        live.stages().forEach(stage -> key.add(stage.path().to()));
        for (FlightPlan.Leg leg : plan.legs()) {
            Easing easing = leg.timing().easing();
            Easing.Bezier bezier = easing.bezier();
            ArcAndSpin arcAndSpin = leg.arcAndSpin();
            key.add(easing.curve().name() + " " + easing.ends().name() + " "
                    + arcAndSpin.axis().name());
            key.add(leg.duration(), leg.hold(), leg.seed(), easing.power(), easing.steps());
            key.add(bezier.x1(), bezier.y1(), bezier.x2(), bezier.y2());
            key.add(arcAndSpin.arc().toArray());
            key.add(arcAndSpin.scatter(), arcAndSpin.spins());
        }
        live.stages().forEach(stage -> stage.progress().timings().forEach(key::add));
        return HexFormat.of().formatHex(key.digest.digest(), 0, 16);
    }

    private void add(Transforms places) {
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            add(places.plane(plane));
        }
    }

    private void add(String text) {
        digest.update(text.getBytes(StandardCharsets.UTF_8));
    }

    private void add(double... numbers) {
        buffer.asDoubleBuffer().put(numbers);
        digest.update(buffer.array(), 0, numbers.length * Double.BYTES);
    }

    private void add(float[] numbers) {
        int chunk = buffer.capacity() / Float.BYTES;
        for (int at = 0; at < numbers.length; at += chunk) {
            int length = Math.min(chunk, numbers.length - at);
            buffer.asFloatBuffer().put(numbers, at, length);
            digest.update(buffer.array(), 0, length * Float.BYTES);
        }
    }
}
