package org.diorama.graph.export;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Transforms;

/** Adds nodes, with their part of the one animation. */
final class GlbNodes {
    private static final double[] UNMOVED = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
    private static final String NUMBER = "-?(0|[1-9]\\d{0,14})(\\.\\d+)?";

    private final Glb glb;
    private final float duration;
    private boolean hasKeys;

    /** @param duration of the scene, in seconds */
    GlbNodes(Glb glb, double duration) {
        this.glb = glb;
        this.duration = (float) duration;
    }

    /** @param pose in the order of {@link Transforms} */
    int add(Json node, double[] pose, List<Channel> channels) {
        for (Channel.Target target : Channel.Target.values()) {
            int end = target.first + target.size;
            boolean differs = IntStream.range(target.first, end).anyMatch(i -> pose[i] != UNMOVED[i]);
            double limit = target == Channel.Target.ROTATION ? 1 : Double.MAX_VALUE;
            node.putIf(
                    differs,
                    target.path(),
                    Arrays.stream(pose, target.first, end)
                            .map(value -> Numbers.clamp(value, -limit, limit))
                            .toArray());
        }
        int index = glb.add("nodes", node);
        for (Channel given : channels) {
            // Players take the length of an animation from its keys.
            Channel channel = hasKeys ? given : given.spanning(duration);
            hasKeys = true;
            Json sampler = new Json()
                    .put("input", glb.keyAccessor(channel.times(), 1))
                    .put("output", glb.keyAccessor(channel.values(), channel.target().size))
                    .putIf(channel.steps(), "interpolation", "STEP");
            glb.add(
                    "channels",
                    new Json()
                            .put("sampler", glb.add("keySamplers", sampler))
                            .put(
                                    "target",
                                    new Json()
                                            .put("node", index)
                                            .put("path", channel.target().path())));
        }
        return index;
    }

    /** A node's name, and its user properties as numbers, booleans or text. */
    static Json named(ExportNode node) {
        Json extras = new Json();
        node.properties().forEach((key, text) -> {
            if (text.equals("true") || text.equals("false")) {
                extras.put(key, Boolean.valueOf(text));
            } else {
                extras.put(key, text.matches(NUMBER) ? new BigDecimal(text) : text);
            }
        });
        return new Json().put("name", node.name()).putIf(!node.properties().isEmpty(), "extras", extras);
    }
}
