package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.GlTF;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfAnimation;
import org.diorama.gltf.tree.GltfNode;

/** Reads the animations of a glTF file, as far as they move the nodes of its default scene. */
final class GltfAnimations {
    private GltfAnimations() {}

    /** Returns the animations, each with a name of its own. The nodes are given by their indices in the file. */
    static List<GltfAnimation> read(GlTF gltf, Map<Integer, GltfNode> nodes, GltfData data, MeshImport files)
            throws InputException {
        List<GltfAnimation> animations = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Animation source : GltfData.orEmpty(gltf.getAnimations())) {
            String stem = source.getName() == null || source.getName().isBlank() ? "Animation" : source.getName();
            String name = stem;
            for (int number = 2; !names.add(name); number++) {
                name = stem + " " + number;
            }
            // Of two channels for the same thing, the later one counts.
            Map<List<Object>, GltfAnimation.Channel> channels = new LinkedHashMap<>();
            for (AnimationChannel channel : source.getChannels()) {
                String path = String.valueOf(channel.getTarget().getPath());
                // A channel of KHR_animation_pointer has no node, and a path that the library drops.
                Integer index = channel.getTarget().getNode();
                GltfNode node = index == null ? null : nodes.get(index);
                if (!Set.of("translation", "rotation", "scale", "weights").contains(path)) {
                    files.warn("its animation of anything but transforms and morph targets is left out");
                } else if (node != null
                        && !(path.equals("weights") && node.morphs().isEmpty())) {
                    var sampler = data.element(source.getSamplers(), channel.getSampler(), "animation sampler");
                    PoseCurve curve = curve(path, sampler, data);
                    if (!isSound(
                            curve,
                            path.equals("weights")
                                    ? node.morphs().size()
                                    : curve.target().size())) {
                        throw new InputException(files.file(), "the keys of its animation '" + name + "' are damaged");
                    }
                    channels.put(List.of(node, path), new GltfAnimation.Channel(node, curve));
                }
            }
            animations.add(new GltfAnimation(name, List.copyOf(channels.values())));
        }
        return animations;
    }

    private static PoseCurve curve(String path, AnimationSampler sampler, GltfData data) throws InputException {
        var target = PoseCurve.Target.valueOf(path.toUpperCase(Locale.ROOT));
        return new PoseCurve(
                target,
                PoseCurve.Interpolation.valueOf(Objects.requireNonNullElse(sampler.getInterpolation(), "LINEAR")),
                data.floats(sampler.getInput(), 1),
                data.floats(sampler.getOutput(), Math.max(1, target.size())));
    }

    private static boolean isSound(PoseCurve curve, int size) {
        float[] times = curve.times();
        float[] values = curve.values();
        int valuesPerKey = curve.interpolation() == PoseCurve.Interpolation.CUBICSPLINE ? 3 : 1;
        return values.length == (long) valuesPerKey * size * times.length
                && IntStream.range(0, times.length)
                        .allMatch(i -> Float.isFinite(times[i]) && times[i] >= times[Math.max(0, i - 1)])
                && IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i]));
    }
}
