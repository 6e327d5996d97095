package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.GlTF;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.diorama.assets.skeleton.TransformCurve;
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
            List<GltfAnimation.Channel> channels = new ArrayList<>();
            for (AnimationChannel channel : source.getChannels()) {
                String path = channel.getTarget().getPath();
                GltfNode node = nodes.get(channel.getTarget().getNode());
                if (!Set.of("translation", "rotation", "scale").contains(path)) {
                    files.warn(
                            path.equals("weights")
                                    ? "its morph animation is left out"
                                    : "its animation of anything but transforms is left out");
                } else if (node != null) {
                    var sampler = data.element(source.getSamplers(), channel.getSampler(), "animation sampler");
                    TransformCurve curve = curve(path, sampler, data);
                    if (!isSound(curve)) {
                        throw new InputException(files.file(), "the keys of its animation '" + name + "' are damaged");
                    }
                    channels.add(new GltfAnimation.Channel(node, curve));
                }
            }
            animations.add(new GltfAnimation(name, channels));
        }
        return animations;
    }

    private static TransformCurve curve(String path, AnimationSampler sampler, GltfData data) throws InputException {
        var target = TransformCurve.Target.valueOf(path.toUpperCase(Locale.ROOT));
        return new TransformCurve(
                target,
                TransformCurve.Interpolation.valueOf(Objects.requireNonNullElse(sampler.getInterpolation(), "LINEAR")),
                data.floats(sampler.getInput(), 1),
                data.floats(sampler.getOutput(), target.size()));
    }

    private static boolean isSound(TransformCurve curve) {
        float[] times = curve.times();
        float[] values = curve.values();
        int valuesPerKey = curve.interpolation() == TransformCurve.Interpolation.CUBICSPLINE ? 3 : 1;
        return values.length == valuesPerKey * curve.target().size() * times.length
                && IntStream.range(0, times.length)
                        .allMatch(i -> Float.isFinite(times[i]) && times[i] >= times[Math.max(0, i - 1)])
                && IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i]));
    }
}
