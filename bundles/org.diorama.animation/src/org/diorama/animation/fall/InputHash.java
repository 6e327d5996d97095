package org.diorama.animation.fall;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Digests;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;

/** A hash of some inputs of a fall. */
final class InputHash {
    /** Meshes and tiles never change and equal only themselves, so each is hashed once. */
    private static final Map<Object, String> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private final MessageDigest digest = Digests.sha256();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 10);

    InputHash add(double... numbers) {
        for (double number : numbers) {
            reserve().putDouble(number + 0.0);
        }
        return this;
    }

    InputHash add(Matrix4dc transform) {
        return add(transform.get(new double[16]));
    }

    InputHash add(String text) {
        text.chars().forEach(letter -> reserve().putChar((char) letter));
        return add(text.length());
    }

    InputHash add(Transforms pose, int instance) {
        for (float[] plane : pose.planes()) {
            reserve().putFloat(plane[instance] + 0f);
        }
        return this;
    }

    InputHash add(List<TriangleMesh> meshes) {
        meshes.forEach(mesh -> addOnce(mesh, own -> own.add(TriangleMesh.hash(new byte[0], List.of(mesh)))));
        return add(meshes.size());
    }

    /** Adds something immutable, whose content is read only the first time that it is met. */
    InputHash addOnce(Object source, Consumer<InputHash> content) {
        String known = KNOWN.get(source);
        if (known == null) {
            InputHash own = new InputHash();
            content.accept(own);
            known = own.finish();
            KNOWN.put(source, known);
        }
        return add(known);
    }

    /** Returns the hash in hexadecimal digits. */
    String finish() {
        digest.update(buffer.flip());
        return HexFormat.of().formatHex(digest.digest(), 0, 12);
    }

    private ByteBuffer reserve() {
        if (buffer.remaining() < Double.BYTES) {
            digest.update(buffer.flip());
            buffer.clear();
        }
        return buffer;
    }
}
